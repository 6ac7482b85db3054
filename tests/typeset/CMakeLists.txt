hotseat_test(typeset LINK hotseat_typeset)
