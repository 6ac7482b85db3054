hotseat_test(typeset WIDGETS LINK hotseat_ui)
