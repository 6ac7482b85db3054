hotseat_tests(ui WIDGETS
    SUITES buttons cardlesson classes editor everyone home import lesson lessonscores menu ownpace party
        questionform repainting stage stagekinds
    LINK hotseat_ui virtual_joysticks Qt6::Network)
