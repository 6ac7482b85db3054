foreach(name IN ITEMS builtinbanks classlist gamestore halloffame releasedgames releasedhome)
    hotseat_test(${name} LINK hotseat_storage)
endforeach()
hotseat_test(media LINK hotseat_storage Qt6::Gui)
