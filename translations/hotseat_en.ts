<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_GB">
<context>
    <name>Import</name>
    <message numerus="yes">
        <source>This file was imported before, as &quot;%1&quot;, and differs from it in %n question(s). Say what to do with --changed update, --changed skip or --changed add.</source>
        <translation>
            <numerusform>This file was imported before, as &quot;%1&quot;, and differs from it in %n question. Say what to do with --changed update, --changed skip or --changed add.</numerusform>
            <numerusform>This file was imported before, as &quot;%1&quot;, and differs from it in %n questions. Say what to do with --changed update, --changed skip or --changed add.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>InterruptedGame</name>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln pupil</numerusform>
            <numerusform>%Ln pupils</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LevelAdvice</name>
    <message numerus="yes">
        <source>Your classes’ results suggest another level for %Ln question(s).</source>
        <translation>
            <numerusform>Your classes’ results suggest another level for %Ln question.</numerusform>
            <numerusform>Your classes’ results suggest another level for %Ln questions.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Losses</name>
    <message numerus="yes">
        <source>%n draft(s) will be left out.</source>
        <translation>
            <numerusform>%n draft will be left out.</numerusform>
            <numerusform>%n drafts will be left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) of other kinds than one right answer will be left out.</source>
        <translation>
            <numerusform>%n question of a kind other than one right answer will be left out.</numerusform>
            <numerusform>%n questions of kinds other than one right answer will be left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) with an option that is only a picture will be left out.</source>
        <translation>
            <numerusform>%n question with an option that is only a picture will be left out.</numerusform>
            <numerusform>%n questions with an option that is only a picture will be left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) with only a picture on the right of a pair will be left out. Pictures on the left can be written.</source>
        <translation>
            <numerusform>%n question with only a picture on the right of a pair will be left out. Pictures on the left can be written.</numerusform>
            <numerusform>%n questions with only a picture on the right of a pair will be left out. Pictures on the left can be written.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) will be left out.</source>
        <translation>
            <numerusform>%n picture will be left out.</numerusform>
            <numerusform>%n pictures will be left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sound(s) will be left out.</source>
        <translation>
            <numerusform>%n sound will be left out.</numerusform>
            <numerusform>%n sounds will be left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The emphasis in %n question(s), such as bold or underlined words, will be left out.</source>
        <translation>
            <numerusform>The emphasis in %n question, such as bold or underlined words, will be left out.</numerusform>
            <numerusform>The emphasis in %n questions, such as bold or underlined words, will be left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Emphasis and pictures on the right of the pairs of %n question(s) will be left out.</source>
        <translation>
            <numerusform>Emphasis and pictures on the right of the pairs of %n question will be left out.</numerusform>
            <numerusform>Emphasis and pictures on the right of the pairs of %n questions will be left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Plain text that looks like LaTeX in %n question(s) will be read back as maths.</source>
        <translation>
            <numerusform>Plain text that looks like LaTeX in %n question will be read back as maths.</numerusform>
            <numerusform>Plain text that looks like LaTeX in %n questions will be read back as maths.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The level of %n question(s) will be left out.</source>
        <translation>
            <numerusform>The level of %n question will be left out.</numerusform>
            <numerusform>The level of %n questions will be left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The category of %n question(s) will be left out.</source>
        <translation>
            <numerusform>The category of %n question will be left out.</numerusform>
            <numerusform>The category of %n questions will be left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n explanation(s) will be left out.</source>
        <translation>
            <numerusform>%n explanation will be left out.</numerusform>
            <numerusform>%n explanations will be left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The explanation of %n question(s) to put in order will be left out.</source>
        <translation>
            <numerusform>The explanation of %n question to put in order will be left out.</numerusform>
            <numerusform>The explanations of %n questions to put in order will be left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The time of %n question(s) will be left out.</source>
        <translation>
            <numerusform>The time of %n question will be left out.</numerusform>
            <numerusform>The times of %n questions will be left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;Do not shuffle&quot; will be left out of %n question(s).</source>
        <translation>
            <numerusform>&quot;Do not shuffle&quot; will be left out of %n question.</numerusform>
            <numerusform>&quot;Do not shuffle&quot; will be left out of %n questions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Accents will count in the answers to %n question(s).</source>
        <translation>
            <numerusform>Accents will count in the answers to %n question.</numerusform>
            <numerusform>Accents will count in the answers to %n questions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line breaks in %n question(s) will become spaces.</source>
        <translation>
            <numerusform>Line breaks in %n question will become spaces.</numerusform>
            <numerusform>Line breaks in %n questions will become spaces.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message numerus="yes">
        <source>%1 takes %n argument(s).</source>
        <translation>
            <numerusform>%1 takes %n argument.</numerusform>
            <numerusform>%1 takes %n arguments.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message numerus="yes">
        <source>%1 point(s)</source>
        <translation>
            <numerusform>%1 point</numerusform>
            <numerusform>%1 points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SceneParts</name>
    <message numerus="yes">
        <source>%n problem(s) in this bank</source>
        <translation>
            <numerusform>%n problem in this bank</numerusform>
            <numerusform>%n problems in this bank</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>%n question(s), up to %1</source>
        <translation>
            <numerusform>%n question, up to %1</numerusform>
            <numerusform>%n questions, up to %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lifeline(s).</source>
        <translation>
            <numerusform>%n lifeline.</numerusform>
            <numerusform>%n lifelines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s)</source>
        <translation>
            <numerusform>%Ln answer</numerusform>
            <numerusform>%Ln answers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %L1 have answered</source>
        <translation>
            <numerusform>%Ln of %L1 has answered</numerusform>
            <numerusform>%Ln of %L1 have answered</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::ClassListDialog</name>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln pupil</numerusform>
            <numerusform>%Ln pupils</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::ClockDial</name>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>%n second left</numerusform>
            <numerusform>%n seconds left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>second(s)</source>
        <translation>
            <numerusform>second</numerusform>
            <numerusform>seconds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::FileOpener</name>
    <message numerus="yes">
        <source>%Ln question(s) in this file.</source>
        <translation>
            <numerusform>%Ln question in this file.</numerusform>
            <numerusform>%Ln questions in this file.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::GameSheets</name>
    <message numerus="yes">
        <source>Play with these %n</source>
        <translation>
            <numerusform>Play with this one</numerusform>
            <numerusform>Play with these %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These rules leave out %Ln question(s) of other kinds.</source>
        <translation>
            <numerusform>These rules leave out %Ln question of another kind.</numerusform>
            <numerusform>These rules leave out %Ln questions of other kinds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::ImportDialog</name>
    <message numerus="yes">
        <source>%Ln question(s) found.</source>
        <translation>
            <numerusform>%Ln question found.</numerusform>
            <numerusform>%Ln questions found.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s), listed below.</source>
        <translation>
            <numerusform>%Ln problem, listed below.</numerusform>
            <numerusform>%Ln problems, listed below.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draft(s) with no answer</source>
        <translation>
            <numerusform>%Ln draft with no answer</numerusform>
            <numerusform>%Ln drafts with no answer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) that the file no longer has will stay.</source>
        <translation>
            <numerusform>%Ln question that the file no longer has will stay.</numerusform>
            <numerusform>%Ln questions that the file no longer has will stay.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::LevelChart</name>
    <message numerus="yes">
        <source>No level: %Ln question(s)</source>
        <translation>
            <numerusform>No level: %Ln question</numerusform>
            <numerusform>No level: %Ln questions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Level %L1: %Ln question(s)</source>
        <translation>
            <numerusform>Level %L1: %Ln question</numerusform>
            <numerusform>Level %L1: %Ln questions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::LobbyPage</name>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln pupil</numerusform>
            <numerusform>%Ln pupils</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::NewGamePage</name>
    <message numerus="yes">
        <source>%n problem(s) in this bank</source>
        <translation>
            <numerusform>%n problem in this bank</numerusform>
            <numerusform>%n problems in this bank</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s), ready to play.</source>
        <translation>
            <numerusform>%Ln question, ready to play.</numerusform>
            <numerusform>%Ln questions, ready to play.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Include %Ln question(s) of other kinds</source>
        <translation>
            <numerusform>Include %Ln question of another kind</numerusform>
            <numerusform>Include %Ln questions of other kinds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::PlayersPage</name>
    <message numerus="yes">
        <source>%Ln game(s) finished</source>
        <translation>
            <numerusform>%Ln game finished</numerusform>
            <numerusform>%Ln games finished</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::PrintDialog</name>
    <message numerus="yes">
        <source>The %Ln question(s) in the table</source>
        <translation>
            <numerusform>The %Ln question in the table</numerusform>
            <numerusform>The %Ln questions in the table</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln selected question(s)</source>
        <translation>
            <numerusform>The %Ln selected question</numerusform>
            <numerusform>The %Ln selected questions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::QuestionActions</name>
    <message numerus="yes">
        <source>Remove %Ln question(s)</source>
        <translation>
            <numerusform>Remove %Ln question</numerusform>
            <numerusform>Remove %Ln questions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::QuestionList</name>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>%Ln question</numerusform>
            <numerusform>%Ln questions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::ReadinessStrip</name>
    <message numerus="yes">
        <source>%Ln question(s) to fix</source>
        <translation>
            <numerusform>%Ln question to fix</numerusform>
            <numerusform>%Ln questions to fix</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: needs %n more</source>
        <translation>
            <numerusform>%1: needs %n more</numerusform>
            <numerusform>%1: needs %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: up to %n player(s)</source>
        <translation>
            <numerusform>%1: up to %n player</numerusform>
            <numerusform>%1: up to %n players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n player(s), with all kinds</source>
        <translation>
            <numerusform>%1: %n player, with all kinds</numerusform>
            <numerusform>%1: %n players, with all kinds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::ScoreboardPage</name>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problem</numerusform>
            <numerusform>%n problems</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::SourcePane</name>
    <message numerus="yes">
        <source>%Ln line(s) not used</source>
        <translation>
            <numerusform>%Ln line not used</numerusform>
            <numerusform>%Ln lines not used</numerusform>
        </translation>
    </message>
</context>
</TS>
