foreach(name IN ITEMS dealer game gameproperties lifelines quiz rules)
    hotseat_test(${name} LINK hotseat_storage)
endforeach()

hotseat_test(kinds LINK hotseat_core)
hotseat_test(content LINK hotseat_core)
hotseat_test(optionorder LINK hotseat_core)
hotseat_test(questionjson LINK hotseat_formats)
