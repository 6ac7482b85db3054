hotseat_test(library LINK hotseat_editing)
