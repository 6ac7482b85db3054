<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_GB">
<context>
    <name>CeremonyWriter</name>
    <message numerus="yes">
        <source>%Ln new badge(s)</source>
        <translation>
            <numerusform>%Ln new badge</numerusform>
            <numerusform>%Ln new badges</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The only one right, %Ln time(s)</source>
        <translation>
            <numerusform>The only one right, %Ln time</numerusform>
            <numerusform>The only one right, %Ln times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Up %Ln rung(s) after a fall</source>
        <translation>
            <numerusform>Up %Ln rung after a fall</numerusform>
            <numerusform>Up %Ln rungs after a fall</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Led for %Ln question(s)</source>
        <translation>
            <numerusform>Led for %Ln question</numerusform>
            <numerusform>Led for %Ln questions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Right in about %Ln second(s)</source>
        <translation>
            <numerusform>Right in about %Ln second</numerusform>
            <numerusform>Right in about %Ln seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Right after about %Ln second(s)</source>
        <translation>
            <numerusform>Right after about %Ln second</numerusform>
            <numerusform>Right after about %Ln seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>First to answer, %Ln time(s)</source>
        <translation>
            <numerusform>First to answer, %Ln time</numerusform>
            <numerusform>First to answer, %Ln times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln right answer(s)</source>
        <translation>
            <numerusform>%Ln right answer</numerusform>
            <numerusform>%Ln right answers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept going for %Ln answer(s)</source>
        <translation>
            <numerusform>Kept going for %Ln answer</numerusform>
            <numerusform>Kept going for %Ln answers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <translation>
            <numerusform>%Ln day in a row</numerusform>
            <numerusform>%Ln days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GradeTables</name>
    <message numerus="yes">
        <source>Average %1 in %Ln lesson(s).</source>
        <translation>
            <numerusform>Average %1 in %Ln lesson.</numerusform>
            <numerusform>Average %1 in %Ln lessons.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Absent %Ln time(s).</source>
        <translation>
            <numerusform>Absent once.</numerusform>
            <numerusform>Absent %Ln times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 right in %Ln lesson(s).</source>
        <translation>
            <numerusform>%1 right in %Ln lesson.</numerusform>
            <numerusform>%1 right in %Ln lessons.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Up %Ln point(s) from the earlier half to the later.</source>
        <translation>
            <numerusform>Up %Ln point from the earlier half to the later.</numerusform>
            <numerusform>Up %Ln points from the earlier half to the later.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Down %Ln point(s) from the earlier half to the later.</source>
        <translation>
            <numerusform>Down %Ln point from the earlier half to the later.</numerusform>
            <numerusform>Down %Ln points from the earlier half to the later.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Homework</name>
    <message numerus="yes">
        <source>Left out, as drafts or repeats: %Ln question(s).</source>
        <translation>
            <numerusform>Left out, as a draft or repeat: %Ln question.</numerusform>
            <numerusform>Left out, as drafts or repeats: %Ln questions.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomeworkTexts</name>
    <message numerus="yes">
        <source>%Ln question(s). Can you climb to %1?</source>
        <translation>
            <numerusform>%Ln question. Can you climb to %1?</numerusform>
            <numerusform>%Ln questions. Can you climb to %1?</numerusform>
        </translation>
    </message>
</context>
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
    <message numerus="yes">
        <source>%Ln finished</source>
        <translation>
            <numerusform>%Ln finished</numerusform>
            <numerusform>%Ln finished</numerusform>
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
    <message numerus="yes">
        <source>%1 takes at least %n argument(s).</source>
        <translation>
            <numerusform>%1 takes at least %n argument.</numerusform>
            <numerusform>%1 takes at least %n arguments.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OwnPaceSceneWriter</name>
    <message numerus="yes">
        <source>%Ln finished</source>
        <translation>
            <numerusform>%Ln finished</numerusform>
            <numerusform>%Ln finished</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PartySceneWriter</name>
    <message numerus="yes">
        <source>%Ln of you climb!</source>
        <translation>
            <numerusform>%Ln of you climbs!</numerusform>
            <numerusform>%Ln of you climb!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln player</numerusform>
            <numerusform>%Ln players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultWriter</name>
    <message numerus="yes">
        <source>%Ln question(s) played</source>
        <translation>
            <numerusform>%Ln question played</numerusform>
            <numerusform>%Ln questions played</numerusform>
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
    <name>SavedQuiz</name>
    <message numerus="yes">
        <source>Added %Ln question(s) to “%1”.</source>
        <translation>
            <numerusform>Added %Ln question to “%1”.</numerusform>
            <numerusform>Added %Ln questions to “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A quiz holds %L1, so %Ln did not fit.</source>
        <translation>
            <numerusform>A quiz holds %L1, so %Ln did not fit.</numerusform>
            <numerusform>A quiz holds %L1, so %Ln did not fit.</numerusform>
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
    <name>hotseat::ClassActions</name>
    <message numerus="yes">
        <source>%Ln more of this kind.</source>
        <translation>
            <numerusform>%Ln more of this kind.</numerusform>
            <numerusform>%Ln more of this kind.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln pupil</numerusform>
            <numerusform>%Ln pupils</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %1 and its %Ln pupil(s) for good?

Their lessons, homework, answers and accommodations are removed from all of Hot Seat’s files, and so is what stands under their names in the hall of fame. Pupils who have moved to another class keep their results. All data from before a restore is deleted too. Exports and backups that you saved elsewhere are yours to delete.

This cannot be undone. To keep the results, archive the class instead.</source>
        <translation>
            <numerusform>Delete %1 and its %Ln pupil for good?

Their lessons, homework, answers and accommodations are removed from all of Hot Seat’s files, and so is what stands under their names in the hall of fame. Pupils who have moved to another class keep their results. All data from before a restore is deleted too. Exports and backups that you saved elsewhere are yours to delete.

This cannot be undone. To keep the results, archive the class instead.</numerusform>
            <numerusform>Delete %1 and its %Ln pupils for good?

Their lessons, homework, answers and accommodations are removed from all of Hot Seat’s files, and so is what stands under their names in the hall of fame. Pupils who have moved to another class keep their results. All data from before a restore is deleted too. Exports and backups that you saved elsewhere are yours to delete.

This cannot be undone. To keep the results, archive the class instead.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::ClassesPage</name>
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
    <name>hotseat::EditorWindow</name>
    <message numerus="yes">
        <source>The %Ln question(s) in the table</source>
        <translation>
            <numerusform>The question in the table</numerusform>
            <numerusform>The %Ln questions in the table</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln selected question(s)</source>
        <translation>
            <numerusform>The selected question</numerusform>
            <numerusform>The %Ln selected questions</numerusform>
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
    <name>hotseat::GatheringPage</name>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln player</numerusform>
            <numerusform>%Ln players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::GradebookPage</name>
    <message numerus="yes">
        <source>%Ln file(s) could not be read…</source>
        <translation>
            <numerusform>%Ln file could not be read…</numerusform>
            <numerusform>%Ln files could not be read…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::HandInDialog</name>
    <message numerus="yes">
        <source>Not taken in yet: %Ln result(s).</source>
        <translation>
            <numerusform>Not taken in yet: %Ln result.</numerusform>
            <numerusform>Not taken in yet: %Ln results.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Take in %Ln result(s)</source>
        <translation>
            <numerusform>&amp;Take in %Ln result</numerusform>
            <numerusform>&amp;Take in %Ln results</numerusform>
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
    <name>hotseat::LessonRow</name>
    <message numerus="yes">
        <source>Homework, %Ln handed in</source>
        <translation>
            <numerusform>Homework, %Ln handed in</numerusform>
            <numerusform>Homework, %Ln handed in</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln pupil</numerusform>
            <numerusform>%Ln pupils</numerusform>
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
    <name>hotseat::NamesDialog</name>
    <message numerus="yes">
        <source>%Ln name(s) are in the class already, and stay as they are. Give a namesake an initial.</source>
        <translation>
            <numerusform>%Ln name is in the class already, and stays as it is. Give a namesake an initial.</numerusform>
            <numerusform>%Ln names are in the class already, and stay as they are. Give a namesake an initial.</numerusform>
        </translation>
    </message>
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
        <source>Also ask %Ln of other kinds</source>
        <translation>
            <numerusform>Also ask %Ln of other kinds</numerusform>
            <numerusform>Also ask %Ln of other kinds</numerusform>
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
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln page</numerusform>
            <numerusform>%Ln pages</numerusform>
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
    <name>hotseat::QuizBuilder</name>
    <message numerus="yes">
        <source>%Ln more like this.</source>
        <translation>
            <numerusform>%Ln more like this.</numerusform>
            <numerusform>%Ln more like this.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::QuizzesPage</name>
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
    <name>hotseat::ReportWindow</name>
    <message numerus="yes">
        <source>%Ln missed question(s):</source>
        <translation>
            <numerusform>%Ln missed question:</numerusform>
            <numerusform>%Ln missed questions:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::RuleDialog</name>
    <message numerus="yes">
        <source>Only %Ln question(s) of the %L1 that you asked for.</source>
        <translation>
            <numerusform>Only %Ln question of the %L1 that you asked for.</numerusform>
            <numerusform>Only %Ln questions of the %L1 that you asked for.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln question(s) that fit</source>
        <translation>
            <numerusform>%L1 of %Ln question that fits</numerusform>
            <numerusform>%L1 of %Ln questions that fit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The quiz already has %Ln more that fit.</source>
        <translation>
            <numerusform>The quiz already has %Ln more that fits.</numerusform>
            <numerusform>The quiz already has %Ln more that fit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln question(s)</source>
        <translation>
            <numerusform>Add %Ln question</numerusform>
            <numerusform>Add %Ln questions</numerusform>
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
    <name>hotseat::SetHomeworkDialog</name>
    <message numerus="yes">
        <source>%Ln question(s) on a ladder of their own, with no clock.</source>
        <translation>
            <numerusform>%Ln question on a ladder of its own, with no clock.</numerusform>
            <numerusform>%Ln questions on a ladder of their own, with no clock.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more like these.</source>
        <translation>
            <numerusform>And %Ln more like these.</numerusform>
            <numerusform>And %Ln more like these.</numerusform>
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
<context>
    <name>hotseat::StartPage</name>
    <message numerus="yes">
        <source>%1 (%Ln question(s))</source>
        <translation>
            <numerusform>%1 (%Ln question)</numerusform>
            <numerusform>%1 (%Ln questions)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::TopicPicker</name>
    <message numerus="yes">
        <source>%Ln topic(s)</source>
        <translation>
            <numerusform>%Ln topic</numerusform>
            <numerusform>%Ln topics</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::TransferActions</name>
    <message numerus="yes">
        <source>Copied %Ln question(s).</source>
        <translation>
            <numerusform>Copied %Ln question.</numerusform>
            <numerusform>Copied %Ln questions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln question(s) to “%1”.</source>
        <translation>
            <numerusform>Added %Ln question to “%1”.</numerusform>
            <numerusform>Added %Ln questions to “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %Ln question(s) to “%1”.</source>
        <translation>
            <numerusform>Moved %Ln question to “%1”.</numerusform>
            <numerusform>Moved %Ln questions to “%1”.</numerusform>
        </translation>
    </message>
</context>
</TS>
