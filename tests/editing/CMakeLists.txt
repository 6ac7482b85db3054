hotseat_test(library LINK hotseat_editing)
hotseat_test(sharedlibrary LINK hotseat_editing)
