foreach(name IN ITEMS builtinbanks halloffame)
    hotseat_test(${name} LINK hotseat_storage)
endforeach()

hotseat_test(releasedhome LINK hotseat_storage)

hotseat_test(lessons LINK hotseat_storage)
