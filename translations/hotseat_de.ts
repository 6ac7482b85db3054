<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>AnswerLines</name>
    <message>
        <source>Lines like &quot;%1&quot; were taken to give the right option. Check that they do.</source>
        <translation>Zeilen wie „%1“ wurden als Angabe der richtigen Option gelesen. Bitte prüfen.</translation>
    </message>
</context>
<context>
    <name>Ask</name>
    <message>
        <source>The question.</source>
        <translation>Die Frage.</translation>
    </message>
    <message>
        <source>Its four options.</source>
        <translation>Ihre vier Antworten.</translation>
    </message>
    <message>
        <source>The api.php of a MediaWiki to ask instead of Wikipedia.</source>
        <translation>Die api.php eines MediaWikis, das statt Wikipedia befragt wird.</translation>
    </message>
    <message>
        <source>The language of the question (en by default).</source>
        <translation>Die Sprache der Frage (Standard: en).</translation>
    </message>
    <message>
        <source>A web or e-mail address at which the wiki&apos;s operators can reach you.</source>
        <translation>Eine Web- oder E-Mail-Adresse für Rückfragen der Wiki-Betreiber.</translation>
    </message>
    <message>
        <source>--lookup-url takes an address that begins with http:// or https://.</source>
        <translation>--lookup-url erwartet eine Adresse, die mit http:// oder https:// beginnt.</translation>
    </message>
    <message>
        <source>Ask the web a question, as the audience lifeline does.</source>
        <translation>Dem Web eine Frage stellen, wie es der Publikumsjoker tut.</translation>
    </message>
</context>
<context>
    <name>Avatar</name>
    <message>
        <source>Fox</source>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pinguin</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Löwe</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Krake</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Gespenst</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Türkis</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>Himmelblau</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>Hellgrün</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation>Magenta</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Silber</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A figure and the colour behind it</extracomment>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>AvatarPicker</name>
    <message>
        <source>Choose an avatar</source>
        <translation>Avatar wählen</translation>
    </message>
    <message>
        <source>Figure: left and right arrows</source>
        <translation>Figur: Pfeile links und rechts</translation>
    </message>
    <message>
        <source>Colour: up and down arrows</source>
        <translation>Farbe: Pfeile hoch und runter</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>That’s me</source>
        <translation>Das bin ich</translation>
    </message>
</context>
<context>
    <name>BackupCommands</name>
    <message>
        <source>The backup, such as june.hotseat-backup.</source>
        <translation>Die Sicherung, etwa juni.hotseat-backup.</translation>
    </message>
    <message>
        <source>Saved in %1. Deleting a pupil does not reach this file: it is yours to delete.</source>
        <translation>Gespeichert in %1. Gelöschte Lernende bleiben in dieser Datei: Bitte sie selbst löschen.</translation>
    </message>
    <message>
        <source>Restored.</source>
        <translation>Wiederhergestellt.</translation>
    </message>
    <message>
        <source>Restored. What was there is kept in %1.</source>
        <translation>Wiederhergestellt. Der vorige Stand liegt in %1.</translation>
    </message>
    <message>
        <source>Write all stored data into one file.</source>
        <translation>Alle gespeicherten Daten in eine Datei schreiben.</translation>
    </message>
    <message>
        <source>Put a backup in place of all stored data, which is kept.</source>
        <translation>Alle Daten durch eine Sicherung ersetzen; der vorige Stand bleibt erhalten.</translation>
    </message>
</context>
<context>
    <name>BackupManifest</name>
    <message>
        <source>%1 was made by a newer Hot Seat. Update this one, and try again.</source>
        <translation>%1 stammt von einem neueren Hot Seat. Bitte dieses aktualisieren und erneut versuchen.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a backup of Hot Seat. Nothing was changed. Try another backup.</source>
        <translation>%1 ist beschädigt oder keine Sicherung von Hot Seat. Nichts wurde geändert. Bitte eine andere Sicherung versuchen.</translation>
    </message>
</context>
<context>
    <name>BackupReader</name>
    <message>
        <source>The backup needs %1, and the disk of the data folder has less. Make room, and try again.</source>
        <translation>Die Sicherung braucht %1, und auf dem Datenträger des Datenordners ist weniger frei. Bitte Platz schaffen und erneut versuchen.</translation>
    </message>
    <message>
        <source>The questions in %1 are damaged, or come from a newer Hot Seat. Nothing was changed. Try another backup.</source>
        <translation>Die Fragen in %1 sind beschädigt oder stammen von einem neueren Hot Seat. Nichts wurde geändert. Bitte eine andere Sicherung versuchen.</translation>
    </message>
</context>
<context>
    <name>BackupWriter</name>
    <message>
        <source>There is nothing to back up in %1.</source>
        <translation>In %1 gibt es nichts zu sichern.</translation>
    </message>
    <message>
        <source>A backup in the data folder would be lost with it. Choose another place.</source>
        <translation>Eine Sicherung im Datenordner ginge mit ihm verloren. Bitte einen anderen Ort wählen.</translation>
    </message>
    <message>
        <source>%1 is not a backup that can be read, and was left as it is. Choose another name.</source>
        <translation>%1 ist keine lesbare Sicherung und blieb unverändert. Bitte einen anderen Namen wählen.</translation>
    </message>
    <message>
        <source>%1 has a name that not every system allows. Rename it, and try again.</source>
        <translation>%1 hat einen Namen, den nicht jedes System erlaubt. Bitte umbenennen und erneut versuchen.</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>No backup could be made in %1. Check that the disk has room.</source>
        <translation>In %1 konnte keine Sicherung angelegt werden. Bitte den freien Speicherplatz prüfen.</translation>
    </message>
    <message>
        <source>%1 could not be restored, and the library was left as it is. Try another backup, and check that the disk has room.</source>
        <translation>%1 konnte nicht wiederhergestellt werden; die Bibliothek bleibt unverändert. Bitte eine andere Sicherung versuchen und den freien Speicherplatz prüfen.</translation>
    </message>
    <message>
        <source>%1 could not be moved. Close other copies of Hot Seat, and check that the folder is not read-only.</source>
        <translation>%1 konnte nicht verschoben werden. Bitte andere Instanzen von Hot Seat schließen und prüfen, ob der Ordner schreibgeschützt ist.</translation>
    </message>
    <message>
        <source>%1 could not be replaced. Close other copies of Hot Seat, and try again.</source>
        <translation>%1 konnte nicht ersetzt werden. Bitte andere Instanzen von Hot Seat schließen und erneut versuchen.</translation>
    </message>
</context>
<context>
    <name>Badge</name>
    <message>
        <source>Debut</source>
        <translation>Premiere</translation>
    </message>
    <message>
        <source>Finish a game</source>
        <translation>Beende ein Spiel</translation>
    </message>
    <message>
        <source>Safe ground</source>
        <translation>Fester Boden</translation>
    </message>
    <message>
        <source>Reach a safe haven</source>
        <translation>Erreiche eine Sicherheitsstufe</translation>
    </message>
    <message>
        <source>Party animal</source>
        <translation>Partylaune</translation>
    </message>
    <message>
        <source>Play a party to the end</source>
        <translation>Spiel eine Party zu Ende</translation>
    </message>
    <message>
        <source>Daily dose</source>
        <translation>Tagesdosis</translation>
    </message>
    <message>
        <source>Finish a daily ladder</source>
        <translation>Beende eine Leiter des Tages</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Beat all the other players</source>
        <translation>Schlag alle anderen</translation>
    </message>
    <message>
        <source>Reflexes</source>
        <translation>Reflexe</translation>
    </message>
    <message>
        <source>Be right within 2 seconds</source>
        <translation>Antworte in 2 Sekunden richtig</translation>
    </message>
    <message>
        <source>Last gasp</source>
        <translation>Letzter Drücker</translation>
    </message>
    <message>
        <source>Be right in the last 3 seconds</source>
        <translation>Antworte in den letzten 3 Sekunden richtig</translation>
    </message>
    <message>
        <source>One of a kind</source>
        <translation>Unikat</translation>
    </message>
    <message>
        <source>Be the only one right, out of 3 or more</source>
        <translation>Nur du liegst richtig, von 3 oder mehr</translation>
    </message>
    <message>
        <source>Bounce back</source>
        <translation>Wieder da</translation>
    </message>
    <message>
        <source>Climb 5 rungs after a fall</source>
        <translation>Steig nach einem Sturz 5 Stufen</translation>
    </message>
    <message>
        <source>Wise exit</source>
        <translation>Kluger Abgang</translation>
    </message>
    <message>
        <source>Walk away or sit out on rung 8 or higher</source>
        <translation>Steig ab Stufe 8 aus oder setz aus</translation>
    </message>
    <message>
        <source>Ten in a row</source>
        <translation>Zehn am Stück</translation>
    </message>
    <message>
        <source>Give 10 right answers in a row</source>
        <translation>Antworte 10-mal in Folge richtig</translation>
    </message>
    <message>
        <source>All my own work</source>
        <translation>Eigenleistung</translation>
    </message>
    <message>
        <source>Reach rung 10 and leave your lifelines unused</source>
        <translation>Erreiche Stufe 10, ohne deine Joker zu nutzen</translation>
    </message>
    <message>
        <source>All-rounder</source>
        <translation>Multitalent</translation>
    </message>
    <message>
        <source>Be right in 10 different categories</source>
        <translation>Lieg in 10 Kategorien richtig</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Stammplatz</translation>
    </message>
    <message>
        <source>Finish 10 games</source>
        <translation>Beende 10 Spiele</translation>
    </message>
    <message>
        <source>Century</source>
        <translation>Volle Hundert</translation>
    </message>
    <message>
        <source>Give 100 right answers in all</source>
        <translation>Antworte insgesamt 100-mal richtig</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>Gipfel</translation>
    </message>
    <message>
        <source>Win the top prize, on 7 rungs or more</source>
        <translation>Hol den Hauptgewinn, bei 7 Stufen oder mehr</translation>
    </message>
</context>
<context>
    <name>BankBuilder</name>
    <message>
        <source>sheet %1, row %2</source>
        <translation>Blatt %1, Zeile %2</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>paragraph %1</source>
        <translation>Absatz %1</translation>
    </message>
    <message>
        <source>essay</source>
        <translation>Freitext</translation>
    </message>
    <message>
        <source>description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>The file is too large when unpacked (%1 MiB in all, %2 MiB for one text).</source>
        <translation>Die Datei ist entpackt zu groß (erlaubt: %1 MiB insgesamt, %2 MiB je Text).</translation>
    </message>
    <message>
        <source>The file is nested more than %1 levels deep.</source>
        <translation>Die Datei ist mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>The file has more than %1 lines.</source>
        <translation>Die Datei hat mehr als %1 Zeilen.</translation>
    </message>
    <message>
        <source>The file has more than %1 cells or values, or more than %2 columns.</source>
        <translation>Die Datei hat mehr als %1 Zellen oder Werte oder mehr als %2 Spalten.</translation>
    </message>
    <message>
        <source>The file has more than %1 questions or problems.</source>
        <translation>Die Datei hat mehr als %1 Fragen oder Probleme.</translation>
    </message>
    <message>
        <source>%1 That is over the limit; if it is a question bank, split it into smaller files.</source>
        <translation>%1 Das überschreitet die Grenze. Falls es eine Fragensammlung ist, bitte auf kleinere Dateien aufteilen.</translation>
    </message>
    <message>
        <source>question %1&apos;s answer &quot;%2&quot; is not one of its options.</source>
        <translation>Die Lösung „%2“ von Frage %1 gehört nicht zu ihren Antworten.</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Wahr</translation>
    </message>
    <message>
        <source>False</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>question %1 has no prompt.</source>
        <translation>Frage %1 hat keinen Fragetext.</translation>
    </message>
    <message>
        <source>question %1 has fewer than two options.</source>
        <translation>Frage %1 hat weniger als zwei Antworten.</translation>
    </message>
    <message>
        <source>question %1 does not say which option is right.</source>
        <translation>Frage %1 gibt nicht an, welche Antwort richtig ist.</translation>
    </message>
    <message>
        <source>%1 It was kept as a draft.</source>
        <translation>%1 Die Frage wurde als Entwurf übernommen.</translation>
    </message>
    <message>
        <source>question %1 has a blank option, which was left out.</source>
        <translation>Frage %1 hat eine leere Antwort, die ausgelassen wurde.</translation>
    </message>
    <message>
        <source>question %1&apos;s picture was left out. %2</source>
        <translation>Das Bild zu Frage %1 wurde ausgelassen. %2</translation>
    </message>
    <message>
        <source>question %1&apos;s level &quot;%2&quot; is not Easy, Medium, Hard or 1 to 15, so it has no level.</source>
        <translation>Das Level „%2“ von Frage %1 ist weder Leicht, Mittel, Schwer noch 1 bis 15. Sie bleibt ohne Level.</translation>
    </message>
    <message>
        <source>question %1 comes with &quot;%2&quot;, which the game cannot show. Check that the question makes sense without it.</source>
        <translation>Zu Frage %1 gehört „%2“, was das Spiel nicht zeigen kann. Bitte prüfen, ob die Frage auch so verständlich ist.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is of a kind that the game cannot play (%2). It was left out.</source>
        <translation>„%1“ hat einen nicht spielbaren Fragetyp (%2) und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not belong to any question. It was left out.</source>
        <translation>„%1“ gehört zu keiner Frage und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Das Einlesen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The file needs more memory than there is.</source>
        <translation>Die Datei braucht mehr Speicher, als vorhanden ist.</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>Seite %1</translation>
    </message>
    <message>
        <source>slide %1</source>
        <translation>Folie %1</translation>
    </message>
    <message>
        <source>item %1</source>
        <translation>Eintrag %1</translation>
    </message>
    <message>
        <source>several gaps</source>
        <translation>mehrere Lücken</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB, not counting the pictures and sounds of a Hot Seat bank or of Moodle XML.</source>
        <translation>Die Datei ist größer als %1 MiB, Bilder und Töne einer Hot-Seat-Sammlung oder von Moodle XML nicht mitgezählt.</translation>
    </message>
    <message>
        <source>question %1 has several options marked as right, so all of them must be chosen.</source>
        <translation>Bei Frage %1 sind mehrere Antworten als richtig markiert, daher müssen alle davon gewählt werden.</translation>
    </message>
    <message>
        <source>question %1&apos;s tolerance &quot;%2&quot; is not a number such as 0.5, so it has none.</source>
        <translation>Die Toleranz „%2“ von Frage %1 ist keine Zahl wie 0.5. Die Frage bleibt ohne Toleranz.</translation>
    </message>
    <message>
        <source>question %1&apos;s answer &quot;%2&quot; is not a number such as 1500 or 1.5.</source>
        <translation>Die Lösung „%2“ von Frage %1 ist keine Zahl wie 1500 oder 1.5.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more than %2 options, %3 accepted answers or %4 characters in a text. It was left out.</source>
        <translation>„%1“ hat mehr als %2 Antworten, %3 gültige Lösungen oder %4 Zeichen in einem Text und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>question %1 has fewer than two pairs.</source>
        <translation>Frage %1 hat weniger als zwei Paare.</translation>
    </message>
    <message>
        <source>question %1 has a pair that lacks one side.</source>
        <translation>Frage %1 hat ein Paar, dem eine Seite fehlt.</translation>
    </message>
    <message>
        <source>question %1 does not say which answers are accepted.</source>
        <translation>Frage %1 gibt nicht an, welche Antworten gelten.</translation>
    </message>
    <message>
        <source>question %1 does not say which number is right.</source>
        <translation>Frage %1 gibt nicht an, welche Zahl richtig ist.</translation>
    </message>
    <message>
        <source>question %1 does not say which options are right.</source>
        <translation>Frage %1 gibt nicht an, welche Antworten richtig sind.</translation>
    </message>
    <message>
        <source>question %1&apos;s sound was left out. %2</source>
        <translation>Der Ton zu Frage %1 wurde ausgelassen. %2</translation>
    </message>
    <message>
        <source>question %1&apos;s time &quot;%2&quot; is not a whole number of seconds from 1 to %3, so it has no time of its own.</source>
        <translation>Die Zeit „%2“ von Frage %1 ist keine ganze Zahl von 1 bis %3 Sekunden. Die Frage bleibt ohne eigene Zeit.</translation>
    </message>
    <message>
        <source>A temporary copy of the file could not be written. Free some disk space, and try again.</source>
        <translation>Eine temporäre Kopie der Datei konnte nicht geschrieben werden. Bitte Speicherplatz freigeben und erneut versuchen.</translation>
    </message>
    <message>
        <source>The hidden rows of the sheet &quot;%1&quot; were left out: %2 in all. To import them, show them and save again.</source>
        <translation>Die ausgeblendeten Zeilen des Blatts „%1“ wurden ausgelassen, insgesamt %2. Zum Importieren bitte einblenden und erneut speichern.</translation>
    </message>
    <message>
        <source>Nearly all the answers are %1 (%2 of %3). Check that they were read rightly.</source>
        <translation>Fast alle Lösungen sind %1 (%2 von %3). Prüfen Sie, ob sie richtig gelesen wurden.</translation>
    </message>
</context>
<context>
    <name>BankDialog</name>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titel:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Sprache:</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Nicht festgelegt</translation>
    </message>
    <message>
        <source>Ask the audience searches in this language, and read-aloud speaks it.</source>
        <translation>In dieser Sprache sucht der Publikumsjoker, und in ihr wird vorgelesen.</translation>
    </message>
</context>
<context>
    <name>BankFile</name>
    <message>
        <source>No questions were found. Use a spreadsheet with a question in each row, or numbered questions with lettered options.</source>
        <translation>Keine Fragen gefunden. Geeignet sind Tabellen mit einer Frage pro Zeile oder nummerierte Fragen mit Buchstaben vor den Antworten.</translation>
    </message>
    <message>
        <source>The file is empty. Choose one with questions.</source>
        <translation>Die Datei ist leer. Bitte eine mit Fragen wählen.</translation>
    </message>
    <message>
        <source>This is a picture. Choose a file with questions.</source>
        <translation>Das ist ein Bild. Bitte eine Datei mit Fragen wählen.</translation>
    </message>
    <message>
        <source>RTF files cannot be read. Copy the questions and paste them, or save as .docx.</source>
        <translation>RTF-Dateien können nicht gelesen werden. Bitte die Fragen kopieren und einfügen oder als .docx speichern.</translation>
    </message>
</context>
<context>
    <name>BankOutput</name>
    <message>
        <source>The file to write, or - for standard output.</source>
        <translation>Die Zieldatei oder - für die Standardausgabe.</translation>
    </message>
    <message>
        <source>One of %1. By default OUT&apos;s extension decides, and - is json.</source>
        <translation>Eines von %1. Ohne Angabe entscheidet die Endung von OUT; bei - gilt json.</translation>
    </message>
    <message>
        <source>Say which format to write with --to: %1.</source>
        <translation>Bitte das Zielformat mit --to angeben: %1.</translation>
    </message>
</context>
<context>
    <name>BankSource</name>
    <message>
        <source>Your banks (cannot be read)</source>
        <translation>Eigene Sammlungen (nicht lesbar)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
</context>
<context>
    <name>BankWriting</name>
    <message>
        <source>&quot;%1&quot; is not a format that can be written. Choose one of: %2.</source>
        <translation>Das Format „%1“ kann nicht geschrieben werden. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>A picture or sound of question %1 is damaged or cannot be read, so the bank was not written. Replace or remove it, and try again.</source>
        <translation>Ein Bild oder Ton zu Frage %1 ist beschädigt oder nicht lesbar, daher wurde die Sammlung nicht geschrieben. Bitte ersetzen oder entfernen und erneut versuchen.</translation>
    </message>
</context>
<context>
    <name>Banks</name>
    <message>
        <source>List the library&apos;s banks as JSON.</source>
        <translation>Die Sammlungen der Bibliothek als JSON auflisten.</translation>
    </message>
</context>
<context>
    <name>BoardWriter</name>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>übersehen</translation>
    </message>
    <message>
        <source>you: %1</source>
        <extracomment>The letter of the option that the player put in this place.</extracomment>
        <translation>du: %1</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>Gib eine Zahl ein</translation>
    </message>
    <message>
        <source>Type your answer</source>
        <translation>Gib deine Antwort ein</translation>
    </message>
    <message>
        <source>Answer on your phone, or press Space to type here</source>
        <translation>Am Handy antworten, oder Leertaste drücken und hier tippen</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>Die Klasse</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Deine Antwort</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Richtige Antwort</translation>
    </message>
    <message>
        <source>Answer on your phone</source>
        <translation>Antwortet am Handy</translation>
    </message>
</context>
<context>
    <name>BuiltIns</name>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Marathon</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Canada</source>
        <translation>Kanada</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Party</translation>
    </message>
    <message>
        <source>Children, 5 to 7</source>
        <translation>Kinder, 5 bis 7</translation>
    </message>
    <message>
        <source>Children, 8 to 10</source>
        <translation>Kinder, 8 bis 10</translation>
    </message>
    <message>
        <source>Children, 11 to 13</source>
        <translation>Kinder, 11 bis 13</translation>
    </message>
</context>
<context>
    <name>ButtonGlyph</name>
    <message>
        <source>lower button</source>
        <translation>untere Taste</translation>
    </message>
    <message>
        <source>right button</source>
        <translation>rechte Taste</translation>
    </message>
    <message>
        <source>left button</source>
        <translation>linke Taste</translation>
    </message>
    <message>
        <source>upper button</source>
        <translation>obere Taste</translation>
    </message>
    <message>
        <source>left shoulder</source>
        <translation>linke Schultertaste</translation>
    </message>
    <message>
        <source>right shoulder</source>
        <translation>rechte Schultertaste</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>blau</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange</translation>
    </message>
    <message>
        <source>green</source>
        <translation>grün</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>gelb</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rot</translation>
    </message>
    <message>
        <source>Start button</source>
        <translation>Start-Taste</translation>
    </message>
    <message>
        <source>Select button</source>
        <translation>Select-Taste</translation>
    </message>
    <message>
        <source>down on the cross</source>
        <translation>Steuerkreuz unten</translation>
    </message>
    <message>
        <source>the cross</source>
        <translation>Steuerkreuz</translation>
    </message>
</context>
<context>
    <name>CameraPage</name>
    <message>
        <source>Answer cards</source>
        <translation>Antwortkarten</translation>
    </message>
    <message>
        <source>Take a photo</source>
        <translation>Foto aufnehmen</translation>
    </message>
    <message>
        <source>Photos go only to your computer, which reads the cards and keeps no picture.</source>
        <translation>Fotos gehen nur an deinen Computer. Er liest die Karten und speichert kein Bild.</translation>
    </message>
    <message>
        <source>Switch on JavaScript in this browser to take photos.</source>
        <translation>Schalte JavaScript in diesem Browser ein, um Fotos aufzunehmen.</translation>
    </message>
    <message>
        <source>Sending the photo…</source>
        <translation>Foto wird gesendet…</translation>
    </message>
    <message>
        <source>Reading the cards…</source>
        <translation>Karten werden gelesen…</translation>
    </message>
    <message>
        <source>No connection. Trying again…</source>
        <translation>Keine Verbindung. Neuer Versuch…</translation>
    </message>
    <message>
        <source>The photo did not arrive. Check the Wi-Fi, and take another.</source>
        <translation>Das Foto kam nicht an. Prüfe das WLAN und mach ein neues.</translation>
    </message>
    <message>
        <source>The photo was not used: too many came at once. Wait a moment, and take another.</source>
        <translation>Foto nicht verwendet: Es kamen zu viele auf einmal. Warte kurz und mach ein neues.</translation>
    </message>
    <message>
        <source>This phone is not paired. Choose “Pair phone” in the host&apos;s window, and scan the new code.</source>
        <translation>Dieses Handy ist nicht gekoppelt. Wähle im Moderationsfenster „Handy koppeln“ und scanne den neuen Code.</translation>
    </message>
</context>
<context>
    <name>CardSheets</name>
    <message>
        <source>Answer cards</source>
        <translation>Antwortkarten</translation>
    </message>
    <message>
        <source>Answer cards for %1</source>
        <translation>Antwortkarten für %1</translation>
    </message>
    <message>
        <source>There is no card %1. Cards have the numbers 1 to %2.</source>
        <translation>Es gibt keine Karte %1. Karten haben die Nummern 1 bis %2.</translation>
    </message>
    <message>
        <source>The cards could not be printed. Check the printer, or save them as a PDF.</source>
        <translation>Die Karten ließen sich nicht drucken. Prüfe den Drucker oder speichere sie als PDF.</translation>
    </message>
    <message>
        <source>Card %L1</source>
        <translation>Karte %L1</translation>
    </message>
    <message>
        <source>Cut or fold along the dashed lines, so that the card is square.</source>
        <translation>An den gestrichelten Linien schneiden oder falten, sodass die Karte quadratisch ist.</translation>
    </message>
    <message>
        <source>Turn your letter to the top. Hold the white margin, and keep your fingers off the black.</source>
        <translation>Dreh deinen Buchstaben nach oben. Halte die Karte am weißen Rand, nicht am Schwarzen.</translation>
    </message>
</context>
<context>
    <name>CardSource</name>
    <message>
        <source>The answers are not saved yet. Look at the computer.</source>
        <translation>Die Antworten sind noch nicht gespeichert. Sieh am Computer nach.</translation>
    </message>
    <message>
        <source>The photo was not used: no question is waiting for cards.</source>
        <translation>Foto nicht verwendet: Keine Frage wartet auf Karten.</translation>
    </message>
    <message>
        <source>The photo was not used: it was begun during another question. Take a new one.</source>
        <translation>Foto nicht verwendet: Es wurde bei einer anderen Frage begonnen. Mach ein neues.</translation>
    </message>
    <message>
        <source>The photo was not used: its game ended before it was read.</source>
        <translation>Foto nicht verwendet: Das Spiel endete, bevor es gelesen war.</translation>
    </message>
    <message>
        <source>The photo was not used: it has counted for another question. Take a new one.</source>
        <translation>Foto nicht verwendet: Es zählte schon für eine andere Frage. Mach ein neues.</translation>
    </message>
    <message>
        <source>No card was found in the photo. Go closer, and hold the camera still.</source>
        <translation>Im Foto wurde keine Karte gefunden. Geh näher heran und halte die Kamera ruhig.</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>The PDF to write, or - for standard output.</source>
        <translation>Die zu schreibende PDF-Datei, oder - für die Standardausgabe.</translation>
    </message>
    <message>
        <source>How many cards, from 1 to %1.</source>
        <translation>Anzahl der Karten, von 1 bis %1.</translation>
    </message>
    <message>
        <source>Give --count a number from 1 to %1.</source>
        <translation>--count erwartet eine Zahl von 1 bis %1.</translation>
    </message>
    <message>
        <source>Write answer cards, numbered from 1, as a PDF.</source>
        <translation>Antwortkarten, ab 1 nummeriert, als PDF schreiben.</translation>
    </message>
</context>
<context>
    <name>CardsPanel</name>
    <message>
        <source>Answer cards</source>
        <translation>Antwortkarten</translation>
    </message>
    <message>
        <source>For pupils without a phone. When the time is up, the answer waits until you have taken your photos.</source>
        <translation>Für Lernende ohne Handy. Ist die Zeit um, wartet die Auflösung auf deine Fotos.</translation>
    </message>
    <message>
        <source>Pair phone…</source>
        <translation>Handy koppeln…</translation>
    </message>
    <message>
        <source>Take the photos with your own phone</source>
        <translation>Mit dem eigenen Handy fotografieren</translation>
    </message>
    <message>
        <source>Photos…</source>
        <translation>Fotos…</translation>
    </message>
    <message>
        <source>Open photos of the cards, or drop them on this window</source>
        <translation>Fotos der Karten öffnen oder auf dieses Fenster ziehen</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Print the cards</source>
        <translation>Karten drucken</translation>
    </message>
    <message>
        <source>Whose cards are in, missing and unclear</source>
        <translation>Wessen Karten da sind, fehlen oder unklar sind</translation>
    </message>
</context>
<context>
    <name>Categories</name>
    <message>
        <source>Art</source>
        <translation>Kunst</translation>
    </message>
    <message>
        <source>Film</source>
        <translation>Film</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Essen</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Geography</source>
        <translation>Geografie</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Geschichte</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Literature</source>
        <translation>Literatur</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Mythology</source>
        <translation>Mythologie</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Natur</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Science</source>
        <translation>Wissenschaft</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Weltraum</translation>
    </message>
    <message>
        <source>Sport</source>
        <translation>Sport</translation>
    </message>
    <message>
        <source>Technology</source>
        <translation>Technik</translation>
    </message>
    <message>
        <source>Television</source>
        <translation>Fernsehen</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Landkarten</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Flaggen</translation>
    </message>
    <message>
        <source>Night sky</source>
        <translation>Sternenhimmel</translation>
    </message>
    <message>
        <source>Signs and shapes</source>
        <translation>Zeichen und Formen</translation>
    </message>
    <message>
        <source>Picture riddles</source>
        <translation>Bilderrätsel</translation>
    </message>
    <message>
        <source>Songs</source>
        <translation>Lieder</translation>
    </message>
    <message>
        <source>Classical music</source>
        <translation>Klassische Musik</translation>
    </message>
    <message>
        <source>Opera and ballet</source>
        <translation>Oper und Ballett</translation>
    </message>
</context>
<context>
    <name>CeremonyWriter</name>
    <message>
        <source>Personal best!</source>
        <translation>Eigener Rekord!</translation>
    </message>
    <message>
        <source>New badge: %1</source>
        <translation>Neues Abzeichen: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new badge(s)</source>
        <translation>
            <numerusform>%Ln neues Abzeichen</numerusform>
            <numerusform>%Ln neue Abzeichen</numerusform>
        </translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation>Makellos</translation>
    </message>
    <message>
        <source>%L1 right, and none wrong</source>
        <translation>%L1 richtig, keine falsch</translation>
    </message>
    <message>
        <source>Lone genius</source>
        <translation>Geniestreich</translation>
    </message>
    <message numerus="yes">
        <source>The only one right, %Ln time(s)</source>
        <translation>
            <numerusform>%Ln-mal allein richtig</numerusform>
            <numerusform>%Ln-mal allein richtig</numerusform>
        </translation>
    </message>
    <message>
        <source>The comeback</source>
        <translation>Das Comeback</translation>
    </message>
    <message numerus="yes">
        <source>Up %Ln rung(s) after a fall</source>
        <translation>
            <numerusform>%Ln Stufe hoch nach einem Sturz</numerusform>
            <numerusform>%Ln Stufen hoch nach einem Sturz</numerusform>
        </translation>
    </message>
    <message>
        <source>Nerves of steel</source>
        <translation>Nerven aus Stahl</translation>
    </message>
    <message>
        <source>Right in the last seconds</source>
        <translation>Richtig in den letzten Sekunden</translation>
    </message>
    <message>
        <source>On fire</source>
        <translation>Nicht zu bremsen</translation>
    </message>
    <message>
        <source>%L1 right in a row</source>
        <translation>%L1 richtige in Folge</translation>
    </message>
    <message>
        <source>Cool head</source>
        <translation>Kühler Kopf</translation>
    </message>
    <message>
        <source>Played it safe with %1</source>
        <translation>Ging mit %1 auf Nummer sicher</translation>
    </message>
    <message>
        <source>Specialist</source>
        <extracomment>%2 is a category</extracomment>
        <translation>Vom Fach</translation>
    </message>
    <message>
        <source>%2: all %L1 right</source>
        <translation>%2: alle %L1 richtig</translation>
    </message>
    <message>
        <source>Out in front</source>
        <translation>Nase vorn</translation>
    </message>
    <message numerus="yes">
        <source>Led for %Ln question(s)</source>
        <translation>
            <numerusform>%Ln Frage lang in Führung</numerusform>
            <numerusform>%Ln Fragen lang in Führung</numerusform>
        </translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Geistesblitz</translation>
    </message>
    <message numerus="yes">
        <source>Right in about %Ln second(s)</source>
        <translation>
            <numerusform>Richtig in etwa %Ln Sekunde</numerusform>
            <numerusform>Richtig in etwa %Ln Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Nutcracker</source>
        <translation>Harte Nuss</translation>
    </message>
    <message>
        <source>Cracked question %L1</source>
        <translation>Hat Frage %L1 geknackt</translation>
    </message>
    <message>
        <source>Strong finish</source>
        <translation>Endspurt</translation>
    </message>
    <message>
        <source>The last %L1 right</source>
        <translation>Die letzten %L1 richtig</translation>
    </message>
    <message>
        <source>Flying start</source>
        <translation>Raketenstart</translation>
    </message>
    <message>
        <source>The first %L1 right</source>
        <translation>Die ersten %L1 richtig</translation>
    </message>
    <message>
        <source>No help needed</source>
        <translation>Aus eigener Kraft</translation>
    </message>
    <message>
        <source>%L1 right without a lifeline</source>
        <translation>%L1 richtig ohne Joker</translation>
    </message>
    <message>
        <source>High flyer</source>
        <translation>Höhenflug</translation>
    </message>
    <message>
        <source>Was up at %1</source>
        <translation>War schon bei %1</translation>
    </message>
    <message>
        <source>Well advised</source>
        <translation>Gut beraten</translation>
    </message>
    <message>
        <source>Made a lifeline count</source>
        <translation>Hat einen Joker gut genutzt</translation>
    </message>
    <message>
        <source>Deep thought</source>
        <translation>Gut Ding will Weile</translation>
    </message>
    <message numerus="yes">
        <source>Right after about %Ln second(s)</source>
        <translation>
            <numerusform>Richtig nach etwa %Ln Sekunde</numerusform>
            <numerusform>Richtig nach etwa %Ln Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Quick on the button</source>
        <translation>Flinke Finger</translation>
    </message>
    <message numerus="yes">
        <source>First to answer, %Ln time(s)</source>
        <translation>
            <numerusform>%Ln-mal zuerst geantwortet</numerusform>
            <numerusform>%Ln-mal zuerst geantwortet</numerusform>
        </translation>
    </message>
    <message>
        <source>Daredevil</source>
        <translation>Volles Risiko</translation>
    </message>
    <message>
        <source>Put %1 at stake</source>
        <translation>Setzte %1 aufs Spiel</translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation>Volltreffer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln right answer(s)</source>
        <translation>
            <numerusform>%Ln richtige Antwort</numerusform>
            <numerusform>%Ln richtige Antworten</numerusform>
        </translation>
    </message>
    <message>
        <source>Never say never</source>
        <translation>Langer Atem</translation>
    </message>
    <message numerus="yes">
        <source>Kept going for %Ln answer(s)</source>
        <translation>
            <numerusform>Blieb %Ln Antwort lang dran</numerusform>
            <numerusform>Blieb %Ln Antworten lang dran</numerusform>
        </translation>
    </message>
    <message>
        <source>Brave heart</source>
        <translation>Mutiges Herz</translation>
    </message>
    <message>
        <source>Dared to answer</source>
        <translation>Hat sich getraut</translation>
    </message>
    <message>
        <source>Good company</source>
        <translation>Gute Gesellschaft</translation>
    </message>
    <message>
        <source>Was part of the show</source>
        <translation>War Teil der Show</translation>
    </message>
    <message>
        <source>Place %L1</source>
        <translation>Platz %L1</translation>
    </message>
</context>
<context>
    <name>ChangeWriter</name>
    <message>
        <source>Another copy of Hot Seat has changed the title or language of “%1”, so your change was not made.</source>
        <translation>Eine andere Instanz von Hot Seat hat den Titel oder die Sprache von „%1“ geändert. Deine Änderung wurde daher nicht übernommen.</translation>
    </message>
    <message>
        <source>Another copy of Hot Seat has removed question %1, so your change was not made.</source>
        <translation>Eine andere Instanz von Hot Seat hat Frage %1 entfernt. Deine Änderung wurde daher nicht übernommen.</translation>
    </message>
    <message>
        <source>Another copy of Hot Seat has changed the same part of question %1, so your change was not made.</source>
        <translation>Eine andere Instanz von Hot Seat hat denselben Teil von Frage %1 geändert. Deine Änderung wurde daher nicht übernommen.</translation>
    </message>
</context>
<context>
    <name>ChangesDialog</name>
    <message>
        <source>Changed questions</source>
        <translation>Geänderte Fragen</translation>
    </message>
    <message>
        <source>The questions that have changed</source>
        <translation>Die Fragen, die sich geändert haben</translation>
    </message>
    <message>
        <source>The old question beside the new one</source>
        <translation>Die alte Frage neben der neuen</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>Key: 1</source>
        <translation>Taste: 1</translation>
    </message>
    <message>
        <source>Keep the &amp;old one</source>
        <translation>&amp;Alte behalten</translation>
    </message>
    <message>
        <source>Key: 2</source>
        <translation>Taste: 2</translation>
    </message>
    <message>
        <source>Keep &amp;both</source>
        <translation>&amp;Beide behalten</translation>
    </message>
    <message>
        <source>Key: 3</source>
        <translation>Taste: 3</translation>
    </message>
    <message>
        <source>The same for &amp;all</source>
        <translation>&amp;Für alle</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>A question bank in any format that Hot Seat reads.</source>
        <translation>Eine Fragensammlung in einem Format, das Hot Seat liest.</translation>
    </message>
    <message>
        <source>How many will play (1 by default).</source>
        <translation>Die Zahl der Spieler (Standard: 1).</translation>
    </message>
    <message>
        <source>--players takes a number from 1 to %1.</source>
        <translation>--players erwartet eine Zahl von 1 bis %1.</translation>
    </message>
    <message>
        <source>%1 (%2): playable: %3, repeats among them: %4, drafts: %5, problems: %6.</source>
        <translation>%1 (%2): spielbar: %3, davon Duplikate: %4, Entwürfe: %5, Probleme: %6.</translation>
    </message>
    <message>
        <source>It can carry %1. %2</source>
        <translation>Die Sammlung reicht für „%1“. %2</translation>
    </message>
    <message>
        <source>It cannot carry %1. %2</source>
        <translation>Die Sammlung reicht nicht für „%1“. %2</translation>
    </message>
    <message>
        <source>List a bank&apos;s problems, and say whether it can carry a game.</source>
        <translation>Die Probleme einer Sammlung auflisten und prüfen, ob sie für ein Spiel reicht.</translation>
    </message>
    <message>
        <source>Questions of kinds that %1 does not deal: %2.</source>
        <translation>Fragen, deren Typ bei %1 nicht gestellt wird: %2.</translation>
    </message>
    <message>
        <source>classic (the default), marathon, sprint, party, or a rule-set file.</source>
        <translation>classic (Standard), marathon, sprint, party oder eine Regelwerk-Datei.</translation>
    </message>
</context>
<context>
    <name>ClassBook</name>
    <message>
        <source>%1 is damaged or comes from a newer Hot Seat, and was left as it is. Move it away to start the class lists afresh.</source>
        <translation>%1 ist beschädigt oder stammt aus einer neueren Version von Hot Seat und bleibt unverändert. Für einen Neuanfang mit den Klassenlisten bitte die Datei verschieben.</translation>
    </message>
    <message>
        <source>%1 is being written by another copy of Hot Seat. Try again.</source>
        <translation>%1 wird gerade von einer anderen Instanz von Hot Seat geschrieben. Bitte erneut versuchen.</translation>
    </message>
</context>
<context>
    <name>ClassChoice</name>
    <message>
        <source>No class: as pupils type their names</source>
        <translation>Keine Klasse: Namen wie eingetippt</translation>
    </message>
</context>
<context>
    <name>ClassList</name>
    <message>
        <source>Line %1 was read as several names, because of its commas.</source>
        <translation>Zeile %1 wurde wegen ihrer Kommas als mehrere Namen gelesen.</translation>
    </message>
    <message>
        <source>Line %1, &quot;%2&quot;, was taken for a heading and left out.</source>
        <translation>Zeile %1, „%2“, wurde als Überschrift gewertet und ausgelassen.</translation>
    </message>
    <message>
        <source>Line %1, &quot;%2&quot;, holds no name and was left out.</source>
        <translation>Zeile %1, „%2“, enthält keinen Namen und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Line %1, &quot;%2&quot;, is too long for a name and was left out.</source>
        <translation>Zeile %1, „%2“, ist zu lang für einen Namen und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>The list is full at line %1, and the rest was left out. Split the class.</source>
        <translation>Die Liste ist bei Zeile %1 voll; der Rest wurde ausgelassen. Bitte die Klasse aufteilen.</translation>
    </message>
    <message>
        <source>Line %1 repeats a name, which became &quot;%2&quot;.</source>
        <translation>Zeile %1 wiederholt einen Namen; daraus wurde „%2“.</translation>
    </message>
    <message>
        <source>This is too much text for a class list. Paste only the column of names.</source>
        <translation>Das ist zu viel Text für eine Klassenliste. Bitte nur die Spalte mit den Namen einfügen.</translation>
    </message>
</context>
<context>
    <name>Classes</name>
    <message>
        <source>There is another class called %1 now. Rename one of them first.</source>
        <translation>Inzwischen heißt eine andere Klasse %1. Benenne erst eine der beiden um.</translation>
    </message>
    <message>
        <source>Type a nickname of at most %1 characters.</source>
        <translation>Gib einen Spitznamen mit höchstens %1 Zeichen ein.</translation>
    </message>
    <message>
        <source>Somebody in %1 already has the nickname %2. Choose another.</source>
        <translation>In %1 hat schon jemand den Spitznamen %2. Wähle einen anderen.</translation>
    </message>
    <message>
        <source>Choose a card from 1 to %1.</source>
        <translation>Wähle eine Karte von 1 bis %1.</translation>
    </message>
    <message>
        <source>Type a name of at most %1 characters.</source>
        <translation>Gib einen Namen mit höchstens %1 Zeichen ein.</translation>
    </message>
    <message>
        <source>There is a class called %1 already. Choose another name, or archive that class.</source>
        <translation>Es gibt schon eine Klasse %1. Wähle einen anderen Namen oder archiviere jene Klasse.</translation>
    </message>
    <message>
        <source>%1 is full: a class holds %2 pupils. Split it.</source>
        <translation>%1 ist voll: Eine Klasse fasst %2 Lernende. Teile sie auf.</translation>
    </message>
    <message>
        <source>Somebody in %1 is already called %2. Add an initial.</source>
        <translation>In %1 heißt schon jemand %2. Ergänze einen Anfangsbuchstaben.</translation>
    </message>
    <message>
        <source>This class or pupil has been deleted or merged meanwhile. Look at the list again.</source>
        <translation>Diese Klasse oder Person wurde inzwischen gelöscht oder vereint. Sieh dir die Liste noch einmal an.</translation>
    </message>
</context>
<context>
    <name>ClassesPage</name>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>&amp;New class…</source>
        <translation>&amp;Neue Klasse…</translation>
    </message>
    <message>
        <source>&amp;Add pupils…</source>
        <translation>&amp;Lernende hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Print answer cards…</source>
        <translation>&amp;Karten drucken…</translation>
    </message>
    <message>
        <source>M&amp;ore</source>
        <translation>&amp;Mehr</translation>
    </message>
    <message>
        <source>More for this class</source>
        <translation>Mehr für diese Klasse</translation>
    </message>
    <message>
        <source>Nic&amp;knames on the projector</source>
        <translation>&amp;Spitznamen am Beamer</translation>
    </message>
    <message>
        <source>The class sees only nicknames. Your own window and the reports keep the names.</source>
        <translation>Die Klasse sieht nur Spitznamen. Dein Fenster und die Berichte zeigen weiter die Namen.</translation>
    </message>
    <message>
        <source>&amp;Show accommodations</source>
        <translation>Nachteilsausgleich &amp;zeigen</translation>
    </message>
    <message>
        <source>They stay hidden here until you ask, in case the class can see this window.</source>
        <translation>Bleibt hier zunächst verborgen, falls die Klasse dieses Fenster sieht.</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Lernende</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Bearbeiten…</translation>
    </message>
    <message>
        <source>Mer&amp;ge…</source>
        <translation>&amp;Vereinen…</translation>
    </message>
    <message>
        <source>Mo&amp;ve…</source>
        <translation>V&amp;erschieben…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>Lös&amp;chen…</translation>
    </message>
</context>
<context>
    <name>Compere</name>
    <message>
        <source>friends</source>
        <extracomment>In place of many players&apos; names, as the host addresses them</extracomment>
        <translation>ihr Lieben</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Standard output could not be written. Check that the disk has room.</source>
        <translation>Die Standardausgabe konnte nicht geschrieben werden. Bitte den freien Speicherplatz prüfen.</translation>
    </message>
</context>
<context>
    <name>ControllerSceneWriter</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Einen Moment…</translation>
    </message>
    <message>
        <source>%L1 of %L2 right</source>
        <translation>%L1 von %L2 richtig</translation>
    </message>
    <message>
        <source>Go at your own pace. Speed earns nothing.</source>
        <translation>Arbeite in deinem Tempo. Schnelligkeit bringt keine Punkte.</translation>
    </message>
    <message>
        <source>There is more to do.</source>
        <translation>Es geht noch weiter.</translation>
    </message>
</context>
<context>
    <name>Convert</name>
    <message>
        <source>A question bank in any format that Hot Seat reads.</source>
        <translation>Eine Fragensammlung in einem Format, das Hot Seat liest.</translation>
    </message>
    <message>
        <source>Write a bank in another format.</source>
        <translation>Eine Sammlung in einem anderen Format speichern.</translation>
    </message>
</context>
<context>
    <name>Csv</name>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Daily ladder: practice</source>
        <translation>Leiter des Tages: Übung</translation>
    </message>
    <message>
        <source>Daily ladder</source>
        <translation>Leiter des Tages</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <extracomment>The day and the month, as QDate::toString() takes them.</extracomment>
        <translation>d. MMMM</translation>
    </message>
    <message>
        <source>Ready for you</source>
        <translation>Bereit für dich</translation>
    </message>
    <message>
        <source>The same questions for everyone today</source>
        <translation>Heute dieselben Fragen für alle</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Angefangen</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>%L1 of %L2 right</source>
        <translation>%L1 von %L2 richtig</translation>
    </message>
    <message>
        <source>A new ladder tomorrow</source>
        <translation>Morgen eine neue Leiter</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Practice: only the day’s first try counts</source>
        <translation>Übung: Nur der erste Versuch des Tages zählt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <translation>
            <numerusform>%Ln Tag in Folge</numerusform>
            <numerusform>%Ln Tage in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>Start a streak</source>
        <translation>Starte eine Serie</translation>
    </message>
</context>
<context>
    <name>DataFiles</name>
    <message>
        <source>%1 does not have the size that it should have. Nothing was changed.</source>
        <translation>%1 hat nicht die erwartete Größe. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>%1 could not be read. Check that it is there, and that you may open it.</source>
        <translation>%1 konnte nicht gelesen werden. Bitte prüfen, ob es vorhanden ist und geöffnet werden darf.</translation>
    </message>
    <message>
        <source>%1 could not be written. Check that the disk has room, that the folder is not read-only, and that no other program has it open.</source>
        <translation>%1 konnte nicht geschrieben werden. Bitte prüfen, ob genug Platz frei ist, der Ordner nicht schreibgeschützt ist und kein anderes Programm es geöffnet hat.</translation>
    </message>
    <message>
        <source>%1 could not be deleted. Check that the folder is not read-only.</source>
        <translation>%1 ließ sich nicht löschen. Prüfe, ob der Ordner schreibgeschützt ist.</translation>
    </message>
</context>
<context>
    <name>DataFolderFlag</name>
    <message>
        <source>Keep all stored data in this folder.</source>
        <translation>Alle Daten in diesem Ordner speichern.</translation>
    </message>
    <message>
        <source>Or name a folder with --data-dir.</source>
        <translation>Oder mit --data-dir einen Ordner angeben.</translation>
    </message>
</context>
<context>
    <name>DataPage</name>
    <message>
        <source>Your data</source>
        <translation>Deine Daten</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Sicherung</translation>
    </message>
    <message>
        <source>One file holds your questions, pictures, quizzes, classes, results, players, halls of fame, rules and settings.</source>
        <translation>Eine Datei enthält Fragen, Bilder, Quizze, Klassen, Ergebnisse, Spieler, Bestenlisten, Regeln und Einstellungen.</translation>
    </message>
    <message>
        <source>It is not encrypted, and deleting a pupil does not reach it: keep it safe, and delete old backups yourself.</source>
        <translation>Sie ist nicht verschlüsselt, und gelöschte Lernende bleiben darin: Bitte sicher aufbewahren und alte Sicherungen selbst löschen.</translation>
    </message>
    <message>
        <source>&amp;Back up everything…</source>
        <translation>&amp;Alles sichern…</translation>
    </message>
    <message>
        <source>&amp;Restore a backup…</source>
        <translation>Sicherung &amp;wiederherstellen…</translation>
    </message>
    <message>
        <source>From before a restore</source>
        <translation>Stand vor einer Wiederherstellung</translation>
    </message>
    <message>
        <source>Kept until you delete it, or delete any pupil or class.</source>
        <translation>Bleibt, bis du ihn löschst oder irgendeine Person oder Klasse löschst.</translation>
    </message>
    <message>
        <source>Time of the restore</source>
        <translation>Zeitpunkt der Wiederherstellung</translation>
    </message>
    <message>
        <source>&amp;Put back…</source>
        <translation>&amp;Zurückholen…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>Where it is kept</source>
        <translation>Speicherort</translation>
    </message>
    <message>
        <source>This folder does not follow you to another computer. To take your data along, move it to your own network drive or a stick.</source>
        <translation>Dieser Ordner folgt dir nicht auf andere Computer. Um deine Daten mitzunehmen, verschiebe sie auf dein Netzlaufwerk oder einen Stick.</translation>
    </message>
    <message>
        <source>The data folder</source>
        <translation>Der Datenordner</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>A&amp;nzeigen</translation>
    </message>
    <message>
        <source>&amp;Move…</source>
        <translation>&amp;Verschieben…</translation>
    </message>
    <message>
        <source>Move ba&amp;ck…</source>
        <translation>Z&amp;urückverschieben…</translation>
    </message>
</context>
<context>
    <name>DataPlace</name>
    <message>
        <source>Your data was moved to %1, and is not there now. Plug in its stick or connect its drive, and try again.</source>
        <translation>Deine Daten wurden nach %1 verschoben und sind dort jetzt nicht zu finden. Bitte den Stick einstecken oder das Laufwerk verbinden und erneut versuchen.</translation>
    </message>
    <message>
        <source>A portable copy, or --data-dir, decides where the data is.</source>
        <translation>Eine portable Kopie oder --data-dir bestimmt, wo die Daten liegen.</translation>
    </message>
    <message>
        <source>%1 holds no data of Hot Seat. Choose another folder.</source>
        <translation>%1 enthält keine Daten von Hot Seat. Bitte einen anderen Ordner wählen.</translation>
    </message>
    <message>
        <source>The data cannot be moved into its own folder. Choose another place.</source>
        <translation>Die Daten lassen sich nicht in ihren eigenen Ordner verschieben. Bitte einen anderen Ort wählen.</translation>
    </message>
    <message>
        <source>%1 is there already, and was left as it is. Choose another place.</source>
        <translation>%1 gibt es schon; es blieb unverändert. Bitte einen anderen Ort wählen.</translation>
    </message>
</context>
<context>
    <name>DataSteward</name>
    <message>
        <source>Hot Seat cannot open your data</source>
        <translation>Hot Seat kann deine Daten nicht öffnen</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>&amp;Erneut versuchen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Without it, Hot Seat uses this computer’s own folder, which may be empty. What you do there is not added to your data later.</source>
        <translation>Ohne sie nutzt Hot Seat den Ordner dieses Computers, der leer sein kann. Was du dort tust, wird später nicht in deine Daten übernommen.</translation>
    </message>
    <message>
        <source>&amp;Find the folder…</source>
        <translation>Ordner &amp;suchen…</translation>
    </message>
    <message>
        <source>Go on &amp;without it</source>
        <translation>&amp;Ohne sie weiter</translation>
    </message>
    <message>
        <source>&amp;Do not look for it again</source>
        <translation>&amp;Nicht mehr danach suchen</translation>
    </message>
    <message>
        <source>Find the folder</source>
        <translation>Ordner suchen</translation>
    </message>
    <message>
        <source>Restored. What was here before is kept, and you can put it back.</source>
        <translation>Wiederhergestellt. Der vorige Stand bleibt erhalten und lässt sich zurückholen.</translation>
    </message>
    <message>
        <source>Your data has moved.</source>
        <translation>Deine Daten wurden verschoben.</translation>
    </message>
    <message>
        <source>Your data has moved. These could not be deleted, so please do that: %1</source>
        <translation>Deine Daten wurden verschoben. Dies ließ sich nicht löschen, bitte selbst löschen: %1</translation>
    </message>
    <message>
        <source>Checking and restoring…</source>
        <translation>Prüfen und wiederherstellen…</translation>
    </message>
    <message>
        <source>Moving your data…</source>
        <translation>Daten werden verschoben…</translation>
    </message>
    <message>
        <source>Hot Seat now uses this folder. The data in %1 was left as it is.</source>
        <translation>Hot Seat nutzt jetzt diesen Ordner. Die Daten in %1 blieben unverändert.</translation>
    </message>
    <message>
        <source>Hot Seat</source>
        <translation>Hot Seat</translation>
    </message>
    <message>
        <source>Restored.</source>
        <translation>Wiederhergestellt.</translation>
    </message>
</context>
<context>
    <name>DataTxt</name>
    <message>
        <source>data.txt question list</source>
        <translation>Fragenliste (data.txt)</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>The file of lessons %1 was saved by a newer Hot Seat, and was left as it is. Install the newest version to open it.</source>
        <translation>Die Stundendatei %1 stammt aus einer neueren Version von Hot Seat und bleibt unverändert. Zum Öffnen bitte die neueste Version installieren.</translation>
    </message>
    <message>
        <source>The question library %1 was saved by a newer Hot Seat, and was left as it is. Install the newest version to open it.</source>
        <translation>Die Fragenbibliothek %1 stammt aus einer neueren Version von Hot Seat und bleibt unverändert. Zum Öffnen bitte die neueste Version installieren.</translation>
    </message>
    <message>
        <source>The file of lessons %1 is damaged, and was left as it is. Move or delete it to start afresh.</source>
        <translation>Die Stundendatei %1 ist beschädigt und bleibt unverändert. Für einen Neuanfang bitte die Datei verschieben oder löschen.</translation>
    </message>
    <message>
        <source>The question library %1 is damaged, and was left as it is. Restore a backup with File &gt; Restore a backup, under Manage Questions.</source>
        <translation>Die Fragenbibliothek %1 ist beschädigt und bleibt unverändert. Bitte unter „Fragen verwalten“ Datei &gt; Sicherung wiederherstellen wählen.</translation>
    </message>
    <message>
        <source>The file of lessons %1 could not be used (%2), and nothing in it was changed. Check that the disk has room and that the folder is not read-only.</source>
        <translation>Die Stundendatei %1 konnte nicht verwendet werden (%2) und bleibt unverändert. Bitte prüfen, ob Speicherplatz frei und der Ordner beschreibbar ist.</translation>
    </message>
    <message>
        <source>The question library %1 could not be used (%2), and nothing in it was changed. Check that the disk has room and that the folder is not read-only.</source>
        <translation>Die Fragenbibliothek %1 konnte nicht verwendet werden (%2) und bleibt unverändert. Bitte prüfen, ob Speicherplatz frei und der Ordner beschreibbar ist.</translation>
    </message>
    <message>
        <source>This is no longer in the library. Another copy of Hot Seat may have changed it.</source>
        <translation>Dieser Eintrag ist nicht mehr in der Bibliothek. Vielleicht hat eine andere Instanz von Hot Seat sie geändert.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Abgebrochen. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>The file of lessons is in use by another program, such as a second Hot Seat. Try again in a moment.</source>
        <translation>Die Stundendatei wird gerade von einem anderen Programm verwendet, etwa einem zweiten Hot Seat. Bitte gleich noch einmal versuchen.</translation>
    </message>
    <message>
        <source>The question library is in use by another program, such as a second Hot Seat. Try again in a moment.</source>
        <translation>Die Fragenbibliothek wird gerade von einem anderen Programm verwendet, etwa einem zweiten Hot Seat. Bitte gleich noch einmal versuchen.</translation>
    </message>
    <message>
        <source>%1 could not be written, so the file beside it was left as it is. Check that the disk has room.</source>
        <translation>%1 konnte nicht geschrieben werden; die Datei daneben bleibt daher unverändert. Bitte den freien Speicherplatz prüfen.</translation>
    </message>
</context>
<context>
    <name>DoorView</name>
    <message>
        <source>QR code to join</source>
        <translation>QR-Code zum Beitreten</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>This computer’s address</source>
        <translation>Adresse dieses Computers</translation>
    </message>
    <message>
        <source>Nobody gets through?</source>
        <translation>Niemand kommt rein?</translation>
    </message>
</context>
<context>
    <name>EditorWindow</name>
    <message>
        <source>Banks</source>
        <translation>Sammlungen</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Paste from Word or a spreadsheet</source>
        <translation>Aus Word oder einer Tabelle einfügen</translation>
    </message>
    <message>
        <source>Type a new bank…</source>
        <translation>Neue Sammlung schreiben…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Sicherung wiederherstellen…</translation>
    </message>
    <message>
        <source>Make a copy</source>
        <translation>Kopie erstellen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Sort by</source>
        <translation>S&amp;ortieren nach</translation>
    </message>
    <message>
        <source>&amp;Bank</source>
        <translation>&amp;Sammlung</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>&amp;Frage</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>Datei öff&amp;nen…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>&amp;Print or save as PDF…</source>
        <translation>&amp;Drucken oder als PDF speichern…</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>&amp;Restore a backup…</source>
        <translation>Sicherung &amp;wiederherstellen…</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Paste questions or a picture</source>
        <translation>Fragen oder Bild &amp;einfügen</translation>
    </message>
    <message>
        <source>Searc&amp;h</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>&amp;Go to number…</source>
        <translation>&amp;Gehe zu Nummer…</translation>
    </message>
    <message>
        <source>Go to number</source>
        <translation>Gehe zu Nummer</translation>
    </message>
    <message>
        <source>&amp;New bank…</source>
        <translation>&amp;Neue Sammlung…</translation>
    </message>
    <message>
        <source>New bank</source>
        <translation>Neue Sammlung</translation>
    </message>
    <message>
        <source>Make a &amp;copy</source>
        <translation>&amp;Kopie erstellen</translation>
    </message>
    <message>
        <source>&amp;Title and language…</source>
        <translation>&amp;Titel und Sprache…</translation>
    </message>
    <message>
        <source>Title and language</source>
        <translation>Titel und Sprache</translation>
    </message>
    <message>
        <source>&amp;Suggest levels from lessons…</source>
        <translation>Level aus Stunden &amp;vorschlagen…</translation>
    </message>
    <message>
        <source>Suggest levels</source>
        <translation>Level vorschlagen</translation>
    </message>
    <message>
        <source>Re&amp;move bank</source>
        <translation>Sammlung &amp;entfernen</translation>
    </message>
    <message>
        <source>&amp;Rehearse from this question</source>
        <translation>Ab dieser Frage &amp;proben</translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation>Proben</translation>
    </message>
    <message>
        <source>&amp;Play…</source>
        <translation>&amp;Spielen…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>&amp;New question</source>
        <translation>&amp;Neue Frage</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>Move do&amp;wn</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>Set &amp;level…</source>
        <translation>&amp;Level festlegen…</translation>
    </message>
    <message>
        <source>Set level</source>
        <translation>Level festlegen</translation>
    </message>
    <message>
        <source>Set &amp;category…</source>
        <translation>&amp;Kategorie festlegen…</translation>
    </message>
    <message>
        <source>Set category</source>
        <translation>Kategorie festlegen</translation>
    </message>
    <message>
        <source>Add an &amp;option</source>
        <translation>&amp;Antwort hinzufügen</translation>
    </message>
    <message>
        <source>Add a &amp;picture…</source>
        <translation>&amp;Bild hinzufügen…</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>F&amp;ormat</translation>
    </message>
    <message>
        <source>Add a &amp;sound clip…</source>
        <translation>&amp;Tonclip hinzufügen…</translation>
    </message>
    <message>
        <source>Change the &amp;kind…</source>
        <translation>T&amp;yp ändern…</translation>
    </message>
    <message>
        <source>A built-in bank cannot be changed, but you can copy from it.</source>
        <translation>Eine mitgelieferte Sammlung lässt sich nicht ändern, aber du kannst daraus kopieren.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Cu&amp;t questions</source>
        <translation>&amp;Fragen ausschneiden</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy questions</source>
        <translation>Fragen &amp;kopieren</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Move to another &amp;bank…</source>
        <translation>&amp;In andere Sammlung verschieben…</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Add to a &amp;quiz…</source>
        <translation>&amp;Zu einem Quiz hinzufügen…</translation>
    </message>
    <message>
        <source>Add to quiz</source>
        <translation>Zum Quiz</translation>
    </message>
    <message>
        <source>Renum&amp;ber from 1</source>
        <translation>&amp;Ab 1 neu nummerieren</translation>
    </message>
</context>
<context>
    <name>EditorWording</name>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Level %L1</translation>
    </message>
    <message>
        <source>No level</source>
        <translation>Ohne Level</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplikat</translation>
    </message>
    <message>
        <source>Repeated option</source>
        <translation>Doppelte Antwort</translation>
    </message>
    <message>
        <source>Too long for a projector</source>
        <translation>Zu lang für den Beamer</translation>
    </message>
    <message>
        <source>Draft: type the question. Enter goes on to the next field.</source>
        <translation>Entwurf: Frage eingeben. Enter springt ins nächste Feld.</translation>
    </message>
    <message>
        <source>Draft: type at least two options. Start the right one with *.</source>
        <translation>Entwurf: mindestens zwei Antworten eingeben, die richtige mit * beginnen.</translation>
    </message>
    <message>
        <source>Draft: fill in the empty option.</source>
        <translation>Entwurf: die leere Antwort ausfüllen.</translation>
    </message>
    <message>
        <source>Draft: mark the right option, with its button or Ctrl and its number.</source>
        <translation>Entwurf: die richtige Antwort markieren, per Schaltfläche oder mit Strg und ihrer Nummer.</translation>
    </message>
    <message>
        <source>An earlier question has the same text and answer, so this one is never dealt.</source>
        <translation>Eine frühere Frage hat denselben Text und dieselbe Lösung, daher wird diese nie gestellt.</translation>
    </message>
    <message>
        <source>Two options are the same. Change one of them.</source>
        <translation>Zwei Antworten sind gleich. Bitte eine davon ändern.</translation>
    </message>
    <message>
        <source>This is hard to read on a projector. Aim for %L1 characters, and %L2 in an option.</source>
        <translation>Am Beamer schwer zu lesen. Empfohlen sind bis zu %L1 Zeichen, je Antwort %L2.</translation>
    </message>
    <message>
        <source>More than %L1 options</source>
        <translation>Mehr als %L1 Antworten</translation>
    </message>
    <message>
        <source>The stage shows %L1 options. Of these %L2, a game deals the right one and %L3 wrong ones.</source>
        <translation>Die Bühne zeigt %L1 Antworten. Von diesen %L2 erscheinen im Spiel die richtige und %L3 falsche.</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Several</source>
        <translation>Mehrere</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Sortieren</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Poll</source>
        <translation>Umfrage</translation>
    </message>
    <message>
        <source>Write them in the right order.</source>
        <translation>In der richtigen Reihenfolge eingeben.</translation>
    </message>
    <message>
        <source>For a decoy, leave the left side empty.</source>
        <translation>Für einen Ablenker die linke Seite leer lassen.</translation>
    </message>
    <message>
        <source>A poll has no right answer.</source>
        <translation>Eine Umfrage hat keine richtige Antwort.</translation>
    </message>
    <message>
        <source>Two terms are the same. Change one of them.</source>
        <translation>Zwei Begriffe sind gleich. Bitte einen davon ändern.</translation>
    </message>
    <message>
        <source>Draft: type at least two options. Start each right one with *.</source>
        <translation>Entwurf: mindestens zwei Antworten eingeben. Jede richtige mit * beginnen.</translation>
    </message>
    <message>
        <source>Draft: tick the right options, with their boxes or Ctrl and their numbers.</source>
        <translation>Entwurf: die richtigen Antworten anhaken, per Kästchen oder mit Strg und ihren Nummern.</translation>
    </message>
    <message>
        <source>Draft: type at least two things to put in order.</source>
        <translation>Entwurf: mindestens zwei Dinge zum Sortieren eingeben.</translation>
    </message>
    <message>
        <source>Draft: type at least two pairs.</source>
        <translation>Entwurf: mindestens zwei Paare eingeben.</translation>
    </message>
    <message>
        <source>Draft: fill in both sides of each pair.</source>
        <translation>Entwurf: beide Seiten jedes Paars ausfüllen.</translation>
    </message>
    <message>
        <source>Draft: type the answer that you accept.</source>
        <translation>Entwurf: die gültige Antwort eingeben.</translation>
    </message>
    <message>
        <source>Draft: type the right number.</source>
        <translation>Entwurf: die richtige Zahl eingeben.</translation>
    </message>
    <message>
        <source>Draft: type at least two options to vote for.</source>
        <translation>Entwurf: mindestens zwei Antworten zur Abstimmung eingeben.</translation>
    </message>
    <message>
        <source>The stage shows %L1 options. Of these %L2, a game deals the right ones first.</source>
        <translation>Die Bühne zeigt %L1 Antworten. Von diesen %L2 nimmt ein Spiel zuerst die richtigen.</translation>
    </message>
    <message>
        <source>The stage shows %L1 options. Of these %L2, a game picks some at random.</source>
        <translation>Die Bühne zeigt %L1 Antworten. Aus diesen %L2 wählt ein Spiel zufällig aus.</translation>
    </message>
    <message>
        <source>The stage shows %L1 partners. Of these %L2, a game deals pairs first, then decoys.</source>
        <translation>Die Bühne zeigt %L1 Gegenstücke. Von diesen %L2 nimmt ein Spiel zuerst Paare, dann Ablenker.</translation>
    </message>
    <message>
        <source>The stage shows only the first %L1 of these %L2 options.</source>
        <translation>Die Bühne zeigt nur die ersten %L1 dieser %L2 Antworten.</translation>
    </message>
    <message>
        <source>Broken formula</source>
        <translation>Formelfehler</translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>&quot;%1&quot; is not a known encoding. Name one such as windows-1252.</source>
        <translation>„%1“ ist keine bekannte Kodierung. Bitte eine wie windows-1252 angeben.</translation>
    </message>
    <message>
        <source>The text is not valid %1. Name the file&apos;s encoding, such as windows-1252, or save it as UTF-8.</source>
        <translation>Der Text ist kein gültiges %1. Bitte die Kodierung der Datei angeben, etwa windows-1252, oder sie als UTF-8 speichern.</translation>
    </message>
    <message>
        <source>The file&apos;s encoding, %1, cannot hold the character &quot;%2&quot;. Remove the character, or export the bank to a new file.</source>
        <translation>Die Kodierung der Datei, %1, kennt das Zeichen „%2“ nicht. Bitte das Zeichen entfernen oder die Sammlung in eine neue Datei exportieren.</translation>
    </message>
</context>
<context>
    <name>Erasure</name>
    <message>
        <source>They stay on the list, so that you can delete them again.</source>
        <translation>Sie bleiben in der Liste, damit du das Löschen wiederholen kannst.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Hot Seat. Delete them with that version.</source>
        <translation>%1 wurde mit einem neueren Hot Seat gespeichert. Lösche sie mit jener Version.</translation>
    </message>
    <message>
        <source>%1 is in use by a game or a classroom. Close that first.</source>
        <translation>%1 wird gerade von einem Spiel oder im Unterricht benutzt. Beende das zuerst.</translation>
    </message>
    <message>
        <source>%1 cannot be changed. Check that the folder is not read-only.</source>
        <translation>%1 lässt sich nicht ändern. Prüfe, ob der Ordner schreibgeschützt ist.</translation>
    </message>
    <message>
        <source>Another pupil is called %1 too, so that name was left under Players and in the hall of fame. Remove it there if you wish.</source>
        <translation>Noch jemand heißt %1, darum blieb der Name unter „Spieler“ und in der Bestenliste. Entferne ihn dort bei Bedarf.</translation>
    </message>
    <message>
        <source>%1 still refers to them. Delete it if you do not need it.</source>
        <translation>%1 verweist noch auf sie. Lösche die Datei, wenn du sie nicht brauchst.</translation>
    </message>
    <message>
        <source>%1 could not be read. Check that you may open it.</source>
        <translation>%1 ließ sich nicht lesen. Prüfe, ob du die Datei öffnen darfst.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>A bank&apos;s title, as &quot;hotseat-cli banks&quot; gives it.</source>
        <translation>Der Titel einer Sammlung, wie ihn „hotseat-cli banks“ ausgibt.</translation>
    </message>
    <message>
        <source>%1 has no bank titled &quot;%2&quot;. &quot;hotseat-cli banks&quot; lists the titles.</source>
        <translation>%1 enthält keine Sammlung mit dem Titel „%2“. „hotseat-cli banks“ listet die Titel auf.</translation>
    </message>
    <message>
        <source>%1 has several banks titled &quot;%2&quot;. Give each its own title under Manage Questions.</source>
        <translation>%1 enthält mehrere Sammlungen mit dem Titel „%2“. Bitte jeder unter „Fragen verwalten“ einen eigenen Titel geben.</translation>
    </message>
    <message>
        <source>Write a bank of the library to a file.</source>
        <translation>Eine Sammlung der Bibliothek in eine Datei schreiben.</translation>
    </message>
</context>
<context>
    <name>ExportChooser</name>
    <message>
        <source>Hot Seat bank, with pictures</source>
        <translation>Sammlung für Hot Seat, mit Bildern</translation>
    </message>
    <message>
        <source>Export the questions</source>
        <translation>Fragen exportieren</translation>
    </message>
</context>
<context>
    <name>FileLoader</name>
    <message>
        <source>This is a folder. Choose a file in it.</source>
        <translation>Das ist ein Ordner. Bitte eine Datei darin wählen.</translation>
    </message>
    <message>
        <source>The file could not be read (%1). Check its name and that you may open it.</source>
        <translation>Die Datei konnte nicht gelesen werden (%1). Bitte Namen und Zugriffsrechte prüfen.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>%1 could not be saved (%2) and was left as it was. Check that the disk has room and that the folder is not read-only.</source>
        <translation>%1 konnte nicht gespeichert werden (%2) und bleibt unverändert. Bitte prüfen, ob Speicherplatz frei und der Ordner beschreibbar ist.</translation>
    </message>
    <message>
        <source>%1 could not be read (%2). Check that it is still there and that you may open it.</source>
        <translation>%1 konnte nicht gelesen werden (%2). Bitte prüfen, ob die Datei noch vorhanden ist und geöffnet werden darf.</translation>
    </message>
</context>
<context>
    <name>FolderHolds</name>
    <message>
        <source>Another copy of Hot Seat is moving or restoring %1. Try again when it is done.</source>
        <translation>Ein anderes Hot Seat verschiebt %1 gerade oder stellt es wieder her. Bitte danach erneut versuchen.</translation>
    </message>
    <message>
        <source>Another copy of Hot Seat, on the computer %1, is using %2. Close it, and try again.</source>
        <translation>Ein anderes Hot Seat auf dem Computer %1 nutzt %2. Bitte es schließen und erneut versuchen.</translation>
    </message>
    <message>
        <source>A game is using %1. End it first; if its computer has crashed, take it over under Unfinished games.</source>
        <translation>Ein Spiel nutzt %1. Bitte es erst beenden; ist sein Computer abgestürzt, unter „Offene Spiele“ übernehmen.</translation>
    </message>
</context>
<context>
    <name>FollowedQuiz</name>
    <message>
        <source>The questions are as the quiz last saw them. %1</source>
        <translation>Die Fragen sind auf dem Stand, den das Quiz zuletzt sah. %1</translation>
    </message>
    <message>
        <source>Question %L1: %2</source>
        <translation>Frage %L1: %2</translation>
    </message>
    <message>
        <source>It is no longer in a bank. The quiz plays its own copy.</source>
        <translation>Sie steht in keiner Sammlung mehr. Das Quiz spielt seine eigene Kopie.</translation>
    </message>
    <message>
        <source>It is a draft in its bank. The quiz plays it as it was before.</source>
        <translation>Sie ist in ihrer Sammlung ein Entwurf. Das Quiz spielt die frühere Fassung.</translation>
    </message>
    <message>
        <source>It is now the same as an earlier question, and is left out.</source>
        <translation>Sie gleicht jetzt einer früheren Frage und wird ausgelassen.</translation>
    </message>
</context>
<context>
    <name>FormulaDialog</name>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Preview of the formula</source>
        <translation>Vorschau der Formel</translation>
    </message>
    <message>
        <source>&amp;Formula: pick its parts below, or type LaTeX. Tab goes to the next □.</source>
        <translation>&amp;Formel: unten Bausteine wählen oder LaTeX tippen. Tab springt zum nächsten □.</translation>
    </message>
    <message>
        <source>Formula in LaTeX</source>
        <translation>Formel in LaTeX</translation>
    </message>
    <message>
        <source>Parts of a formula</source>
        <translation>Bausteine einer Formel</translation>
    </message>
</context>
<context>
    <name>FormulaPalette</name>
    <message>
        <source>Fractions and roots</source>
        <translation>Brüche und Wurzeln</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Chemistry</source>
        <translation>Chemie</translation>
    </message>
    <message>
        <source>Fraction</source>
        <translation>Bruch</translation>
    </message>
    <message>
        <source>Mixed number</source>
        <translation>Gemischte Zahl</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Potenz</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>Square root</source>
        <translation>Quadratwurzel</translation>
    </message>
    <message>
        <source>Other root</source>
        <translation>n-te Wurzel</translation>
    </message>
    <message>
        <source>Brackets that grow</source>
        <translation>Mitwachsende Klammern</translation>
    </message>
    <message>
        <source>Absolute value</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Times a power of ten</source>
        <translation>Mal Zehnerpotenz</translation>
    </message>
    <message>
        <source>Bar above</source>
        <translation>Überstrich</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>Vektor</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>Sinus</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Kosinus</translation>
    </message>
    <message>
        <source>Tangent</source>
        <translation>Tangens</translation>
    </message>
    <message>
        <source>Logarithm</source>
        <translation>Logarithmus</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Grenzwert</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Integral</source>
        <translation>Integral</translation>
    </message>
    <message>
        <source>Column vector</source>
        <translation>Spaltenvektor</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>System of equations</source>
        <translation>Gleichungssystem</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Mal</translation>
    </message>
    <message>
        <source>Multiplication dot</source>
        <translation>Malpunkt</translation>
    </message>
    <message>
        <source>Divided by</source>
        <translation>Geteilt durch</translation>
    </message>
    <message>
        <source>Plus or minus</source>
        <translation>Plus oder minus</translation>
    </message>
    <message>
        <source>Not equal to</source>
        <translation>Ungleich</translation>
    </message>
    <message>
        <source>About equal to</source>
        <translation>Ungefähr gleich</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Kleiner oder gleich</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Größer oder gleich</translation>
    </message>
    <message>
        <source>Identical to</source>
        <translation>Identisch mit</translation>
    </message>
    <message>
        <source>Proportional to</source>
        <translation>Proportional zu</translation>
    </message>
    <message>
        <source>Per cent</source>
        <translation>Prozent</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>Dezimalkomma</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>Infinity</source>
        <translation>Unendlich</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>Perpendicular to</source>
        <translation>Senkrecht zu</translation>
    </message>
    <message>
        <source>Parallel to</source>
        <translation>Parallel zu</translation>
    </message>
    <message>
        <source>Congruent to</source>
        <translation>Kongruent zu</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Pfeil</translation>
    </message>
    <message>
        <source>Implies</source>
        <translation>Daraus folgt</translation>
    </message>
    <message>
        <source>Equivalent to</source>
        <translation>Äquivalent zu</translation>
    </message>
    <message>
        <source>Element of</source>
        <translation>Element von</translation>
    </message>
    <message>
        <source>Not an element of</source>
        <translation>Kein Element von</translation>
    </message>
    <message>
        <source>Subset of</source>
        <translation>Teilmenge von</translation>
    </message>
    <message>
        <source>Union</source>
        <translation>Vereinigung</translation>
    </message>
    <message>
        <source>Intersection</source>
        <translation>Schnittmenge</translation>
    </message>
    <message>
        <source>Empty set</source>
        <translation>Leere Menge</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Natural numbers</source>
        <translation>Natürliche Zahlen</translation>
    </message>
    <message>
        <source>Integers</source>
        <translation>Ganze Zahlen</translation>
    </message>
    <message>
        <source>Rational numbers</source>
        <translation>Rationale Zahlen</translation>
    </message>
    <message>
        <source>Real numbers</source>
        <translation>Reelle Zahlen</translation>
    </message>
    <message>
        <source>Substance: type it as H2O</source>
        <translation>Stoff: als H2O eingeben</translation>
    </message>
    <message>
        <source>Ion: type its charge as 2+</source>
        <translation>Ion: Ladung als 2+ eingeben</translation>
    </message>
    <message>
        <source>Isotope</source>
        <translation>Isotop</translation>
    </message>
    <message>
        <source>State: s, l, g or aq</source>
        <translation>Zustand: s, l, g oder aq</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>Reaktion</translation>
    </message>
    <message>
        <source>Equilibrium</source>
        <translation>Gleichgewicht</translation>
    </message>
    <message>
        <source>Reaction with a condition</source>
        <translation>Reaktion mit Bedingung</translation>
    </message>
    <message>
        <source>Gas that escapes</source>
        <translation>Entweichendes Gas</translation>
    </message>
    <message>
        <source>Precipitate</source>
        <translation>Niederschlag</translation>
    </message>
    <message>
        <source>Double bond</source>
        <translation>Doppelbindung</translation>
    </message>
    <message>
        <source>Quantity with a unit: type it as 9.81 m/s2</source>
        <translation>Größe mit Einheit: als 9.81 m/s2 eingeben</translation>
    </message>
</context>
<context>
    <name>Friends</name>
    <message>
        <source>Professor Quill</source>
        <translation>Professor Federkiel</translation>
    </message>
    <message>
        <source>Doctor Nova</source>
        <translation>Doktor Nova</translation>
    </message>
    <message>
        <source>Captain Fern</source>
        <translation>Käpt’n Fernweh</translation>
    </message>
    <message>
        <source>Coach Tempo</source>
        <translation>Coach Wirbel</translation>
    </message>
    <message>
        <source>A real friend</source>
        <translation>Ein echter Freund</translation>
    </message>
    <message>
        <source>History, books and words</source>
        <translation>Geschichte, Bücher und Sprache</translation>
    </message>
    <message>
        <source>Science, space and numbers</source>
        <translation>Wissenschaft, Weltall und Zahlen</translation>
    </message>
    <message>
        <source>Places, nature and food</source>
        <translation>Länder, Natur und Essen</translation>
    </message>
    <message>
        <source>Sport, music and art</source>
        <translation>Sport, Musik und Kunst</translation>
    </message>
    <message>
        <source>30 seconds to ask anyone</source>
        <translation>30 Sekunden: Frag, wen du willst</translation>
    </message>
    <message>
        <source>histor literat myth language grammar religio english</source>
        <extracomment>Beginnings of category names, in lower case, that this friend knows about. Translate them as teachers would name subjects.</extracomment>
        <translation>geschicht histor literat bücher myth sagen märchen sprach fremdsprach grammati rechtschreib religio ethik deutsch englisch französisch spanisch latein</translation>
    </message>
    <message>
        <source>scien space number math technolog physic chemi comput astronom</source>
        <extracomment>Beginnings of category names; see above.</extracomment>
        <translation>wissenschaft naturwiss weltall weltraum raumfahrt zahl mathe rechnen techn physik chemi computer informatik astronom</translation>
    </message>
    <message>
        <source>geograph natur food animal biolog travel</source>
        <extracomment>Beginnings of category names; see above.</extracomment>
        <translation>geograf geograph erdkunde länder natur essen ernährung tier pflanz biolog reise sachkunde sachunterricht</translation>
    </message>
    <message>
        <source>“My books are silent on this. I can only guess: %1.”</source>
        <translation>„Dazu schweigen meine Bücher. Ich kann nur raten: %1.“</translation>
    </message>
    <message>
        <source>“If memory serves, it’s %1. It doesn’t always serve.”</source>
        <translation>„Wenn mich mein Gedächtnis nicht trügt: %1. Bisweilen trügt es.“</translation>
    </message>
    <message>
        <source>“My dear, I have lectured on this. It is %1.”</source>
        <translation>„Aber ich bitte dich, darüber habe ich doziert! Es ist %1.“</translation>
    </message>
    <message>
        <source>“No data at all, sorry. A pure guess: %1.”</source>
        <translation>„Keinerlei Daten, tut mir leid. Rein geraten: %1.“</translation>
    </message>
    <message>
        <source>“The evidence points to %1, but I’d want to run it again.”</source>
        <translation>„Die Daten sprechen für %1, aber ich würde gern nachmessen.“</translation>
    </message>
    <message>
        <source>“It’s %1. I’d bet my laboratory on it.”</source>
        <translation>„Es ist %1. Darauf verwette ich mein Labor.“</translation>
    </message>
    <message>
        <source>“I’m off the map here. I’m guessing %1.”</source>
        <translation>„Hier endet meine Seekarte. Ich tippe auf %1.“</translation>
    </message>
    <message>
        <source>“My compass says %1, though it has been wrong before.”</source>
        <translation>„Mein Kompass zeigt auf %1, aber der lag auch schon daneben.“</translation>
    </message>
    <message>
        <source>“Seen it with my own eyes! Full sail for %1.”</source>
        <translation>„Mit eigenen Augen gesehen! Volle Fahrt auf %1.“</translation>
    </message>
    <message>
        <source>“Not my game, champ. Wild shot: %1.”</source>
        <translation>„Nicht meine Disziplin, Champ. Schuss ins Blaue: %1.“</translation>
    </message>
    <message>
        <source>“I like %1, but it could go either way.”</source>
        <translation>„Mein Favorit ist %1, aber das Spiel ist noch offen.“</translation>
    </message>
    <message>
        <source>“Open goal! It’s %1, no doubt about it.”</source>
        <translation>„Elfmeter ohne Torwart! Ganz klar %1.“</translation>
    </message>
    <message>
        <source>sport music art film televis entertain game</source>
        <extracomment>Beginnings of category names; see above.</extracomment>
        <translation>sport fußball musik kunst film kino unterhaltung spiel fernseh</translation>
    </message>
</context>
<context>
    <name>GameLog</name>
    <message>
        <source>%1 is damaged at line %2, and was left as it is. Put back a copy of it, if you have one.</source>
        <translation>%1 ist in Zeile %2 beschädigt und bleibt unverändert. Bitte durch eine Kopie ersetzen, falls vorhanden.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Hot Seat. Install the newest version to open it.</source>
        <translation>%1 stammt aus einer neueren Version von Hot Seat. Zum Öffnen bitte die neueste Version installieren.</translation>
    </message>
</context>
<context>
    <name>GameStore</name>
    <message>
        <source>%1 could not be read (%2). Check that it is still there and that you may open it.</source>
        <translation>%1 konnte nicht gelesen werden (%2). Bitte prüfen, ob die Datei noch vorhanden ist und geöffnet werden darf.</translation>
    </message>
    <message>
        <source>%1 could not be renamed. Check that the folder is not read-only.</source>
        <translation>%1 konnte nicht umbenannt werden. Bitte prüfen, ob der Ordner schreibgeschützt ist.</translation>
    </message>
    <message>
        <source>The change could not be saved in %1. Check that the disk has room and that the folder is not read-only.</source>
        <translation>Die Änderung konnte nicht in %1 gespeichert werden. Bitte prüfen, ob Speicherplatz frei und der Ordner beschreibbar ist.</translation>
    </message>
    <message>
        <source>%1 is in use by another copy of Hot Seat. Leave the game there first.</source>
        <translation>%1 wird von einer anderen Instanz von Hot Seat verwendet. Bitte zuerst dort das Spiel verlassen.</translation>
    </message>
    <message>
        <source>%1 cannot be changed. Check that the disk has room and that the folder is not read-only.</source>
        <translation>%1 lässt sich nicht ändern. Bitte prüfen, ob Speicherplatz frei und der Ordner beschreibbar ist.</translation>
    </message>
</context>
<context>
    <name>Gathering</name>
    <message>
        <source>A party needs at least two players.</source>
        <translation>Eine Party braucht mindestens zwei.</translation>
    </message>
    <message>
        <source>Somebody has to join first.</source>
        <translation>Erst muss jemand beitreten.</translation>
    </message>
</context>
<context>
    <name>GatheringPage</name>
    <message>
        <source>Who’s playing?</source>
        <translation>Wer spielt mit?</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Offene Spiele</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Spiel starten</translation>
    </message>
</context>
<context>
    <name>Gift</name>
    <message>
        <source>&quot;%1&quot; has no } after its answers, so it was left out. Add one.</source>
        <translation>Bei „%1“ fehlt die } nach den Antworten; die Frage wurde ausgelassen. Bitte die Klammer ergänzen.</translation>
    </message>
    <message>
        <source>Moodle GIFT</source>
        <translation>Moodle GIFT</translation>
    </message>
    <message>
        <source>As GIFT the bank would be larger than %1 MiB, and could not be read again. Export it as Moodle XML.</source>
        <translation>Als GIFT wäre die Sammlung größer als %1 MiB und ließe sich nicht wieder einlesen. Bitte als Moodle XML exportieren.</translation>
    </message>
</context>
<context>
    <name>GradeTables</name>
    <message>
        <source>Gradebook %1</source>
        <translation>Notenbuch %1</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Ohne Klasse</translation>
    </message>
    <message>
        <source>%1 (archived)</source>
        <translation>%1 (archiviert)</translation>
    </message>
    <message>
        <source>%1 (guest)</source>
        <translation>%1 (Gast)</translation>
    </message>
    <message>
        <source>%1 (now in %2)</source>
        <extracomment>A pupil, and the class that they have moved to.</extracomment>
        <translation>%1 (jetzt in %2)</translation>
    </message>
    <message>
        <source>No topic</source>
        <translation>Ohne Thema</translation>
    </message>
    <message>
        <source>missing</source>
        <extracomment>In a narrow cell: homework that was not handed in.</extracomment>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>Not in the class that day</source>
        <translation>An dem Tag nicht in der Klasse</translation>
    </message>
    <message>
        <source>Not handed in</source>
        <translation>Nicht abgegeben</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Abwesend</translation>
    </message>
    <message>
        <source>No marks of their own</source>
        <translation>Keine eigenen Ergebnisse</translation>
    </message>
    <message>
        <source>%1: %L2 of %L3 right</source>
        <translation>%1: %L2 von %L3 richtig</translation>
    </message>
    <message>
        <source>%1 (homework)</source>
        <translation>%1 (Hausaufgabe)</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Noten</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Absences</source>
        <extracomment>How many lessons a pupil was away for.</extracomment>
        <translation>Gefehlt</translation>
    </message>
    <message>
        <source>Class average</source>
        <translation>Klassenschnitt</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Stunde</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Lernende</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>How many questions the class got wrong.</extracomment>
        <translation>Verfehlt</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>stabil</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Themen</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Trend</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Weakest topics</source>
        <translation>Schwächste Themen</translation>
    </message>
    <message numerus="yes">
        <source>Average %1 in %Ln lesson(s).</source>
        <translation>
            <numerusform>Schnitt %1 in %Ln Stunde.</numerusform>
            <numerusform>Schnitt %1 in %Ln Stunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>No marks in these dates.</source>
        <translation>Keine Noten in diesem Zeitraum.</translation>
    </message>
    <message numerus="yes">
        <source>Absent %Ln time(s).</source>
        <translation>
            <numerusform>%Ln-mal gefehlt.</numerusform>
            <numerusform>%Ln-mal gefehlt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Who needs help</source>
        <translation>Wer Hilfe braucht</translation>
    </message>
    <message numerus="yes">
        <source>%1 right in %Ln lesson(s).</source>
        <translation>
            <numerusform>%1 richtig in %Ln Stunde.</numerusform>
            <numerusform>%1 richtig in %Ln Stunden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Up %Ln point(s) from the earlier half to the later.</source>
        <translation>
            <numerusform>Von der ersten zur zweiten Hälfte um %Ln Punkt gestiegen.</numerusform>
            <numerusform>Von der ersten zur zweiten Hälfte um %Ln Punkte gestiegen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Down %Ln point(s) from the earlier half to the later.</source>
        <translation>
            <numerusform>Von der ersten zur zweiten Hälfte um %Ln Punkt gefallen.</numerusform>
            <numerusform>Von der ersten zur zweiten Hälfte um %Ln Punkte gefallen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GradebookPage</name>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Take in &amp;homework…</source>
        <translation>&amp;Abgaben einsammeln…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Reading the lessons…</source>
        <translation>Stunden werden gelesen…</translation>
    </message>
    <message>
        <source>Reading the lessons</source>
        <translation>Stunden werden gelesen</translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation>A&amp;bbrechen</translation>
    </message>
    <message>
        <source>Class average</source>
        <translation>Klassenschnitt</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>Took part</source>
        <translation>Teilgenommen</translation>
    </message>
    <message>
        <source>Weakest topic</source>
        <translation>Schwächstes Thema</translation>
    </message>
    <message>
        <source>Gradebook</source>
        <translation>Notenbuch</translation>
    </message>
    <message>
        <source>&amp;Marks</source>
        <translation>&amp;Noten</translation>
    </message>
    <message>
        <source>Marks by pupil and lesson</source>
        <translation>Noten nach Lernenden und Stunden</translation>
    </message>
    <message>
        <source>Click a name or a lesson to open it. Absences never lower an average.</source>
        <translation>Klicke auf einen Namen oder eine Stunde. Fehlen senkt den Schnitt nie.</translation>
    </message>
    <message>
        <source>Order of the pupils</source>
        <translation>Reihenfolge der Lernenden</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Nach Name</translation>
    </message>
    <message>
        <source>Lowest average first</source>
        <translation>Schnitt aufsteigend</translation>
    </message>
    <message>
        <source>Highest average first</source>
        <translation>Schnitt absteigend</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Lernende</translation>
    </message>
    <message>
        <source>&amp;Pupils</source>
        <translation>&amp;Lernende</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Themen</translation>
    </message>
    <message>
        <source>&amp;Topics</source>
        <translation>&amp;Themen</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Stunden</translation>
    </message>
    <message>
        <source>&amp;Open the report</source>
        <translation>Be&amp;richt öffnen</translation>
    </message>
    <message>
        <source>&amp;Delete all pupils&apos; data…</source>
        <translation>Alle S&amp;chülerdaten löschen…</translation>
    </message>
</context>
<context>
    <name>GuideWriter</name>
    <message>
        <source>Every seat is taken.</source>
        <translation>Alle Plätze sind besetzt.</translation>
    </message>
    <message>
        <source>Join on a gamepad:</source>
        <translation>Per Gamepad beitreten:</translation>
    </message>
    <message>
        <source>Join on a buzzer:</source>
        <translation>Per Buzzer beitreten:</translation>
    </message>
    <message>
        <source>Plug in gamepads or buzzers at any time.</source>
        <translation>Gamepads oder Buzzer jederzeit anschließen.</translation>
    </message>
    <message>
        <source>Or pick five keys, and press one:</source>
        <translation>Oder fünf Tasten wählen, eine drücken:</translation>
    </message>
    <message>
        <source>Number pad</source>
        <translation>Ziffernblock</translation>
    </message>
    <message>
        <source>Next figure</source>
        <translation>Nächste Figur</translation>
    </message>
    <message>
        <source>Next colour</source>
        <translation>Nächste Farbe</translation>
    </message>
    <message>
        <source>Next name</source>
        <translation>Nächster Name</translation>
    </message>
    <message>
        <source>Twice to leave</source>
        <translation>Zweimal: gehen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Twice to start</source>
        <translation>Zweimal: starten</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>In the game, answer:</source>
        <translation>Im Spiel antworten:</translation>
    </message>
    <message>
        <source>unplugged</source>
        <translation>getrennt</translation>
    </message>
    <message>
        <source>gamepad</source>
        <translation>Gamepad</translation>
    </message>
    <message>
        <source>buzzer %L1</source>
        <translation>Buzzer %L1</translation>
    </message>
    <message>
        <source>at the computer</source>
        <translation>am Computer</translation>
    </message>
    <message>
        <source>number pad</source>
        <translation>Ziffernblock</translation>
    </message>
    <message>
        <source>%1 is unplugged</source>
        <translation>%1: Verbindung getrennt</translation>
    </message>
    <message>
        <source>Press in order.</source>
        <translation>Der Reihe nach drücken.</translation>
    </message>
    <message>
        <source>Twice to start again</source>
        <translation>Zweimal: von vorn</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Twice when done</source>
        <translation>Zweimal: fertig</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Twice to sit this one out</source>
        <translation>Zweimal: aussetzen</translation>
    </message>
    <message>
        <source>Where two buttons touch, press one and then the other.</source>
        <translation>Wo sich zwei Tasten berühren, erst die eine, dann die andere drücken.</translation>
    </message>
    <message>
        <source>Final answer</source>
        <translation>Einloggen</translation>
    </message>
    <message>
        <source>Final answer, lifelines and more</source>
        <translation>Einloggen, Joker und mehr</translation>
    </message>
    <message>
        <source>The same button again is final.</source>
        <translation>Dieselbe Taste noch mal loggt ein.</translation>
    </message>
    <message>
        <source>Lifelines and more</source>
        <translation>Joker und mehr</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Hold to pause</source>
        <translation>Halten für Pause</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Choose; again is final</source>
        <translation>Wählen; noch mal loggt ein</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>%1: twice, once you have answered</source>
        <extracomment>%1 is what two presses of a button do, such as &quot;Stop waiting&quot;.</extracomment>
        <translation>%1: zweimal, sobald du geantwortet hast</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
</context>
<context>
    <name>HallOfFame</name>
    <message>
        <source>%1 is over 1 MB, too large for a hall of fame. Move it away to start a new list.</source>
        <translation>%1 ist mit über 1 MB zu groß für eine Bestenliste. Für eine neue Liste bitte die Datei verschieben.</translation>
    </message>
    <message>
        <source>%1 could not be read (%2) and was left as it is. Check its permissions.</source>
        <translation>%1 konnte nicht gelesen werden (%2) und bleibt unverändert. Bitte die Zugriffsrechte prüfen.</translation>
    </message>
    <message>
        <source>%1 is being written by another copy of Hot Seat. Try again.</source>
        <translation>%1 wird gerade von einer anderen Instanz von Hot Seat geschrieben. Bitte erneut versuchen.</translation>
    </message>
    <message>
        <source>%1 could not be saved and was left as it was. Check that the disk has room and that the folder is not read-only.</source>
        <translation>%1 konnte nicht gespeichert werden und bleibt unverändert. Bitte prüfen, ob Speicherplatz frei und der Ordner beschreibbar ist.</translation>
    </message>
</context>
<context>
    <name>HandInCommand</name>
    <message>
        <source>Text with result codes, and the homework file if it was not set here.</source>
        <translation>Text mit Ergebniscodes, dazu die Hausaufgabendatei, falls sie nicht hier erstellt wurde.</translation>
    </message>
    <message>
        <source>The class that has the homework file.</source>
        <translation>Die Klasse, die die Hausaufgabendatei hat.</translation>
    </message>
    <message>
        <source>Whose result it is. May be repeated.</source>
        <translation>Wessen Ergebnis es ist. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>There is no class &quot;%1&quot;. Add it under Classes, or leave out --class.</source>
        <translation>Es gibt keine Klasse „%1“. Lege sie unter „Klassen“ an oder lass --class weg.</translation>
    </message>
    <message>
        <source>--pupil &quot;%1&quot; does not name a result and one pupil of its class.</source>
        <translation>--pupil &quot;%1&quot; nennt nicht ein Ergebnis und genau eine Person aus dessen Klasse.</translation>
    </message>
    <message>
        <source>Say whose it is with --pupil &quot;%1=NAME&quot;.</source>
        <translation>Gib mit --pupil &quot;%1=NAME&quot; an, wem es gehört.</translation>
    </message>
    <message>
        <source>Mark pupils&apos; homework results, and record them.</source>
        <translation>Hausaufgabenergebnisse auswerten und eintragen.</translation>
    </message>
</context>
<context>
    <name>HandInDialog</name>
    <message>
        <source>Take in homework</source>
        <translation>Abgaben einsammeln</translation>
    </message>
    <message>
        <source>Result codes</source>
        <translation>Ergebniscodes</translation>
    </message>
    <message>
        <source>Paste result codes here, as many as you like. Any text around them is fine.</source>
        <translation>Füge hier beliebig viele Ergebniscodes ein. Text drumherum stört nicht.</translation>
    </message>
    <message>
        <source>Add &amp;files…</source>
        <translation>&amp;Dateien hinzufügen…</translation>
    </message>
    <message>
        <source>Clea&amp;r</source>
        <translation>&amp;Leeren</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>&amp;Add to gradebook</source>
        <translation>&amp;Ins Notenbuch</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>That is the &amp;pupil</source>
        <translation>&amp;Zuordnen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>HandIns</name>
    <message>
        <source>There is no result code in it. A code begins with HS1.</source>
        <translation>Darin steht kein Ergebniscode. Ein Code beginnt mit HS1.</translation>
    </message>
    <message>
        <source>It could not be read (%1). Check that it is a file, and still there.</source>
        <translation>Nicht lesbar (%1). Prüfe, ob es eine Datei ist und sie noch da ist.</translation>
    </message>
    <message>
        <source>It is too large to be a result or a homework.</source>
        <translation>Zu groß für ein Ergebnis oder eine Hausaufgabe.</translation>
    </message>
    <message>
        <source>Its homework must first be added to the gradebook.</source>
        <translation>Die Hausaufgabe dazu muss erst ins Notenbuch.</translation>
    </message>
    <message>
        <source>Its homework was not set here. Add the homework file itself, as the class got it.</source>
        <translation>Die Hausaufgabe dazu wurde nicht hier erstellt. Füge die Datei hinzu, wie die Klasse sie bekam.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Is this %1?</source>
        <translation>Ist das %1?</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>Wer ist das?</translation>
    </message>
    <message>
        <source>In the gradebook</source>
        <translation>Im Notenbuch</translation>
    </message>
    <message>
        <source>A second hand-in. Only the first counts.</source>
        <translation>Zweite Abgabe. Nur die erste zählt.</translation>
    </message>
</context>
<context>
    <name>HelpSheets</name>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Choose an answer; the arrow keys work too</source>
        <translation>Antwort wählen, auch mit den Pfeiltasten</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Lock in, confirm, or go on</source>
        <translation>Einloggen, bestätigen oder weiter</translation>
    </message>
    <message>
        <source>50:50, Ask the audience, Phone a friend</source>
        <translation>50:50, Publikumsjoker, Telefonjoker</translation>
    </message>
    <message>
        <source>Switch the question, Double dip (in your own rules)</source>
        <translation>Tauschjoker, Doppelchance (bei eigenen Regeln)</translation>
    </message>
    <message>
        <source>Walk away with your purse</source>
        <translation>Mit deinem Gewinn aussteigen</translation>
    </message>
    <message>
        <source>Open the article that the audience quotes</source>
        <translation>Den Artikel öffnen, den das Publikum zitiert</translation>
    </message>
    <message>
        <source>The host’s window, in the classroom</source>
        <translation>Das Moderationsfenster im Unterricht</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Cancel, or pause</source>
        <translation>Abbrechen oder pausieren</translation>
    </message>
    <message>
        <source>Any key</source>
        <translation>Jede Taste</translation>
    </message>
    <message>
        <source>Skip a wait</source>
        <translation>Wartezeit überspringen</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>This list</source>
        <translation>Diese Liste</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1 (LGPL 3).</source>
        <translation>Freie Software unter der MIT-Lizenz, erstellt mit Qt %1 (LGPL 3).</translation>
    </message>
    <message>
        <source>The built-in questions and the translations were written by an AI model.</source>
        <translation>Die mitgelieferten Fragen und die Übersetzungen stammen von einem KI-Modell.</translation>
    </message>
    <message>
        <source>Problems in this bank</source>
        <translation>Probleme in dieser Sammlung</translation>
    </message>
    <message>
        <source>The other questions play as usual.</source>
        <translation>Die übrigen Fragen sind wie gewohnt spielbar.</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Strg+Z</translation>
    </message>
    <message>
        <source>Strike the question, and undo, in the classroom</source>
        <translation>Frage streichen und rückgängig machen, im Unterricht</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Rücktaste</translation>
    </message>
    <message>
        <source>Take back the last choice of an order or a match</source>
        <translation>Letzte Wahl beim Sortieren oder Zuordnen zurücknehmen</translation>
    </message>
    <message>
        <source>Play the question’s sound again; sound on or off</source>
        <translation>Ton der Frage wiederholen; Ton an oder aus</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <translation>Strg</translation>
    </message>
    <message>
        <source>Hold it with any of these keys while you type an answer</source>
        <translation>Beim Tippen einer Antwort zu diesen Tasten gedrückt halten</translation>
    </message>
    <message>
        <source>Show the answer without waiting for the others, or go on</source>
        <translation>Antwort zeigen, ohne auf die anderen zu warten, oder weiter</translation>
    </message>
    <message>
        <source>Strike the question, and undo</source>
        <translation>Frage streichen und rückgängig machen</translation>
    </message>
    <message>
        <source>The maps are made with Natural Earth, which is in the public domain.</source>
        <translation>Die Karten wurden mit Natural Earth erstellt, das gemeinfrei ist.</translation>
    </message>
    <message>
        <source>All libraries, their licences and their source: %1</source>
        <translation>Alle Bibliotheken, ihre Lizenzen und ihr Quelltext: %1</translation>
    </message>
    <message>
        <source>On the welcome, list the bank’s problems</source>
        <translation>Bei der Begrüßung: Probleme der Sammlung zeigen</translation>
    </message>
</context>
<context>
    <name>HomeButtons</name>
    <message>
        <source>Let&apos;s go!</source>
        <translation>Los geht’s!</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Antwort zeigen</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Weiter mit %1</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Zum Ergebnis</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Stop waiting</source>
        <translation>Nicht mehr warten</translation>
    </message>
    <message>
        <source>Sit this one out</source>
        <translation>Aussetzen</translation>
    </message>
    <message>
        <source>Show the votes</source>
        <translation>Stimmen zeigen</translation>
    </message>
    <message>
        <source>Walk away</source>
        <translation>Aussteigen</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Hang up</source>
        <translation>Auflegen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Final answer</source>
        <translation>Einloggen</translation>
    </message>
    <message>
        <source>Hurry the others</source>
        <translation>Die anderen antreiben</translation>
    </message>
</context>
<context>
    <name>HomeScreenWriter</name>
    <message>
        <source>You win!</source>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>Place %L1 of %L2</source>
        <translation>Platz %L1 von %L2</translation>
    </message>
    <message>
        <source>Everybody&apos;s in: start!</source>
        <translation>Alle da: los!</translation>
    </message>
    <message>
        <source>Waiting for more players…</source>
        <translation>Warten auf weitere Spieler…</translation>
    </message>
    <message>
        <source>Get ready to play along…</source>
        <translation>Gleich kannst du mitraten…</translation>
    </message>
    <message>
        <source>Get ready…</source>
        <translation>Mach dich bereit…</translation>
    </message>
    <message>
        <source>Tie-break</source>
        <translation>Stechen</translation>
    </message>
    <message>
        <source>The leaders are level. Watch the big screen!</source>
        <translation>Gleichstand an der Spitze. Schau auf den großen Bildschirm!</translation>
    </message>
    <message>
        <source>You win the tie-break!</source>
        <translation>Du gewinnst das Stechen!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Diesmal nicht.</translation>
    </message>
    <message>
        <source>You had %L1 of %L2 right.</source>
        <translation>Du hattest %L1 von %L2 richtig.</translation>
    </message>
    <message>
        <source>A point for your side score.</source>
        <translation>Ein Punkt fürs Mitraten.</translation>
    </message>
    <message>
        <source>You leave with %1.</source>
        <translation>Du nimmst %1 mit.</translation>
    </message>
    <message>
        <source>Not that one. You have one more try.</source>
        <translation>Die war es nicht. Du hast noch einen Versuch.</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>Du bist dran!</translation>
    </message>
    <message>
        <source>Walk away with %1?</source>
        <translation>Mit %1 aussteigen?</translation>
    </message>
    <message>
        <source>Whom do you call?</source>
        <translation>Wen rufst du an?</translation>
    </message>
    <message>
        <source>Call or ask anyone you like.</source>
        <translation>Ruf an oder frag, wen du willst.</translation>
    </message>
    <message>
        <source>The audience is voting…</source>
        <translation>Das Publikum stimmt ab…</translation>
    </message>
    <message>
        <source>You fall to %1.</source>
        <translation>Du fällst auf %1.</translation>
    </message>
    <message>
        <source>You stay on %1.</source>
        <translation>Du bleibst bei %1.</translation>
    </message>
    <message>
        <source>You climb to %1, and it is safe.</source>
        <translation>Du steigst auf %1, und das ist sicher.</translation>
    </message>
    <message>
        <source>You climb to %1.</source>
        <translation>Du steigst auf %1.</translation>
    </message>
</context>
<context>
    <name>HomeWindow</name>
    <message>
        <source>Classroom – Hot Seat</source>
        <translation>Unterricht – Hot Seat</translation>
    </message>
    <message>
        <source>Hot Seat</source>
        <translation>Hot Seat</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Ctrl+1</source>
        <translation>Ctrl+1</translation>
    </message>
    <message>
        <source>Quizzes</source>
        <translation>Quizze</translation>
    </message>
    <message>
        <source>Ctrl+2</source>
        <translation>Ctrl+2</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Ctrl+3</source>
        <translation>Ctrl+3</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Ctrl+4</source>
        <translation>Ctrl+4</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Ctrl+5</source>
        <translation>Ctrl+5</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Deine Daten</translation>
    </message>
    <message>
        <source>Ctrl+6</source>
        <translation>Ctrl+6</translation>
    </message>
</context>
<context>
    <name>HomeWords</name>
    <message>
        <source>Your name and answers go only to the computer that runs the game.</source>
        <translation>Dein Name und deine Antworten gehen nur an den Computer, auf dem das Spiel läuft.</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Spiel verlassen</translation>
    </message>
    <message>
        <source>Change your look</source>
        <translation>Aussehen ändern</translation>
    </message>
    <message>
        <source>Pick your look</source>
        <translation>Wähle dein Aussehen</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figur</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Right wins</source>
        <translation>Richtig bringt</translation>
    </message>
    <message>
        <source>Wrong leaves</source>
        <translation>Falsch lässt dir</translation>
    </message>
    <message>
        <source>The game cannot be reached. Check that you are on the computer&apos;s Wi-Fi.</source>
        <translation>Das Spiel ist nicht erreichbar. Prüf, ob du im WLAN des Computers bist.</translation>
    </message>
    <message>
        <source>You&apos;re in!</source>
        <translation>Du bist dabei!</translation>
    </message>
    <message>
        <source>Watch the big screen.</source>
        <translation>Schau auf den großen Bildschirm.</translation>
    </message>
    <message>
        <source>Your turn! Tap an answer, then lock in.</source>
        <translation>Du bist dran! Antwort antippen, dann einloggen.</translation>
    </message>
    <message>
        <source>You are sitting this one out.</source>
        <translation>Du setzt diesmal aus.</translation>
    </message>
    <message>
        <source>Side score: %1</source>
        <translation>Mitratepunkte: %1</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Richtig!</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>Richtig ist %1.</translation>
    </message>
    <message>
        <source>Here is the right answer.</source>
        <translation>Hier ist die richtige Antwort.</translation>
    </message>
    <message>
        <source>Here is another question.</source>
        <translation>Hier ist eine andere Frage.</translation>
    </message>
    <message>
        <source>The game has gone back a step. Your answers are kept.</source>
        <translation>Das Spiel ist einen Schritt zurückgegangen. Deine Antworten bleiben erhalten.</translation>
    </message>
    <message>
        <source>This question was marked again.</source>
        <translation>Diese Frage wurde neu gewertet.</translation>
    </message>
    <message>
        <source>Thanks for playing! You can close this page.</source>
        <translation>Danke fürs Mitspielen! Du kannst diese Seite schließen.</translation>
    </message>
    <message>
        <source>Your name is now %1.</source>
        <translation>Du heißt jetzt %1.</translation>
    </message>
    <message>
        <source>Your answer was given at the computer.</source>
        <translation>Deine Antwort wurde am Computer gegeben.</translation>
    </message>
    <message>
        <source>This is how everybody voted.</source>
        <translation>So haben alle abgestimmt.</translation>
    </message>
    <message>
        <source>Nobody can join just now.</source>
        <translation>Gerade kann niemand beitreten.</translation>
    </message>
    <message>
        <source>The game is full: at most %L1 can play. Share a phone with somebody.</source>
        <translation>Das Spiel ist voll: Höchstens %L1 können mitspielen. Teil dir ein Handy mit jemandem.</translation>
    </message>
    <message>
        <source>Somebody is already playing under that name. Add an initial.</source>
        <translation>Unter diesem Namen spielt schon jemand. Häng einen Buchstaben an.</translation>
    </message>
    <message>
        <source>This phone was taken out of the game. You can join again.</source>
        <translation>Dieses Handy wurde aus dem Spiel genommen. Du kannst wieder beitreten.</translation>
    </message>
</context>
<context>
    <name>Homework</name>
    <message>
        <source>None of these questions can be played. Give each its answer first.</source>
        <translation>Keine dieser Fragen ist spielbar. Gib erst jeder ihre Antwort.</translation>
    </message>
    <message>
        <source>A homework holds at most %L1 questions, and these are %L2. Pick fewer for a quiz.</source>
        <translation>Eine Hausaufgabe fasst höchstens %L1 Fragen, hier sind es %L2. Wähle weniger für ein Quiz aus.</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Hausaufgabe</translation>
    </message>
    <message numerus="yes">
        <source>Left out, as drafts or repeats: %Ln question(s).</source>
        <translation>
            <numerusform>Als Entwurf oder Wiederholung ausgelassen: %Ln Frage.</numerusform>
            <numerusform>Als Entwurf oder Wiederholung ausgelassen: %Ln Fragen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The homework could not be entered in the gradebook. Check that the disk has room and that the data folder is not read-only.</source>
        <translation>Die Hausaufgabe ließ sich nicht ins Notenbuch eintragen. Prüfe, ob Speicherplatz frei und der Datenordner beschreibbar ist.</translation>
    </message>
    <message>
        <source>The zip could not be made. Close other programs to free some memory.</source>
        <translation>Die ZIP-Datei ließ sich nicht erstellen. Schließe andere Programme, um Speicher freizugeben.</translation>
    </message>
</context>
<context>
    <name>HomeworkData</name>
    <message>
        <source>Question %L1 lacks a picture or sound whose file is lost.</source>
        <translation>Bei Frage %L1 fehlt ein Bild oder Ton, weil die Datei verloren ist.</translation>
    </message>
    <message>
        <source>A homework file holds at most %L1 MB, which question %L2 passes. Use fewer pictures, or shorter sounds.</source>
        <translation>Eine Hausaufgabendatei fasst höchstens %L1 MB; ab Frage %L2 ist es mehr. Nimm weniger Bilder oder kürzere Töne.</translation>
    </message>
    <message>
        <source>This homework was made by a newer Hot Seat. Install the newest version.</source>
        <translation>Diese Hausaufgabe stammt von einem neueren Hot Seat. Installiere die neueste Version.</translation>
    </message>
    <message>
        <source>This homework file is damaged. Use the copy that you sent to the class.</source>
        <translation>Diese Hausaufgabendatei ist beschädigt. Nimm die Kopie, die du der Klasse geschickt hast.</translation>
    </message>
</context>
<context>
    <name>HomeworkTexts</name>
    <message>
        <source>Homework</source>
        <translation>Hausaufgabe</translation>
    </message>
    <message>
        <source>To play, open this file in a web browser, with JavaScript switched on.</source>
        <translation>Öffne diese Datei zum Spielen in einem Browser mit eingeschaltetem JavaScript.</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>Große Schrift</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Vorlesen</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>Gewinnleiter</translation>
    </message>
    <message>
        <source>Your first and last name</source>
        <translation>Dein Vor- und Nachname</translation>
    </message>
    <message>
        <source>Take the hot seat</source>
        <translation>Ab auf den Hot Seat</translation>
    </message>
    <message>
        <source>The code of your last result:</source>
        <translation>Der Code deines letzten Ergebnisses:</translation>
    </message>
    <message>
        <source>To hand in, send your teacher this code</source>
        <translation>Zum Abgeben schick deiner Lehrkraft diesen Code</translation>
    </message>
    <message>
        <source>Your result code</source>
        <translation>Dein Ergebniscode</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Code kopieren</translation>
    </message>
    <message>
        <source>Save as a file</source>
        <translation>Als Datei speichern</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Look back at your answers</source>
        <translation>Deine Antworten ansehen</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal spielen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s). Can you climb to %1?</source>
        <translation>
            <numerusform>%Ln Frage. Schaffst du es bis %1?</numerusform>
            <numerusform>%Ln Fragen. Schaffst du es bis %1?</numerusform>
        </translation>
    </message>
    <message>
        <source>This is practice, with no clock. You can stop and go on later. Nothing leaves this device until you send your code.</source>
        <translation>Das ist eine Übung ohne Uhr. Du kannst aufhören und später weitermachen. Nichts verlässt dieses Gerät, bis du deinen Code schickst.</translation>
    </message>
    <message>
        <source>This is practice, with no clock. You can stop and go on later. Your answers and score go to your course.</source>
        <translation>Das ist eine Übung ohne Uhr. Du kannst aufhören und später weitermachen. Deine Antworten und Punkte gehen an deinen Kurs.</translation>
    </message>
    <message>
        <source>Type your name, so that your teacher knows whose result this is.</source>
        <translation>Gib deinen Namen ein, damit deine Lehrkraft weiß, wessen Ergebnis das ist.</translation>
    </message>
    <message>
        <source>Choose your answer, then lock in.</source>
        <translation>Wähle deine Antwort und logge sie ein.</translation>
    </message>
    <message>
        <source>There is no right or wrong. Choose, then lock in.</source>
        <translation>Hier gibt es kein Richtig oder Falsch. Wähle und logge ein.</translation>
    </message>
    <message>
        <source>You have answered this one.</source>
        <translation>Diese hast du schon beantwortet.</translation>
    </message>
    <message>
        <source>The question&apos;s sound</source>
        <translation>Der Ton zur Frage</translation>
    </message>
    <message>
        <source>This browser cannot play the sound. Try another one.</source>
        <translation>Dieser Browser kann den Ton nicht abspielen. Versuch einen anderen.</translation>
    </message>
    <message>
        <source>%1 That is right: you have %2.</source>
        <extracomment>A cheer such as &quot;Bravo!&quot;, and a prize.</extracomment>
        <translation>%1 Das ist richtig: Du hast %2.</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Nächste Frage</translation>
    </message>
    <message>
        <source>See your result</source>
        <translation>Zu deinem Ergebnis</translation>
    </message>
    <message>
        <source>Back to your result</source>
        <translation>Zurück zum Ergebnis</translation>
    </message>
    <message>
        <source>Top of the ladder, %1!</source>
        <translation>Ganz oben, %1!</translation>
    </message>
    <message>
        <source>Well climbed, %1!</source>
        <translation>Gut geklettert, %1!</translation>
    </message>
    <message>
        <source>You saw it through, %1.</source>
        <translation>Du hast durchgehalten, %1.</translation>
    </message>
    <message>
        <source>That is the last question done.</source>
        <translation>Das war die letzte Frage.</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%1 von %2 richtig</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>Nicht gewertet</translation>
    </message>
    <message>
        <source>Copied. Now paste it into a message to your teacher.</source>
        <translation>Kopiert. Füge ihn jetzt in eine Nachricht an deine Lehrkraft ein.</translation>
    </message>
    <message>
        <source>The code is selected. Copy it, and paste it into a message to your teacher.</source>
        <translation>Der Code ist markiert. Kopiere ihn in eine Nachricht an deine Lehrkraft.</translation>
    </message>
    <message>
        <source>Send your teacher the file from your downloads.</source>
        <translation>Schick deiner Lehrkraft die Datei aus deinen Downloads.</translation>
    </message>
    <message>
        <source>This browser does not keep your progress. Finish before you close it.</source>
        <translation>Dieser Browser merkt sich deinen Fortschritt nicht. Spiel zu Ende, bevor du ihn schließt.</translation>
    </message>
    <message>
        <source>Your course has not saved this. Check your connection: it is tried again at your next step.</source>
        <translation>Dein Kurs hat das nicht gespeichert. Prüfe deine Verbindung: Beim nächsten Schritt wird es erneut versucht.</translation>
    </message>
    <message>
        <source>Your course has your result.</source>
        <translation>Dein Kurs hat dein Ergebnis.</translation>
    </message>
    <message>
        <source>Your course has your result. You can close this page.</source>
        <translation>Dein Kurs hat dein Ergebnis. Du kannst diese Seite schließen.</translation>
    </message>
</context>
<context>
    <name>Host</name>
    <message>
        <source></source>
        <comment>Decibel, a talking microphone, is warm and dry and never mocks. %1 is a player of any gender, or a list of players; %2 is a number. Keep a line short, and swap a joke that does not travel for one that does.</comment>
        <translation></translation>
    </message>
    <message>
        <source>I’m Decibel, your microphone. You think, I’ll talk.</source>
        <translation>Ich bin Dezibel, das Mikrofon. Du denkst, ich rede.</translation>
    </message>
    <message>
        <source>Decibel here. I warmed the seat for you, %1.</source>
        <translation>Hier Dezibel. Der Stuhl ist vorgewärmt, %1.</translation>
    </message>
    <message>
        <source>Testing, one, two. Good: I work. Your turn, %1.</source>
        <translation>Test, eins, zwei. Ich funktioniere. Jetzt du, %1.</translation>
    </message>
    <message>
        <source>I’m Decibel, your microphone. I have no favourites. Yet.</source>
        <translation>Ich bin Dezibel, euer Mikrofon. Unparteiisch. Noch.</translation>
    </message>
    <message>
        <source>Decibel here. What a fine crowd, and I’ve heard a few.</source>
        <translation>Hier Dezibel. Tolle Runde, und ich habe viele gehört.</translation>
    </message>
    <message>
        <source>Decibel speaking. Friends now, rivals in a moment.</source>
        <translation>Hier spricht Dezibel. Die Freundschaft macht kurz Pause.</translation>
    </message>
    <message>
        <source>Testing, one, two. Decibel is on. Are you?</source>
        <translation>Test, eins, zwei. Dezibel ist an. Ihr auch?</translation>
    </message>
    <message>
        <source>Lights down, please. This is where it gets serious.</source>
        <translation>Licht runter, bitte. Jetzt wird es ernst.</translation>
    </message>
    <message>
        <source>The air is thin up here. Breathe slowly.</source>
        <translation>Die Luft ist dünn hier oben. Ruhig atmen.</translation>
    </message>
    <message>
        <source>If you hear a rattle, that’s my stand shaking.</source>
        <translation>Falls es klappert: Das ist nur mein Stativ.</translation>
    </message>
    <message>
        <source>Quiet in the studio. That includes me.</source>
        <translation>Ruhe im Studio. Das gilt auch für mich.</translation>
    </message>
    <message>
        <source>I keep the good questions for the end.</source>
        <translation>Die guten Fragen hebe ich bis zum Schluss auf.</translation>
    </message>
    <message>
        <source>One question left. I’d hold my breath if I had any.</source>
        <translation>Noch eine Frage. Hätte ich Atem, ich hielte ihn an.</translation>
    </message>
    <message>
        <source>This is the one I polished my grille for.</source>
        <translation>Für diese Frage habe ich mein Gitter poliert.</translation>
    </message>
    <message>
        <source>The last card in the box. Make it count.</source>
        <translation>Die letzte Karte im Kasten. Jetzt gilt’s.</translation>
    </message>
    <message>
        <source>Everything has led to this.</source>
        <translation>Auf diesen Moment lief alles hinaus.</translation>
    </message>
    <message>
        <source>The very top, %1! I think I blew a fuse.</source>
        <translation>Ganz oben, %1! Mir ist die Sicherung durchgebrannt.</translation>
    </message>
    <message>
        <source>I’m a microphone, %1, and I’m speechless.</source>
        <translation>Ich bin ein Mikrofon, %1, und ich bin sprachlos.</translation>
    </message>
    <message>
        <source>All the way, %1! I’ll be telling this one for years.</source>
        <translation>Bis ganz oben, %1! Davon erzähle ich noch jahrelang.</translation>
    </message>
    <message>
        <source>%1 takes the lead. Nobody panic.</source>
        <translation>Die Führung geht an %1. Keine Panik.</translation>
    </message>
    <message>
        <source>New name at the top: %1.</source>
        <translation>Neuer Name an der Spitze: %1.</translation>
    </message>
    <message>
        <source>And %1 slips past. I didn’t hear a thing.</source>
        <translation>Und %1 zieht vorbei. Ich habe nichts gehört.</translation>
    </message>
    <message>
        <source>%1 is in front. How’s the view?</source>
        <translation>%1 liegt vorn. Wie ist die Aussicht?</translation>
    </message>
    <message>
        <source>Stop the presses: %1 leads.</source>
        <translation>Eilmeldung: %1 führt.</translation>
    </message>
    <message>
        <source>Only %1 knew that. Do give lessons.</source>
        <translation>Das wusste nur %1. Ich bitte um ein Autogramm.</translation>
    </message>
    <message>
        <source>One right answer in the whole room. Take a bow, %1.</source>
        <translation>Eine richtige Antwort im ganzen Raum. Applaus für %1.</translation>
    </message>
    <message>
        <source>%1 against the room, and %1 wins.</source>
        <translation>%1 gegen den Rest, und %1 gewinnt.</translation>
    </message>
    <message>
        <source>Everybody look at %1. That’s how it’s done.</source>
        <translation>Alle Augen auf %1. So geht das.</translation>
    </message>
    <message>
        <source>A solo from %1! The choir may sit down.</source>
        <translation>Ein Solo von %1! Der Chor hat Pause.</translation>
    </message>
    <message>
        <source>%1 is back up there, as if nothing had happened.</source>
        <translation>%1 ist wieder oben, als wäre nichts gewesen.</translation>
    </message>
    <message>
        <source>What fall? %1 remembers no fall.</source>
        <translation>Welcher Sturz? %1 weiß von keinem Sturz.</translation>
    </message>
    <message>
        <source>Down, but never out. Welcome back, %1.</source>
        <translation>Hinfallen, aufstehen, weiter. Willkommen zurück, %1.</translation>
    </message>
    <message>
        <source>One rung short, %1. I could hear it from here.</source>
        <translation>Nur eine Stufe fehlte, %1. Ich konnte sie schon hören.</translation>
    </message>
    <message>
        <source>So close, %1, that it left fingerprints.</source>
        <translation>So knapp, %1, da sind schon Fingerabdrücke drauf.</translation>
    </message>
    <message>
        <source>Oh, %1. One more step and I’d have sung.</source>
        <translation>Ach, %1. Noch ein Schritt, und ich hätte gesungen.</translation>
    </message>
    <message>
        <source>That money is yours now, %1. I locked the drawer.</source>
        <translation>Das Geld ist sicher, %1. Die Schublade ist zu.</translation>
    </message>
    <message>
        <source>Solid ground, %1. Enjoy it for a second.</source>
        <translation>Fester Boden, %1. Kurz genießen.</translation>
    </message>
    <message>
        <source>A safe haven, %1. You may breathe again.</source>
        <translation>Eine Sicherheitsstufe, %1. Atmen ist wieder erlaubt.</translation>
    </message>
    <message>
        <source>Into the bank it goes, %1.</source>
        <translation>Ab ins Sparschwein damit, %1.</translation>
    </message>
    <message>
        <source>Nobody can take that away, %1. Not even me.</source>
        <translation>Da kommt niemand mehr ran, %1. Nicht mal ich.</translation>
    </message>
    <message>
        <source>Nobody. Let’s agree that the question was rude.</source>
        <translation>Niemand. Sagen wir: Die Frage war frech.</translation>
    </message>
    <message>
        <source>Not one of you. That’s teamwork, in a way.</source>
        <translation>Alle daneben. Auch das ist Teamgeist.</translation>
    </message>
    <message>
        <source>This round goes to the question.</source>
        <translation>Diese Runde geht an die Frage.</translation>
    </message>
    <message>
        <source>We shall never speak of this one again.</source>
        <translation>Über diese Frage reden wir nie wieder.</translation>
    </message>
    <message>
        <source>Well, now everybody has learnt something.</source>
        <translation>So, jetzt haben alle etwas gelernt.</translation>
    </message>
    <message>
        <source>That’s a long way down, %1. It took courage to go up.</source>
        <translation>Ein weiter Weg nach unten, %1. Der Aufstieg war mutig.</translation>
    </message>
    <message>
        <source>Ouch, %1. I felt that in my cable.</source>
        <translation>Autsch, %1. Das ging mir durchs Kabel.</translation>
    </message>
    <message>
        <source>The ladder is slippery there, %1. I keep telling them.</source>
        <translation>Da ist die Leiter glatt, %1. Ich sag’s ja immer.</translation>
    </message>
    <message>
        <source>Gravity, %1. It happens to the best.</source>
        <translation>Die Schwerkraft, %1. Passiert den Besten.</translation>
    </message>
    <message>
        <source>With seconds to spare, %1! Think of my nerves.</source>
        <translation>In letzter Sekunde, %1! Meine armen Nerven.</translation>
    </message>
    <message>
        <source>The clock had its coat on, %1.</source>
        <translation>Die Uhr hatte schon den Mantel an, %1.</translation>
    </message>
    <message>
        <source>Just in time, %1. You do like drama.</source>
        <translation>Gerade noch, %1. Spannender als jeder Krimi.</translation>
    </message>
    <message>
        <source>Everybody! Who let all these experts in?</source>
        <translation>Alle! Wer hat denn die Profis reingelassen?</translation>
    </message>
    <message>
        <source>All right, all of you. I need harder questions.</source>
        <translation>Alle richtig. Ich brauche schwerere Fragen.</translation>
    </message>
    <message>
        <source>A full house. I’m glowing, and it’s not a fault.</source>
        <translation>Volles Haus. Ich glühe, und es ist kein Defekt.</translation>
    </message>
    <message>
        <source>Perfect harmony. Have you rehearsed?</source>
        <translation>Perfekter Einklang. Habt ihr geprobt?</translation>
    </message>
    <message>
        <source>Up you all go. Mind the ladder, it creaks.</source>
        <translation>Alle nach oben. Vorsicht, die Leiter knarzt.</translation>
    </message>
    <message>
        <source>%2 in a row, %1. Is something burning?</source>
        <translation>%2 in Folge, %1. Brennt hier was?</translation>
    </message>
    <message>
        <source>That makes %2 in a row. %1, leave some for later.</source>
        <translation>Macht %2 in Folge. %1, nicht alles auf einmal!</translation>
    </message>
    <message>
        <source>%2 without a miss. %1 makes it look easy.</source>
        <translation>%2 ohne Fehler. Bei %1 sieht das leicht aus.</translation>
    </message>
    <message>
        <source>%1 again! I count %2 in a row.</source>
        <translation>Schon wieder %1! Ich zähle %2 in Folge.</translation>
    </message>
    <message>
        <source>%2 in a row for %1. I’m running out of fingers, and I had none.</source>
        <translation>%2 in Folge für %1. Zum Mitzählen fehlen mir die Finger.</translation>
    </message>
    <message>
        <source>There it is, %1! I never doubted you.</source>
        <translation>Na also, %1! Ich habe nie gezweifelt.</translation>
    </message>
    <message>
        <source>%1 was only warming up.</source>
        <translation>Bisher war das nur Aufwärmen für %1.</translation>
    </message>
    <message>
        <source>And %1 is climbing again.</source>
        <translation>Und für %1 geht es wieder aufwärts.</translation>
    </message>
    <message>
        <source>Knowing when to stop is knowledge too, %1.</source>
        <translation>Wissen, wann Schluss ist, ist auch Wissen, %1.</translation>
    </message>
    <message>
        <source>A cool head, %1. The wallet says thank you.</source>
        <translation>Kühler Kopf, %1. Der Geldbeutel dankt.</translation>
    </message>
    <message>
        <source>%1 takes the money. I’d do the same, with pockets.</source>
        <translation>Das Geld geht an %1. Hätte ich Taschen, ich nähme es auch.</translation>
    </message>
    <message>
        <source>That clock has no manners, %1.</source>
        <translation>Diese Uhr hat keine Manieren, %1.</translation>
    </message>
    <message>
        <source>Good thoughts take time, %1. The clock disagrees.</source>
        <translation>Gut Ding will Weile haben, %1. Die Uhr sieht das anders.</translation>
    </message>
    <message>
        <source>Few get this far, %1. Wave to the rest of us.</source>
        <translation>So weit kommen wenige, %1. Einmal winken, bitte!</translation>
    </message>
    <message>
        <source>That was a hard one, %1. I checked it twice.</source>
        <translation>Die war schwer, %1. Ich musste selbst nachsehen.</translation>
    </message>
    <message>
        <source>%1, my cable doesn’t reach much higher.</source>
        <translation>%1, viel höher reicht mein Kabel nicht.</translation>
    </message>
    <message>
        <source>I can see the top from here, %1.</source>
        <translation>Ich sehe schon den Gipfel, %1.</translation>
    </message>
    <message>
        <source>Don’t look down, %1. I did, and I regret it.</source>
        <translation>Nicht runterschauen, %1. Ich hab’s getan. Oje.</translation>
    </message>
    <message>
        <source>Serious money, %1. I’ve straightened my tie.</source>
        <translation>Jetzt geht’s um was, %1. Ich richte meine Krawatte.</translation>
    </message>
    <message>
        <source>A lifeline well spent, %1.</source>
        <translation>Den Joker gut angelegt, %1.</translation>
    </message>
    <message>
        <source>A little help, and %1 did the rest.</source>
        <translation>Ein kleiner Schubs, der Rest kam von %1.</translation>
    </message>
    <message>
        <source>The room is divided. I love it when that happens.</source>
        <translation>Der Raum ist gespalten. So mag ich das.</translation>
    </message>
    <message>
        <source>Some go up, and some make other plans.</source>
        <translation>Manche steigen auf, manche planen um.</translation>
    </message>
    <message>
        <source>Smiles on one side, deep thought on the other.</source>
        <translation>Hier wird gestrahlt, dort gegrübelt.</translation>
    </message>
    <message>
        <source>That one shook the ladder a little.</source>
        <translation>Da hat die Leiter kurz gewackelt.</translation>
    </message>
    <message>
        <source>Loud and clear, %1.</source>
        <translation>Laut und deutlich, %1.</translation>
    </message>
    <message>
        <source>Music to my mesh, %1.</source>
        <translation>Musik für meine Membran, %1.</translation>
    </message>
    <message>
        <source>Up you go, %1.</source>
        <translation>Aufwärts, %1.</translation>
    </message>
    <message>
        <source>I had a hint ready, %1. Never mind.</source>
        <translation>Ich hatte schon einen Tipp parat, %1. Na gut.</translation>
    </message>
    <message>
        <source>You knew that, %1. I could hear it.</source>
        <translation>Das war gewusst, %1. So was höre ich.</translation>
    </message>
    <message>
        <source>Another rung. %1, the ladder likes you.</source>
        <translation>Noch eine Stufe. %1, die Leiter schnurrt schon.</translation>
    </message>
    <message>
        <source>No notes, %1.</source>
        <translation>Nichts zu meckern, %1.</translation>
    </message>
    <message>
        <source>That’s the one, %1.</source>
        <translation>Genau die, %1.</translation>
    </message>
    <message>
        <source>Neatly done, %1.</source>
        <translation>Sauber, %1.</translation>
    </message>
    <message>
        <source>My card agrees with you, %1.</source>
        <translation>So steht’s auf meiner Karte, %1.</translation>
    </message>
    <message>
        <source>%1, you make my job easy.</source>
        <translation>%1, so macht mein Job Spaß.</translation>
    </message>
    <message>
        <source>I like the sound of that, %1.</source>
        <translation>Das hört sich gut an, %1.</translation>
    </message>
    <message>
        <source>Onwards and upwards, %1.</source>
        <translation>Immer weiter nach oben, %1.</translation>
    </message>
    <message>
        <source>That goes in my highlights, %1.</source>
        <translation>Das kommt in mein Best-of, %1.</translation>
    </message>
    <message>
        <source>That one was sneaky, %1.</source>
        <translation>Die war hinterlistig, %1.</translation>
    </message>
    <message>
        <source>I’d have said the same, %1.</source>
        <translation>Hätte ich auch gesagt, %1.</translation>
    </message>
    <message>
        <source>A good try, %1. Now you know it for life.</source>
        <translation>Guter Versuch, %1. Das sitzt jetzt fürs Leben.</translation>
    </message>
    <message>
        <source>That’s the show! I could do another. Could you?</source>
        <translation>Das war die Show! Ich könnte noch mal. Noch jemand?</translation>
    </message>
    <message>
        <source>You were a joy to listen to.</source>
        <translation>Das Zuhören war mir ein Vergnügen.</translation>
    </message>
    <message>
        <source>Same seat, same microphone, any time you like.</source>
        <translation>Gleicher Platz, gleiches Mikrofon, jederzeit.</translation>
    </message>
    <message>
        <source>I’ll leave the lights on, just in case.</source>
        <translation>Ich lasse das Licht an, für alle Fälle.</translation>
    </message>
</context>
<context>
    <name>HostDesk</name>
    <message>
        <source>No game is running</source>
        <translation>Es läuft kein Spiel</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>The answer is %1: %2</source>
        <translation>Richtig ist %1: %2</translation>
    </message>
    <message>
        <source>A poll has no right answer.</source>
        <translation>Eine Umfrage hat keine richtige Antwort.</translation>
    </message>
    <message>
        <source>The answer is %1</source>
        <translation>Richtig ist %1</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>Die Klasse</translation>
    </message>
    <message>
        <source>The questions and their answers are covered along with the grid.</source>
        <translation>Fragen und Antworten sind zusammen mit der Übersicht verdeckt.</translation>
    </message>
    <message>
        <source>%L1 of %L2 have finished</source>
        <translation>Fertig: %L1 von %L2</translation>
    </message>
    <message>
        <source>That is not a whole answer to this question.</source>
        <translation>Das ist keine vollständige Antwort auf diese Frage.</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a number. Type one such as 12, 3.5 or 3/4.</source>
        <translation>„%1“ ist nicht als Zahl lesbar. Gib etwa 12, 3,5 oder 3/4 ein.</translation>
    </message>
</context>
<context>
    <name>HostWindow</name>
    <message>
        <source>Host – Hot Seat</source>
        <translation>Moderation – Hot Seat</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Hands, added to the phones’ votes</source>
        <translation>Handzeichen, zusätzlich zu den Handystimmen</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>More &amp;time</source>
        <translation>Mehr &amp;Zeit</translation>
    </message>
    <message>
        <source>Replace &amp;question</source>
        <translation>&amp;Frage ersetzen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Teams and pupils</source>
        <translation>Teams und Lernende</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>Re&amp;move…</source>
        <translation>&amp;Entfernen…</translation>
    </message>
    <message>
        <source>&amp;New phone</source>
        <translation>&amp;Neues Handy</translation>
    </message>
    <message>
        <source>Lets another phone join under this name, with its score</source>
        <translation>Lässt ein anderes Handy unter diesem Namen beitreten, samt Punktestand</translation>
    </message>
    <message>
        <source>&amp;Lock the room</source>
        <translation>Raum &amp;sperren</translation>
    </message>
    <message>
        <source>Pee&amp;k at the answer</source>
        <translation>Lösung nur &amp;hier zeigen</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Strg+Enter</translation>
    </message>
    <message>
        <source>The question counts for nobody (X)</source>
        <translation>Die Frage zählt für niemanden (X)</translation>
    </message>
    <message>
        <source>Also &amp;accept</source>
        <translation>Auch &amp;werten</translation>
    </message>
    <message>
        <source>Mer&amp;ge…</source>
        <translation>&amp;Vereinen…</translation>
    </message>
    <message>
        <source>For a pupil who has come back under another name</source>
        <translation>Für Lernende, die unter anderem Namen zurückgekommen sind</translation>
    </message>
    <message>
        <source>Typed answers</source>
        <translation>Getippte Antworten</translation>
    </message>
    <message>
        <source>The class can see this screen, so they are listed after the reveal.</source>
        <translation>Die Klasse sieht diesen Bildschirm, daher erscheinen sie erst nach der Auflösung.</translation>
    </message>
    <message>
        <source>Tick an answer to accept it</source>
        <translation>Antwort anhaken, um sie zu werten</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Marks another answer as right too, and scores again</source>
        <translation>Wertet eine weitere Antwort als richtig und zählt die Punkte neu</translation>
    </message>
    <message>
        <source>For the &amp;class</source>
        <translation>Für die &amp;Klasse</translation>
    </message>
    <message>
        <source>Enters this as the answer of a class that answers aloud</source>
        <translation>Trägt dies als Antwort einer Klasse ein, die mündlich antwortet</translation>
    </message>
    <message>
        <source>Close when all have ans&amp;wered</source>
        <translation>Schließen, wenn &amp;alle fertig sind</translation>
    </message>
    <message>
        <source>A question closes by itself once everyone who is present has answered</source>
        <translation>Eine Frage schließt von selbst, sobald alle Anwesenden geantwortet haben</translation>
    </message>
    <message>
        <source>Pr&amp;ogress</source>
        <translation>F&amp;ortschritt</translation>
    </message>
    <message>
        <source>Pupils against questions</source>
        <translation>Lernende und Fragen</translation>
    </message>
    <message>
        <source>Tick: right. Cross: wrong. Pen: working on it. Clock: out of time. Choose a column to see its question, and to strike it or accept another answer.</source>
        <translation>Haken: richtig. Kreuz: falsch. Stift: in Arbeit. Uhr: Zeit um. Wähle eine Spalte, um die Frage zu sehen, zu streichen oder eine weitere Antwort gelten zu lassen.</translation>
    </message>
    <message>
        <source>P&amp;upils</source>
        <translation>&amp;Lernende</translation>
    </message>
    <message>
        <source>Add this guest to the class</source>
        <translation>Gast in die Klasse aufnehmen</translation>
    </message>
    <message>
        <source>Puts this guest on the class’s list, with today’s results</source>
        <translation>Setzt diesen Gast mit den heutigen Ergebnissen auf die Klassenliste</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>A question bank in any format that Hot Seat reads.</source>
        <translation>Eine Fragensammlung in einem Format, das Hot Seat liest.</translation>
    </message>
    <message>
        <source>For a file that was imported before and edited since: update, skip or add the questions that differ.</source>
        <translation>Für eine bereits importierte und seither bearbeitete Datei: abweichende Fragen aktualisieren (update), überspringen (skip) oder hinzufügen (add).</translation>
    </message>
    <message>
        <source>This file is already in the library, as &quot;%1&quot;.</source>
        <translation>Diese Datei ist schon als „%1“ in der Bibliothek.</translation>
    </message>
    <message numerus="yes">
        <source>This file was imported before, as &quot;%1&quot;, and differs from it in %n question(s). Say what to do with --changed update, --changed skip or --changed add.</source>
        <translation>
            <numerusform>Diese Datei wurde schon als „%1“ importiert und weicht in %n Frage davon ab. Bitte mit --changed update, --changed skip oder --changed add angeben, was geschehen soll.</numerusform>
            <numerusform>Diese Datei wurde schon als „%1“ importiert und weicht in %n Fragen davon ab. Bitte mit --changed update, --changed skip oder --changed add angeben, was geschehen soll.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot;: added: %2, updated: %3.</source>
        <translation>„%1“: hinzugefügt: %2, aktualisiert: %3.</translation>
    </message>
    <message>
        <source>--changed takes update, skip or add.</source>
        <translation>--changed erwartet update, skip oder add.</translation>
    </message>
    <message>
        <source>Add a file to the library as a bank.</source>
        <translation>Eine Datei als Sammlung in die Bibliothek aufnehmen.</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>&amp;Kodierung:</translation>
    </message>
    <message>
        <source>&amp;Separator:</source>
        <translation>&amp;Trennzeichen:</translation>
    </message>
    <message>
        <source>&amp;Answer key:</source>
        <translation>&amp;Lösung:</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Bitte wählen…</translation>
    </message>
    <message>
        <source>&amp;Header row</source>
        <translation>Kopf&amp;zeile</translation>
    </message>
    <message>
        <source>The file’s columns</source>
        <translation>Die Spalten der Datei</translation>
    </message>
    <message>
        <source>The questions that will come in</source>
        <translation>Die Fragen, die übernommen werden</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>&amp;Into:</source>
        <translation>Z&amp;iel:</translation>
    </message>
    <message>
        <source>Title of the new bank</source>
        <translation>Titel der neuen Sammlung</translation>
    </message>
    <message>
        <source>&amp;Read as:</source>
        <translation>Lesen &amp;als:</translation>
    </message>
    <message>
        <source>As&amp;k:</source>
        <translation>Ab&amp;fragen:</translation>
    </message>
    <message>
        <source>A&amp;dd the answers…</source>
        <translation>Antworten &amp;ergänzen…</translation>
    </message>
</context>
<context>
    <name>IndexFile</name>
    <message>
        <source>%1 could not be deleted, and may still hold pupils&apos; names. Check that the folder is not read-only.</source>
        <translation>%1 ließ sich nicht löschen und enthält vielleicht noch Namen von Lernenden. Prüfe, ob der Ordner schreibgeschützt ist.</translation>
    </message>
</context>
<context>
    <name>InterruptedGame</name>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln Person</numerusform>
            <numerusform>%Ln Lernende</numerusform>
        </translation>
    </message>
    <message>
        <source>A game that cannot be read</source>
        <translation>Ein nicht lesbares Spiel</translation>
    </message>
    <message>
        <source>Open on the computer %1</source>
        <translation>Auf dem Computer %1 geöffnet</translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished</source>
        <translation>
            <numerusform>%Ln fertig</numerusform>
            <numerusform>%Ln fertig</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>InterruptedPage</name>
    <message>
        <source>Unfinished games</source>
        <translation>Offene Spiele</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Verwerfen…</translation>
    </message>
    <message>
        <source>Resume the game</source>
        <translation>Spiel fortsetzen</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>No QR code could be made (%1). Let the class type the address and the code.</source>
        <translation>Der QR-Code konnte nicht erstellt werden (%1). Die Klasse kann Adresse und Code eintippen.</translation>
    </message>
</context>
<context>
    <name>ItemReader</name>
    <message>
        <source>&quot;%1&quot; has more than %2 answers. It was left out.</source>
        <translation>„%1“ hat mehr als %2 Antworten und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>question %1 gives part of the marks for some answers. Here they count as wrong.</source>
        <translation>Frage %1 gibt für manche Antworten Teilpunkte. Hier zählen diese als falsch.</translation>
    </message>
    <message>
        <source>question %1 takes one option, but gives full marks for more than one. Choose one of them, or let it ask for several.</source>
        <translation>Frage %1 erlaubt nur eine Antwort, gibt aber für mehrere die volle Punktzahl. Bitte eine davon wählen oder nach mehreren fragen.</translation>
    </message>
    <message>
        <source>question %1 takes one option, but shares its marks among several. Here all of these must be chosen.</source>
        <translation>Frage %1 erlaubt nur eine Antwort, verteilt die Punkte aber auf mehrere. Hier müssen alle davon gewählt werden.</translation>
    </message>
    <message>
        <source>question %1 has an answer in which * stands for any text. Here only the answer as shown is right, so add other wordings.</source>
        <translation>Frage %1 hat eine Lösung, in der * für beliebigen Text steht. Hier gilt nur die angezeigte Lösung, daher bitte weitere Formulierungen ergänzen.</translation>
    </message>
    <message>
        <source>question %1 tells capital letters from small ones. Here both are accepted.</source>
        <translation>Frage %1 unterscheidet Groß- und Kleinschreibung. Hier gilt beides.</translation>
    </message>
    <message>
        <source>question %1 accepts several numbers. Here only one of them is right.</source>
        <translation>Frage %1 lässt mehrere Zahlen gelten. Hier ist nur eine davon richtig.</translation>
    </message>
    <message>
        <source>question %1 accepts several units. Here the answer must be in the first.</source>
        <translation>Frage %1 lässt mehrere Einheiten gelten. Hier gilt nur die erste.</translation>
    </message>
</context>
<context>
    <name>JsonBank</name>
    <message>
        <source>This bank was saved by a newer Hot Seat (format version %1; this one reads version %2). Update Hot Seat to open it.</source>
        <translation>Diese Sammlung stammt aus einer neueren Version von Hot Seat (Formatversion %1; lesbar ist Version %2). Zum Öffnen bitte Hot Seat aktualisieren.</translation>
    </message>
    <message>
        <source>The bank has no &quot;questions&quot; list. Add one, or export the bank again.</source>
        <translation>Der Sammlung fehlt die Liste „questions“. Bitte ergänzen oder die Sammlung erneut exportieren.</translation>
    </message>
    <message>
        <source>entry %1 of the list is not a question. It was left out.</source>
        <translation>Eintrag %1 der Liste ist keine Frage und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Hot Seat bank</source>
        <translation>Sammlung für Hot Seat</translation>
    </message>
</context>
<context>
    <name>JsonDocument</name>
    <message>
        <source>The JSON is damaged (%1). Look for a missing or extra comma, quote or bracket at or just before this place.</source>
        <translation>Das JSON ist beschädigt (%1). An oder kurz vor dieser Stelle nach fehlenden oder überzähligen Kommas, Anführungszeichen oder Klammern suchen.</translation>
    </message>
</context>
<context>
    <name>KeyDialog</name>
    <message>
        <source>The draft. Type the letter of its right option.</source>
        <translation>Der Entwurf. Den Buchstaben der richtigen Antwort tippen.</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Skip</source>
        <translation>Über&amp;springen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Add the missing answers</source>
        <translation>Fehlende Antworten ergänzen</translation>
    </message>
    <message>
        <source>Type the right option’s letter, or click it. Hold Shift to mark several. Space skips, Backspace goes back, and Delete takes the answer away.</source>
        <translation>Tippe den Buchstaben der richtigen Option oder klicke sie an. Mit Umschalt markierst du mehrere. Leertaste überspringt, Rücktaste geht zurück, Entf entfernt die Antwort.</translation>
    </message>
</context>
<context>
    <name>KeyMatching</name>
    <message>
        <source>question %1 has the number of an earlier one, and the key has one answer for both. Check it.</source>
        <translation>Frage %1 hat die Nummer einer früheren, und die Lösungen nennen eine Antwort für beide. Bitte prüfen.</translation>
    </message>
</context>
<context>
    <name>LaunchOptions</name>
    <message>
        <source>A quiz show for families and classrooms.</source>
        <translation>Eine Quizshow für Familien und Schulklassen.</translation>
    </message>
    <message>
        <source>Play this file without importing it.</source>
        <translation>Diese Datei spielen, ohne sie zu importieren.</translation>
    </message>
    <message>
        <source>Once for each player; skips the menu.</source>
        <translation>Einmal je Spieler; überspringt das Menü.</translation>
    </message>
    <message>
        <source>The file’s encoding when it is not UTF-8, such as windows-1252.</source>
        <translation>Die Kodierung der Datei, falls nicht UTF-8, etwa windows-1252.</translation>
    </message>
    <message>
        <source>Deal the questions in file order.</source>
        <translation>Die Fragen in der Reihenfolge der Datei stellen.</translation>
    </message>
    <message>
        <source>Keep the options in file order.</source>
        <translation>Die Antworten in der Reihenfolge der Datei lassen.</translation>
    </message>
    <message>
        <source>Get the same draw, shuffle and 50:50 again.</source>
        <translation>Dieselbe Ziehung, Mischung und 50:50-Auswahl wiederholen.</translation>
    </message>
    <message>
        <source>The length of the suspense: show, brisk or instant.</source>
        <translation>Die Länge der Spannungspause: show, brisk oder instant.</translation>
    </message>
    <message>
        <source>Another MediaWiki’s api.php for Ask the audience.</source>
        <translation>Die api.php eines anderen MediaWikis für den Publikumsjoker.</translation>
    </message>
    <message>
        <source>Let phones join at this address.</source>
        <translation>Handys unter dieser Adresse beitreten lassen.</translation>
    </message>
    <message>
        <source>Keep all stored data in this folder.</source>
        <translation>Alle Daten in diesem Ordner speichern.</translation>
    </message>
    <message>
        <source>Never use the internet.</source>
        <translation>Nie das Internet nutzen.</translation>
    </message>
    <message>
        <source>Fill the screen.</source>
        <translation>Im Vollbild starten.</translation>
    </message>
    <message>
        <source>Play no sound.</source>
        <translation>Keinen Ton abspielen.</translation>
    </message>
    <message>
        <source>The language of the interface, such as en.</source>
        <translation>Die Sprache der Oberfläche, etwa en.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>A file of questions to open.</source>
        <translation>Eine Fragendatei, die geöffnet werden soll.</translation>
    </message>
    <message>
        <source>--lookup-url takes an address that starts with http:// or https://.</source>
        <translation>--lookup-url erwartet eine Adresse, die mit http:// oder https:// beginnt.</translation>
    </message>
    <message>
        <source>--classroom takes an address and a port, such as 192.168.1.20:8642.</source>
        <translation>--classroom erwartet eine Adresse und einen Port, etwa 192.168.1.20:8642.</translation>
    </message>
    <message>
        <source>--pace takes show, brisk or instant.</source>
        <translation>--pace erwartet show, brisk oder instant.</translation>
    </message>
    <message>
        <source>--seed takes a whole number.</source>
        <translation>--seed erwartet eine ganze Zahl.</translation>
    </message>
    <message>
        <source>--player takes a name of 1 to %1 characters.</source>
        <translation>--player erwartet einen Namen mit 1 bis %1 Zeichen.</translation>
    </message>
    <message>
        <source>At most %1 players can take part.</source>
        <translation>Höchstens %1 Spieler können mitmachen.</translation>
    </message>
    <message>
        <source>Name one file of questions at a time.</source>
        <translation>Bitte nur eine Fragendatei angeben.</translation>
    </message>
    <message>
        <source>Go on with the game that was interrupted last.</source>
        <translation>Das zuletzt unterbrochene Spiel fortsetzen.</translation>
    </message>
    <message>
        <source>Use this join code, not a random one.</source>
        <translation>Diesen Beitrittscode statt eines zufälligen verwenden.</translation>
    </message>
    <message>
        <source>--play needs --classroom, with the address at which phones join.</source>
        <translation>--play braucht --classroom mit der Adresse, unter der Handys beitreten.</translation>
    </message>
    <message>
        <source>--join-code takes six digits.</source>
        <translation>--join-code erwartet sechs Ziffern.</translation>
    </message>
    <message>
        <source>Deal every kind of question, whatever the rules say.</source>
        <translation>Alle Fragetypen stellen, unabhängig von den Regeln.</translation>
    </message>
    <message>
        <source>classic (the default), marathon, sprint, party, or a rule-set file.</source>
        <translation>classic (Standard), marathon, sprint, party oder eine Regelwerk-Datei.</translation>
    </message>
    <message>
        <source>Open the lobby for this game: party or along, or with --classroom everyone or own-pace.</source>
        <translation>Die Lobby für dieses Spiel öffnen: party oder along, mit --classroom everyone oder own-pace.</translation>
    </message>
    <message>
        <source>--play takes party, along, everyone or own-pace.</source>
        <translation>--play erwartet party, along, everyone oder own-pace.</translation>
    </message>
</context>
<context>
    <name>LessonRow</name>
    <message>
        <source>Play again</source>
        <translation>Noch mal spielen</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
</context>
<context>
    <name>LevelAdvice</name>
    <message>
        <source>No. %1: %L2 of %L3 were right, so level %L4</source>
        <translation>Nr. %1: %L2 von %L3 richtig, also Level %L4</translation>
    </message>
    <message>
        <source>Nothing to suggest. A question needs %L1 answers from lessons on this bank.</source>
        <translation>Keine Vorschläge. Eine Frage braucht %L1 Antworten aus Stunden mit dieser Sammlung.</translation>
    </message>
    <message numerus="yes">
        <source>Your classes’ results suggest another level for %Ln question(s).</source>
        <translation>
            <numerusform>Die Ergebnisse der Klassen legen für %Ln Frage ein anderes Level nahe.</numerusform>
            <numerusform>Die Ergebnisse der Klassen legen für %Ln Fragen ein anderes Level nahe.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LifelineWriter</name>
    <message>
        <source>The audience is split.</source>
        <translation>Das Publikum ist sich uneinig.</translation>
    </message>
    <message>
        <source>Most votes go to %1.</source>
        <translation>Die meisten stimmen für %1.</translation>
    </message>
    <message>
        <source>Simulated audience</source>
        <translation>Simuliertes Publikum</translation>
    </message>
    <message>
        <source>The audience can be wrong.</source>
        <translation>Das Publikum kann sich irren.</translation>
    </message>
    <message>
        <source>The class says</source>
        <translation>Die Klasse sagt</translation>
    </message>
    <message>
        <source>The web says</source>
        <translation>Das Web sagt</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Ask the audience</source>
        <translation>Publikumsjoker</translation>
    </message>
    <message>
        <source>The audience is voting…</source>
        <translation>Das Publikum stimmt ab…</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>Call or ask anyone you like. Your own clock stands still.</source>
        <translation>Ruf an oder frag, wen du willst. Deine Uhr steht still.</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1 (simuliert)</translation>
    </message>
    <message>
        <source>Ring, ring…</source>
        <translation>Es klingelt…</translation>
    </message>
    <message>
        <source>The room says</source>
        <translation>Der Raum sagt</translation>
    </message>
</context>
<context>
    <name>LobbyPage</name>
    <message>
        <source>Classroom</source>
        <translation>Unterricht</translation>
    </message>
    <message>
        <source>Host’s window</source>
        <translation>Moderationsfenster</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Berichte</translation>
    </message>
    <message>
        <source>End the lesson</source>
        <translation>Stunde beenden</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Hot seat</source>
        <translation>Im Rampenlicht</translation>
    </message>
    <message>
        <source>One player answers, and the class is the audience</source>
        <translation>Eine Person antwortet, die Klasse ist das Publikum</translation>
    </message>
    <message>
        <source>Fastest finger</source>
        <translation>Blitzrunde</translation>
    </message>
    <message>
        <source>The first right answer takes the hot seat</source>
        <translation>Wer zuerst richtig antwortet, darf ins Rampenlicht</translation>
    </message>
    <message>
        <source>Everyone plays</source>
        <translation>Alle spielen mit</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Offene Spiele</translation>
    </message>
    <message>
        <source>Class and teams…</source>
        <translation>Klasse und Teams…</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Quiz</translation>
    </message>
    <message>
        <source>Own pace</source>
        <translation>Eigenes Tempo</translation>
    </message>
    <message>
        <source>Each phone goes through the questions alone</source>
        <translation>Jedes Handy geht die Fragen allein durch</translation>
    </message>
</context>
<context>
    <name>LogScrubber</name>
    <message>
        <source>Deleted pupil</source>
        <translation>Gelöschte Person</translation>
    </message>
</context>
<context>
    <name>LogWriter</name>
    <message>
        <source>The disk does not answer. Check the drive or network that holds the data folder.</source>
        <translation>Der Datenträger antwortet nicht. Bitte das Laufwerk oder Netzwerk prüfen, auf dem der Datenordner liegt.</translation>
    </message>
    <message>
        <source>This game is not being saved in %1. Check that the disk has room and can be written to; Hot Seat keeps trying.</source>
        <translation>Dieses Spiel wird gerade nicht in %1 gespeichert. Bitte prüfen, ob der Datenträger Platz hat und beschreibbar ist; Hot Seat versucht es weiter.</translation>
    </message>
    <message>
        <source>%1 could not be moved or deleted. Check that its folder is not read-only.</source>
        <translation>%1 konnte nicht verschoben oder gelöscht werden. Bitte prüfen, ob der Ordner schreibgeschützt ist.</translation>
    </message>
</context>
<context>
    <name>Losses</name>
    <message numerus="yes">
        <source>%n draft(s) will be left out.</source>
        <translation>
            <numerusform>%n Entwurf wird ausgelassen.</numerusform>
            <numerusform>%n Entwürfe werden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) of other kinds than one right answer will be left out.</source>
        <translation>
            <numerusform>%n Frage eines anderen Typs als „Eine richtige Antwort“ wird ausgelassen.</numerusform>
            <numerusform>%n Fragen eines anderen Typs als „Eine richtige Antwort“ werden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) with an option that is only a picture will be left out.</source>
        <translation>
            <numerusform>%n Frage mit einer Antwort, die nur ein Bild ist, wird ausgelassen.</numerusform>
            <numerusform>%n Fragen mit einer Antwort, die nur ein Bild ist, werden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) with only a picture on the right of a pair will be left out. Pictures on the left can be written.</source>
        <translation>
            <numerusform>%n Frage mit nur einem Bild auf der rechten Seite eines Paars wird ausgelassen. Bilder auf der linken Seite sind möglich.</numerusform>
            <numerusform>%n Fragen mit nur einem Bild auf der rechten Seite eines Paars werden ausgelassen. Bilder auf der linken Seite sind möglich.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) will be left out.</source>
        <translation>
            <numerusform>%n Bild wird ausgelassen.</numerusform>
            <numerusform>%n Bilder werden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sound(s) will be left out.</source>
        <translation>
            <numerusform>%n Ton wird ausgelassen.</numerusform>
            <numerusform>%n Töne werden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The emphasis in %n question(s), such as bold or underlined words, will be left out.</source>
        <translation>
            <numerusform>Hervorhebungen in %n Frage, etwa fette oder unterstrichene Wörter, werden ausgelassen.</numerusform>
            <numerusform>Hervorhebungen in %n Fragen, etwa fette oder unterstrichene Wörter, werden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Emphasis and pictures on the right of the pairs of %n question(s) will be left out.</source>
        <translation>
            <numerusform>Hervorhebungen und Bilder auf der rechten Seite der Paare von %n Frage werden ausgelassen.</numerusform>
            <numerusform>Hervorhebungen und Bilder auf der rechten Seite der Paare von %n Fragen werden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Plain text that looks like LaTeX in %n question(s) will be read back as maths.</source>
        <translation>
            <numerusform>Text in %n Frage, der wie LaTeX aussieht, wird beim Einlesen zur Formel.</numerusform>
            <numerusform>Text in %n Fragen, der wie LaTeX aussieht, wird beim Einlesen zur Formel.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The level of %n question(s) will be left out.</source>
        <translation>
            <numerusform>Das Level von %n Frage wird ausgelassen.</numerusform>
            <numerusform>Die Level von %n Fragen werden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The category of %n question(s) will be left out.</source>
        <translation>
            <numerusform>Die Kategorie von %n Frage wird ausgelassen.</numerusform>
            <numerusform>Die Kategorien von %n Fragen werden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n explanation(s) will be left out.</source>
        <translation>
            <numerusform>%n Erklärung wird ausgelassen.</numerusform>
            <numerusform>%n Erklärungen werden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The explanation of %n question(s) to put in order will be left out.</source>
        <translation>
            <numerusform>Die Erklärung von %n Sortierfrage wird ausgelassen.</numerusform>
            <numerusform>Die Erklärungen von %n Sortierfragen werden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The time of %n question(s) will be left out.</source>
        <translation>
            <numerusform>Die Zeit von %n Frage wird ausgelassen.</numerusform>
            <numerusform>Die Zeiten von %n Fragen werden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;Do not shuffle&quot; will be left out of %n question(s).</source>
        <translation>
            <numerusform>„Nicht mischen“ wird bei %n Frage ausgelassen.</numerusform>
            <numerusform>„Nicht mischen“ wird bei %n Fragen ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Accents will count in the answers to %n question(s).</source>
        <translation>
            <numerusform>In den Antworten auf %n Frage werden Akzente mitgewertet.</numerusform>
            <numerusform>In den Antworten auf %n Fragen werden Akzente mitgewertet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line breaks in %n question(s) will become spaces.</source>
        <translation>
            <numerusform>Zeilenumbrüche in %n Frage werden zu Leerzeichen.</numerusform>
            <numerusform>Zeilenumbrüche in %n Fragen werden zu Leerzeichen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Usage: hotseat-cli COMMAND [options]

Commands:
</source>
        <translation>Aufruf: hotseat-cli BEFEHL [Optionen]

Befehle:
</translation>
    </message>
    <message>
        <source>
&quot;hotseat-cli COMMAND --help&quot; lists a command&apos;s options; --version gives the version.</source>
        <translation>
„hotseat-cli BEFEHL --help“ zeigt die Optionen eines Befehls, --version die Version.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>See &quot;hotseat-cli %1 --help&quot;.</source>
        <translation>Siehe „hotseat-cli %1 --help“.</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n argument(s).</source>
        <translation>
            <numerusform>%1 erwartet %n Argument.</numerusform>
            <numerusform>%1 erwartet %n Argumente.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name a command.</source>
        <translation>Bitte einen Befehl angeben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a command.</source>
        <translation>„%1“ ist kein Befehl.</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes at least %n argument(s).</source>
        <translation>
            <numerusform>%1 erwartet mindestens %n Argument.</numerusform>
            <numerusform>%1 erwartet mindestens %n Argumente.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MathJax</name>
    <message>
        <source>The formula has more than %1 characters. Split it up.</source>
        <translation>Die Formel hat mehr als %1 Zeichen. Bitte aufteilen.</translation>
    </message>
    <message>
        <source>Formulas cannot be shown, because MathJax did not start.</source>
        <translation>Formeln können nicht angezeigt werden, weil MathJax nicht gestartet ist.</translation>
    </message>
    <message>
        <source>The formula takes too long to set. Make it simpler, or split it up.</source>
        <translation>Das Setzen der Formel dauert zu lange. Bitte vereinfachen oder aufteilen.</translation>
    </message>
    <message>
        <source>%1 is not a known command. Check its spelling.</source>
        <translation>%1 ist kein bekannter Befehl. Bitte die Schreibweise prüfen.</translation>
    </message>
    <message>
        <source>A { is never closed. Add a }.</source>
        <translation>Eine { wird nie geschlossen. Bitte eine } ergänzen.</translation>
    </message>
    <message>
        <source>The braces do not match. Each { needs one }.</source>
        <translation>Die geschweiften Klammern passen nicht zusammen. Jede { braucht eine }.</translation>
    </message>
    <message>
        <source>Something is missing after %1. Put each of its parts between { and }.</source>
        <translation>Nach %1 fehlt etwas. Bitte jeden Teil zwischen { und } setzen.</translation>
    </message>
    <message>
        <source>Something is missing after ^ or _. Put it between { and }.</source>
        <translation>Nach ^ oder _ fehlt etwas. Bitte zwischen { und } setzen.</translation>
    </message>
    <message>
        <source>There are two powers or indices in a row. Group them with braces, as in {x^2}^3.</source>
        <translation>Zwei Exponenten oder Indizes folgen aufeinander. Bitte mit geschweiften Klammern gruppieren, etwa {x^2}^3.</translation>
    </message>
    <message>
        <source>Each \left needs one \right. Write \right. where no bracket should show.</source>
        <translation>Jedes \left braucht ein \right. Wo keine Klammer erscheinen soll, bitte \right. schreiben.</translation>
    </message>
    <message>
        <source>%1 must be followed by a bracket, such as ( or \{.</source>
        <translation>Auf %1 muss eine Klammer folgen, etwa ( oder \{.</translation>
    </message>
    <message>
        <source>\begin{%1} is not known. Check its spelling.</source>
        <translation>\begin{%1} ist unbekannt. Bitte die Schreibweise prüfen.</translation>
    </message>
    <message>
        <source>\begin{%1} needs an \end{%1}.</source>
        <translation>\begin{%1} braucht ein \end{%1}.</translation>
    </message>
    <message>
        <source>%1 belongs in a table or matrix. For the sign &amp; itself, write \&amp;.</source>
        <translation>%1 gehört in eine Tabelle oder Matrix. Für das Zeichen &amp; selbst bitte \&amp; schreiben.</translation>
    </message>
    <message>
        <source>For the sign #, write \#.</source>
        <translation>Für das Zeichen # bitte \# schreiben.</translation>
    </message>
    <message>
        <source>A command keeps expanding. Check that it is not defined by itself.</source>
        <translation>Ein Befehl wird endlos erweitert. Bitte prüfen, ob er durch sich selbst definiert ist.</translation>
    </message>
    <message>
        <source>The formula cannot be read. Check its LaTeX.</source>
        <translation>Die Formel ist nicht lesbar. Bitte ihr LaTeX prüfen.</translation>
    </message>
    <message>
        <source>The formula cannot be read. MathJax says: %1</source>
        <translation>Die Formel ist nicht lesbar. MathJax meldet: %1</translation>
    </message>
    <message>
        <source>The formula is too large or too deeply nested. Make it simpler, or split it up.</source>
        <translation>Die Formel ist zu groß oder zu tief verschachtelt. Bitte vereinfachen oder aufteilen.</translation>
    </message>
</context>
<context>
    <name>MediaStore</name>
    <message>
        <source>A picture or sound of question %1 is missing from the data folder, and is left out. Add it again under Manage Questions.</source>
        <translation>Ein Bild oder Ton zu Frage %1 fehlt im Datenordner und wird ausgelassen. Bitte unter „Fragen verwalten“ erneut hinzufügen.</translation>
    </message>
</context>
<context>
    <name>MenuPage</name>
    <message>
        <source>Hot Seat</source>
        <translation>Hot Seat</translation>
    </message>
    <message>
        <source>How far will you climb?</source>
        <translation>Wie weit schaffst du es?</translation>
    </message>
    <message>
        <source>Resume the game</source>
        <translation>Spiel fortsetzen</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Hall of Fame</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Manage Questions</source>
        <translation>Fragen verwalten</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>F1 lists the keys  ·  F11 fills the screen</source>
        <translation>F1 zeigt die Tasten  ·  F11 für Vollbild</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Unterricht</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Offene Spiele</translation>
    </message>
</context>
<context>
    <name>MoodleText</name>
    <message>
        <source>Some texts are in several languages. Only &quot;%1&quot; was kept of them.</source>
        <translation>Manche Texte liegen in mehreren Sprachen vor. Davon wurde nur „%1“ übernommen.</translation>
    </message>
</context>
<context>
    <name>MoodleXml</name>
    <message>
        <source>the XML of the question that starts on line %1 is damaged (%2), so it was left out. Mend it, or export the bank again.</source>
        <translation>Das XML der Frage ab Zeile %1 ist beschädigt (%2); sie wurde ausgelassen. Bitte korrigieren oder die Sammlung erneut exportieren.</translation>
    </message>
    <message>
        <source>Moodle XML</source>
        <translation>Moodle XML</translation>
    </message>
</context>
<context>
    <name>NamesDialog</name>
    <message>
        <source>New class</source>
        <translation>Neue Klasse</translation>
    </message>
    <message>
        <source>&amp;Name of the class:</source>
        <translation>&amp;Name der Klasse:</translation>
    </message>
    <message>
        <source>Such as 7B</source>
        <translation>Zum Beispiel 7b</translation>
    </message>
    <message>
        <source>&amp;Import a file…</source>
        <translation>&amp;Datei importieren…</translation>
    </message>
    <message>
        <source>Excel, OpenDocument, CSV or text</source>
        <translation>Excel, OpenDocument, CSV oder Text</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Choose the encoding in which the names look right.</source>
        <translation>Wähle die Kodierung, in der die Namen richtig aussehen.</translation>
    </message>
    <message>
        <source>&amp;Paste or type the names:</source>
        <translation>Namen &amp;einfügen oder eintippen:</translation>
    </message>
    <message>
        <source>One on each line, or the columns of a spreadsheet.</source>
        <translation>Einer pro Zeile, oder die Spalten einer Tabelle.</translation>
    </message>
    <message>
        <source>The pupils who will be added</source>
        <translation>Lernende, die hinzukommen</translation>
    </message>
    <message>
        <source>What was left out or changed</source>
        <translation>Was ausgelassen oder geändert wurde</translation>
    </message>
</context>
<context>
    <name>NewGamePage</name>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Own rules…</source>
        <translation>Eigene Regeln…</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Play a file…</source>
        <translation>Datei spielen…</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>Shuffle the options</source>
        <translation>Antworten mischen</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Spieler hinzufügen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Several answers, order, match, typed answers, numbers and polls</source>
        <translation>Mehrere Antworten, Sortieren, Zuordnen, getippte Antworten, Zahlen und Umfragen</translation>
    </message>
    <message>
        <source>Phones and gamepads</source>
        <translation>Handys und Gamepads</translation>
    </message>
    <message>
        <source>Everybody answers from their seat, and plays along on the others’ turns</source>
        <translation>Alle antworten vom Platz aus und raten mit, wenn andere dran sind</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Handys</translation>
    </message>
    <message>
        <source>Scan one QR code. There is nothing to install.</source>
        <translation>Einen QR-Code scannen. Nichts installieren.</translation>
    </message>
    <message>
        <source>Gamepads</source>
        <translation>Gamepads</translation>
    </message>
    <message>
        <source>Plug one in and press a button.</source>
        <translation>Anschließen und eine Taste drücken.</translation>
    </message>
    <message>
        <source>One keyboard</source>
        <translation>Eine Tastatur</translation>
    </message>
    <message>
        <source>Share it, with a few keys each.</source>
        <translation>Für alle, mit je ein paar Tasten.</translation>
    </message>
</context>
<context>
    <name>Nicknames</name>
    <message>
        <source>Brave,Sunny,Swift,Jolly,Cosmic,Golden,Lucky,Mighty,Nimble,Merry,Bold,Calm,Daring,Eager,Friendly,Gentle,Happy,Keen,Lively,Noble,Polar,Rapid,Silver,Steady,Starry,Witty,Zippy</source>
        <extracomment>Kind words for nicknames, with commas between. Choose your own, which fit all the animals.</extracomment>
        <translation>Mutiger,Sonniger,Flinker,Lustiger,Kosmischer,Goldener,Starker,Munterer,Kühner,Ruhiger,Tapferer,Eifriger,Netter,Sanfter,Froher,Kluger,Edler,Schneller,Silberner,Treuer,Heiterer,Pfiffiger,Flotter,Weiser,Bunter,Wacher,Cooler</translation>
    </message>
    <message>
        <source>Otter,Falcon,Panda,Lynx,Dolphin,Koala,Tiger,Puffin,Gecko,Heron,Badger,Zebra,Robin,Lemur,Eagle,Penguin,Jaguar,Owl,Gazelle,Dragon,Fox,Toucan,Lion,Raven,Alpaca,Kiwi,Meerkat,Wolf</source>
        <extracomment>Animals for nicknames, with commas between. Choose ones of one gender, and none that is an insult.</extracomment>
        <translation>Otter,Falke,Panda,Luchs,Delfin,Koala,Tiger,Gecko,Reiher,Dachs,Biber,Igel,Adler,Pinguin,Jaguar,Uhu,Drache,Fuchs,Tukan,Löwe,Rabe,Kiwi,Wolf,Kolibri,Gepard,Panther,Elch,Eisbär</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A nickname: %1 is the kind word and %2 the animal.</extracomment>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>Ods</name>
    <message>
        <source>A picture in sheet %1 is anchored to the page, not to a question&apos;s cell. It was left out.</source>
        <translation>Ein Bild in Blatt %1 ist an der Seite statt an der Zelle einer Frage verankert und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>The text &quot;%1&quot; in sheet %2 is in a shape, not in a cell. It was left out.</source>
        <translation>Der Text „%1“ in Blatt %2 steht in einer Form statt in einer Zelle und wurde ausgelassen.</translation>
    </message>
</context>
<context>
    <name>OptionRow</name>
    <message>
        <source>Term</source>
        <translation>Begriff</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move up (Alt+Up)</source>
        <translation>Nach oben (Alt+↑)</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Move down (Alt+Down)</source>
        <translation>Nach unten (Alt+↓)</translation>
    </message>
    <message>
        <source>Add a picture, move or remove</source>
        <translation>Bild hinzufügen, verschieben oder entfernen</translation>
    </message>
    <message>
        <source>Picture for the &amp;term…</source>
        <translation>Bild zum &amp;Begriff…</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>Move &amp;down</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>&amp;Remove this row</source>
        <translation>Diese Zeile &amp;entfernen</translation>
    </message>
</context>
<context>
    <name>OwnPaceSceneWriter</name>
    <message>
        <source>Get ready!</source>
        <translation>Macht euch bereit!</translation>
    </message>
    <message>
        <source>Take your time: speed earns nothing.</source>
        <translation>Lasst euch Zeit: Tempo bringt nichts.</translation>
    </message>
    <message>
        <source>The questions come to your phone. Each right answer takes you one rung up.</source>
        <translation>Die Fragen kommen auf dein Handy. Jede richtige Antwort bringt dich eine Stufe höher.</translation>
    </message>
    <message>
        <source>The questions are on your phone.</source>
        <translation>Die Fragen sind auf deinem Handy.</translation>
    </message>
    <message>
        <source>Everyone has finished!</source>
        <translation>Alle sind fertig!</translation>
    </message>
    <message>
        <source>The class is climbing</source>
        <translation>Die Klasse klettert</translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished</source>
        <translation>
            <numerusform>%Ln fertig</numerusform>
            <numerusform>%Ln fertig</numerusform>
        </translation>
    </message>
    <message>
        <source>How much of the class has done each question</source>
        <translation>Wie viel der Klasse jede Frage bearbeitet hat</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Richtige Antworten</translation>
    </message>
    <message>
        <source>Taking part</source>
        <translation>Dabei</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Zum Ergebnis</translation>
    </message>
    <message>
        <source>End the quiz</source>
        <translation>Quiz beenden</translation>
    </message>
    <message>
        <source>H opens the host’s window, with everyone’s progress.</source>
        <translation>H öffnet das Moderationsfenster mit dem Fortschritt aller.</translation>
    </message>
</context>
<context>
    <name>PairList</name>
    <message>
        <source>Columns %1 and %2 were read as the pairs. The others were left out.</source>
        <translation>Die Spalten %1 und %2 wurden als Paare gelesen. Die übrigen wurden ausgelassen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no partner. It was left out.</source>
        <translation>„%1“ hat kein Gegenstück und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>The row that starts with &quot;%1&quot; was read as a header.</source>
        <translation>Die Zeile, die mit „%1“ beginnt, wurde als Kopfzeile gelesen.</translation>
    </message>
    <message>
        <source>question %1&apos;s answer is too long to type. Read the list as choices, or the other way round.</source>
        <translation>Die Lösung von Frage %1 ist zu lang zum Eintippen. Bitte die Liste als Auswahlfragen oder andersherum einlesen.</translation>
    </message>
    <message>
        <source>No pairs were found. Write one on each line, with a tab or a dash between its two sides.</source>
        <translation>Keine Paare gefunden. Bitte eines je Zeile schreiben, mit Tabulator oder Gedankenstrich zwischen beiden Seiten.</translation>
    </message>
    <message>
        <source>This is a list of pairs, such as &quot;%1&quot; and &quot;%2&quot;. Say whether to ask them as choices or as typed answers.</source>
        <translation>Das ist eine Liste von Paaren, etwa „%1“ und „%2“. Bitte angeben, ob sie zum Auswählen oder zum Eintippen abgefragt werden.</translation>
    </message>
</context>
<context>
    <name>PairingDialog</name>
    <message>
        <source>Pair your phone</source>
        <translation>Handy koppeln</translation>
    </message>
    <message>
        <source>Photograph the cards with your phone</source>
        <translation>Fotografiere die Karten mit deinem Handy</translation>
    </message>
    <message>
        <source>The class can see this screen, and whoever scans the code first can send answers. Blank or cover the projector before you show it.</source>
        <translation>Die Klasse sieht diesen Bildschirm, und wer den Code zuerst scannt, kann Antworten senden. Schalte den Beamer dunkel oder decke ihn ab, bevor du ihn zeigst.</translation>
    </message>
    <message>
        <source>QR code that pairs your phone</source>
        <translation>QR-Code zum Koppeln deines Handys</translation>
    </message>
    <message>
        <source>&amp;Unpair it</source>
        <translation>&amp;Entkoppeln</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>&amp;Show the code</source>
        <translation>&amp;Code zeigen</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>Printing could not start. Check the printer, or save a PDF instead.</source>
        <translation>Der Druck konnte nicht starten. Bitte den Drucker prüfen oder als PDF speichern.</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Printing was cancelled.</source>
        <translation>Der Druck wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>Mix %1</source>
        <translation>Mischung %1</translation>
    </message>
</context>
<context>
    <name>PaperQuestion</name>
    <message>
        <source>Listen to the sound clip.</source>
        <translation>Hör dir den Tonclip an.</translation>
    </message>
    <message>
        <source>Tick all that are right.</source>
        <translation>Kreuze alle richtigen an.</translation>
    </message>
    <message>
        <source>Number the boxes from 1 to %L1.</source>
        <translation>Nummeriere die Kästchen von 1 bis %L1.</translation>
    </message>
    <message>
        <source>Write the letter of the partner in each box.</source>
        <translation>Schreib in jedes Kästchen den Buchstaben des Gegenstücks.</translation>
    </message>
    <message>
        <source>Choose one. No answer is wrong.</source>
        <translation>Wähle eine Antwort. Keine ist falsch.</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>Antwort:</translation>
    </message>
    <message>
        <source>Draft: no answer yet</source>
        <translation>Entwurf: noch keine Lösung</translation>
    </message>
    <message>
        <source>Accents do not count.</source>
        <translation>Akzente zählen nicht.</translation>
    </message>
    <message>
        <source>A poll, which is not marked.</source>
        <translation>Eine Umfrage, die nicht bewertet wird.</translation>
    </message>
</context>
<context>
    <name>PartNames</name>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Term %L1</source>
        <translation>Begriff %L1</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Richtige Antwort</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Not shuffled</source>
        <translation>Nicht gemischt</translation>
    </message>
    <message>
        <source>Accents</source>
        <translation>Akzente</translation>
    </message>
    <message>
        <source>Do not count</source>
        <translation>Zählen nicht</translation>
    </message>
</context>
<context>
    <name>PartySceneWriter</name>
    <message>
        <source>Tie-break</source>
        <translation>Stechen</translation>
    </message>
    <message>
        <source>A right answer climbs one rung.</source>
        <translation>Richtig geht es eine Stufe hoch.</translation>
    </message>
    <message>
        <source>A wrong one falls to the last safe haven.</source>
        <translation>Falsch geht es zur letzten Sicherheitsstufe.</translation>
    </message>
    <message>
        <source>Not sure? Sit the question out, and keep your rung.</source>
        <translation>Unsicher? Setz aus und behalte deine Stufe.</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>Macht euch bereit!</translation>
    </message>
    <message>
        <source>Take your time: speed earns nothing.</source>
        <translation>Lasst euch Zeit: Tempo bringt nichts.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Antwort zeigen</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Nächste Frage</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Zum Ergebnis</translation>
    </message>
    <message>
        <source>Everybody answers</source>
        <translation>Alle antworten</translation>
    </message>
    <message>
        <source>For the crown!</source>
        <translation>Um die Krone!</translation>
    </message>
    <message>
        <source>What do you think?</source>
        <translation>Was meint ihr?</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>Warten auf %1</translation>
    </message>
    <message>
        <source>The answers are in</source>
        <translation>Die Antworten sind da</translation>
    </message>
    <message>
        <source>And the answer is…</source>
        <translation>Und die Antwort ist…</translation>
    </message>
    <message>
        <source>Every answer is kept. Enter shows the right one.</source>
        <translation>Alle Antworten sind gespeichert. Enter zeigt die richtige.</translation>
    </message>
    <message>
        <source>The answer is %1</source>
        <translation>Richtig ist %1</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>Danke!</translation>
    </message>
    <message>
        <source>Nobody dared</source>
        <translation>Niemand hat sich getraut</translation>
    </message>
    <message>
        <source>Nobody was right</source>
        <translation>Niemand lag richtig</translation>
    </message>
    <message>
        <source>%1 takes the crown!</source>
        <translation>Die Krone geht an %1!</translation>
    </message>
    <message>
        <source>%1 for %2!</source>
        <extracomment>The top prize, and one or more names.</extracomment>
        <translation>%1 für %2!</translation>
    </message>
    <message>
        <source>Everybody climbs!</source>
        <extracomment>%1 is one name, or a list of them.</extracomment>
        <translation>Alle steigen auf!</translation>
    </message>
    <message>
        <source>Only %1 climbs!</source>
        <translation>Nur %1 steigt auf!</translation>
    </message>
    <message>
        <source>%1 climb!</source>
        <translation>%1 steigen auf!</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of you climb!</source>
        <translation>
            <numerusform>%Ln von euch steigt auf!</numerusform>
            <numerusform>%Ln von euch steigen auf!</numerusform>
        </translation>
    </message>
    <message>
        <source>The show goes on by itself. Esc pauses it.</source>
        <translation>Die Show läuft von selbst weiter. Esc pausiert.</translation>
    </message>
    <message>
        <source>The closest number wins.</source>
        <translation>Wer am nächsten liegt, gewinnt.</translation>
    </message>
    <message>
        <source>The fastest right order wins.</source>
        <translation>Die schnellste richtige Reihenfolge gewinnt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln Spieler</numerusform>
            <numerusform>%Ln Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop this question</source>
        <translation>Frage auslassen</translation>
    </message>
    <message>
        <source>Last call!</source>
        <translation>Letzter Aufruf!</translation>
    </message>
</context>
<context>
    <name>Pdf</name>
    <message>
        <source>The PDF has no text, only pictures of it, as a scan has. Run it through text recognition (OCR) first, or use the file that it was printed from.</source>
        <translation>Das PDF enthält keinen Text, nur Bilder davon, wie ein Scan. Bitte erst eine Texterkennung (OCR) ausführen oder die Ursprungsdatei verwenden.</translation>
    </message>
    <message>
        <source>the page is only a picture, so any questions on it were left out.</source>
        <translation>Die Seite ist nur ein Bild, daher wurden etwaige Fragen darauf ausgelassen.</translation>
    </message>
</context>
<context>
    <name>PhonePage</name>
    <message>
        <source>en</source>
        <comment>language code</comment>
        <extracomment>The code of this translation&apos;s language, such as de or pt-BR. It sets the phone page&apos;s direction.</extracomment>
        <translation>de</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>Spiel mit!</translation>
    </message>
    <message>
        <source>Code on the big screen</source>
        <translation>Code vom großen Bildschirm</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>Your name and answers go only to your teacher&apos;s computer.</source>
        <translation>Dein Name und deine Antworten gehen nur an den Computer deiner Lehrkraft.</translation>
    </message>
    <message>
        <source>You are playing in another tab.</source>
        <translation>Du spielst in einem anderen Tab.</translation>
    </message>
    <message>
        <source>Play here</source>
        <translation>Hier spielen</translation>
    </message>
    <message>
        <source>Switch on JavaScript in this browser to play.</source>
        <translation>Schalte zum Spielen JavaScript in diesem Browser ein.</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Verbinden…</translation>
    </message>
    <message>
        <source>No connection. Trying again…</source>
        <translation>Keine Verbindung. Neuer Versuch…</translation>
    </message>
    <message>
        <source>The game cannot be reached. Check that you are on the class&apos;s Wi-Fi.</source>
        <translation>Das Spiel ist nicht erreichbar. Prüfe, ob du im WLAN der Klasse bist.</translation>
    </message>
    <message>
        <source>You&apos;re in! Watch the big screen.</source>
        <translation>Du bist dabei! Schau auf den großen Bildschirm.</translation>
    </message>
    <message>
        <source>That&apos;s the end. Thanks for playing!</source>
        <translation>Das war’s. Danke fürs Mitspielen!</translation>
    </message>
    <message>
        <source>The question&apos;s picture</source>
        <translation>Bild zur Frage</translation>
    </message>
    <message>
        <source>Tap your answer. You have one try.</source>
        <translation>Tippe auf deine Antwort. Du hast einen Versuch.</translation>
    </message>
    <message>
        <source>Sending %1…</source>
        <translation>%1 wird gesendet…</translation>
    </message>
    <message>
        <source>Your answer %1 is locked in.</source>
        <translation>Deine Antwort %1 ist eingeloggt.</translation>
    </message>
    <message>
        <source>Voting is closed.</source>
        <translation>Die Abstimmung ist beendet.</translation>
    </message>
    <message>
        <source>Right! The answer is %1.</source>
        <translation>Richtig! Die Antwort ist %1.</translation>
    </message>
    <message>
        <source>Not this time. The answer is %1.</source>
        <translation>Diesmal nicht. Richtig ist %1.</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>Richtig ist %1.</translation>
    </message>
    <message>
        <source>That is not the code. Look at the big screen and try again.</source>
        <translation>Der Code stimmt nicht. Schau auf den großen Bildschirm und versuch es noch mal.</translation>
    </message>
    <message>
        <source>That QR code is from another game. Type the code on the big screen.</source>
        <translation>Dieser QR-Code gehört zu einem anderen Spiel. Gib den Code vom großen Bildschirm ein.</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried. Scan the QR code, or wait a minute.</source>
        <translation>Zu viele falsche Codes. Scanne den QR-Code oder warte eine Minute.</translation>
    </message>
    <message>
        <source>The room is locked. Ask your teacher to unlock it.</source>
        <translation>Der Raum ist gesperrt. Bitte deine Lehrkraft, ihn zu öffnen.</translation>
    </message>
    <message>
        <source>The room is full. Share a phone with a neighbour.</source>
        <translation>Der Raum ist voll. Teil dir ein Handy mit jemandem neben dir.</translation>
    </message>
    <message>
        <source>Type a name of at most %1 characters.</source>
        <translation>Gib einen Namen mit höchstens %1 Zeichen ein.</translation>
    </message>
    <message>
        <source>That name is taken. Add an initial or, if it is yours, ask your teacher.</source>
        <translation>Der Name ist vergeben. Häng einen Buchstaben an oder frag deine Lehrkraft, falls es deiner ist.</translation>
    </message>
    <message>
        <source>Your teacher took this phone out of the game.</source>
        <translation>Deine Lehrkraft hat dieses Handy aus dem Spiel genommen.</translation>
    </message>
    <message>
        <source>Your answer %1 has arrived, but is not saved yet.</source>
        <translation>Deine Antwort %1 ist angekommen, aber noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Verbleibende Sekunden</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>Das Spiel ist pausiert.</translation>
    </message>
    <message>
        <source>Your teacher has replaced the question.</source>
        <translation>Deine Lehrkraft hat die Frage ersetzt.</translation>
    </message>
    <message>
        <source>Your teacher has gone back a step. Your answers are kept.</source>
        <translation>Deine Lehrkraft ist einen Schritt zurückgegangen. Deine Antworten bleiben erhalten.</translation>
    </message>
    <message>
        <source>That question was struck out. It counts for nobody.</source>
        <translation>Diese Frage wurde gestrichen. Sie zählt für niemanden.</translation>
    </message>
    <message>
        <source>Your teacher has marked this question again.</source>
        <translation>Deine Lehrkraft hat diese Frage neu gewertet.</translation>
    </message>
    <message>
        <source>The lesson is over. You can close this page.</source>
        <translation>Die Stunde ist zu Ende. Du kannst diese Seite schließen.</translation>
    </message>
    <message>
        <source>Your teacher has changed your name to %1.</source>
        <translation>Deine Lehrkraft hat deinen Namen in %1 geändert.</translation>
    </message>
    <message>
        <source>Your teacher has entered your answer.</source>
        <translation>Deine Lehrkraft hat deine Antwort eingetragen.</translation>
    </message>
    <message>
        <source>Your teacher has entered your team&apos;s answer.</source>
        <translation>Deine Lehrkraft hat die Antwort deines Teams eingetragen.</translation>
    </message>
    <message>
        <source>Listen: the sound plays on the big screen.</source>
        <translation>Hör zu: Der Ton kommt vom großen Bildschirm.</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Deine Antwort</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Minus</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Dezimalpunkt</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>Dezimalkomma</translation>
    </message>
    <message>
        <source>Fraction bar</source>
        <translation>Bruchstrich</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>Enlarged picture</source>
        <translation>Vergrößertes Bild</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Enlarge: %1</source>
        <translation>Vergrößern: %1</translation>
    </message>
    <message>
        <source>Tap your answer. There is no right or wrong.</source>
        <translation>Tippe auf deine Antwort. Es gibt kein Richtig oder Falsch.</translation>
    </message>
    <message>
        <source>Tick all the right answers, then lock in.</source>
        <translation>Hake alle richtigen Antworten an und logge dann ein.</translation>
    </message>
    <message>
        <source>Tap them in order, then lock in. Tap one again to take it out.</source>
        <translation>Tippe sie der Reihe nach an und logge dann ein. Noch mal tippen nimmt eine heraus.</translation>
    </message>
    <message>
        <source>Give each its partner, then lock in.</source>
        <translation>Ordne jedem sein Gegenstück zu und logge dann ein.</translation>
    </message>
    <message>
        <source>Type your answer, then lock in.</source>
        <translation>Gib deine Antwort ein und logge dann ein.</translation>
    </message>
    <message>
        <source>Type a number, then lock in.</source>
        <translation>Gib eine Zahl ein und logge dann ein.</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Platz %1</translation>
    </message>
    <message>
        <source>Given to number %1</source>
        <translation>Nummer %1 zugeordnet</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Bitte wählen…</translation>
    </message>
    <message>
        <source>Lock in</source>
        <translation>Einloggen</translation>
    </message>
    <message>
        <source>Locked in</source>
        <translation>Eingeloggt</translation>
    </message>
    <message>
        <source>Your answer is not complete yet.</source>
        <translation>Deine Antwort ist noch nicht vollständig.</translation>
    </message>
    <message>
        <source>That answer does not fit the question. Change it and try again.</source>
        <translation>Diese Antwort passt nicht zur Frage. Ändere sie und versuch es noch mal.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Richtig!</translation>
    </message>
    <message>
        <source>Not this time. Here is the right answer.</source>
        <translation>Diesmal nicht. Hier ist die richtige Antwort.</translation>
    </message>
    <message>
        <source>Here is the right answer.</source>
        <translation>Hier ist die richtige Antwort.</translation>
    </message>
    <message>
        <source>This is how the class voted.</source>
        <translation>So hat die Klasse abgestimmt.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Right, and you ticked it</source>
        <translation>Richtig, und von dir angehakt</translation>
    </message>
    <message>
        <source>Right, but you left it out</source>
        <translation>Richtig, aber von dir ausgelassen</translation>
    </message>
    <message>
        <source>Wrong, but you ticked it</source>
        <translation>Falsch, aber von dir angehakt</translation>
    </message>
    <message>
        <source>You had it in place %1</source>
        <translation>Bei dir auf Platz %1</translation>
    </message>
    <message>
        <source>You chose:</source>
        <translation>Deine Wahl:</translation>
    </message>
    <message>
        <source>Tap your name</source>
        <translation>Tippe auf deinen Namen</translation>
    </message>
    <message>
        <source>Not in the list? Type your name.</source>
        <translation>Nicht in der Liste? Gib deinen Namen ein.</translation>
    </message>
    <message>
        <source>Not you?</source>
        <translation>Nicht du?</translation>
    </message>
    <message>
        <source>The question&apos;s sound</source>
        <translation>Der Ton zur Frage</translation>
    </message>
    <message>
        <source>Hear it again</source>
        <translation>Noch mal hören</translation>
    </message>
    <message>
        <source>On the big screen, you are %1.</source>
        <translation>Auf der Leinwand heißt du %1.</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>Die Zeit ist um.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Nächste Frage</translation>
    </message>
    <message>
        <source>See my result</source>
        <translation>Mein Ergebnis</translation>
    </message>
    <message>
        <source>Rung %1 of %2</source>
        <translation>Stufe %1 von %2</translation>
    </message>
</context>
<context>
    <name>PhoneProtocol</name>
    <message>
        <source>The game is full: at most %L1 can play.</source>
        <translation>Das Spiel ist voll: Höchstens %L1 können mitspielen.</translation>
    </message>
</context>
<context>
    <name>Photo</name>
    <message>
        <source>The photo cannot be opened (%1). Check its name and folder.</source>
        <translation>Das Foto lässt sich nicht öffnen (%1). Prüfe Name und Ordner.</translation>
    </message>
    <message>
        <source>The photo is damaged or of an unknown kind. Use a JPEG or PNG.</source>
        <translation>Das Foto ist beschädigt oder hat ein unbekanntes Format. Nimm JPEG oder PNG.</translation>
    </message>
    <message>
        <source>The photo is over the limit of %1 megapixels, or of %L2 pixels a side. Set the camera to a smaller size.</source>
        <translation>Das Foto hat mehr als %1 Megapixel oder %L2 Pixel pro Seite. Stelle die Kamera auf eine kleinere Größe.</translation>
    </message>
    <message>
        <source>The photo is cut off. Copy it again, or take another.</source>
        <translation>Das Foto ist unvollständig. Kopiere es erneut oder mach ein neues.</translation>
    </message>
    <message>
        <source>The photo is over the limit of %1 MiB. Set the camera to a smaller size.</source>
        <translation>Das Foto ist größer als %1 MiB. Stelle die Kamera auf eine kleinere Größe.</translation>
    </message>
</context>
<context>
    <name>PickDialog</name>
    <message>
        <source>Add questions</source>
        <translation>Fragen hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Bank</source>
        <translation>&amp;Sammlung</translation>
    </message>
    <message>
        <source>Select questions and add them. Enter or a double click does that too.</source>
        <translation>Wähle Fragen aus und füge sie hinzu, auch per Eingabetaste oder Doppelklick.</translation>
    </message>
    <message>
        <source>&amp;Add to the quiz</source>
        <translation>&amp;Zum Quiz hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>&amp;Fertig</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>The picture is over the limit of %1 megapixels or %2 MiB. Scale it down first.</source>
        <translation>Das Bild überschreitet die Grenze von %1 Megapixeln oder %2 MiB. Bitte zuerst verkleinern.</translation>
    </message>
    <message>
        <source>The picture is damaged or of an unknown kind. Save it as PNG or JPEG.</source>
        <translation>Das Bild ist beschädigt oder hat ein unbekanntes Format. Bitte als PNG oder JPEG speichern.</translation>
    </message>
</context>
<context>
    <name>PlayerRow</name>
    <message>
        <source>Choose an avatar</source>
        <translation>Avatar wählen</translation>
    </message>
</context>
<context>
    <name>PlayersPage</name>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Best prizes</source>
        <translation>Höchste Gewinne</translation>
    </message>
    <message>
        <source>Right answers by category</source>
        <translation>Richtige Antworten nach Kategorie</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Forget this player</source>
        <translation>Spieler löschen</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Abzeichen</translation>
    </message>
</context>
<context>
    <name>Poppler</name>
    <message>
        <source>The PDF could not be read in %1 seconds. Save only the pages with questions, or copy the questions and paste them.</source>
        <translation>Das PDF konnte nicht in %1 Sekunden gelesen werden. Bitte nur die Seiten mit Fragen speichern oder die Fragen kopieren und einfügen.</translation>
    </message>
    <message>
        <source>the text from here on is damaged, so it was left out.</source>
        <translation>Der Text ist ab hier beschädigt und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Reading a PDF needs the free Poppler tools (poppler-utils), which are not installed. Copy the questions and paste them, or open the PDF in Word and save it as .docx.</source>
        <translation>Zum Lesen von PDFs sind die freien Poppler-Werkzeuge (poppler-utils) nötig, die nicht installiert sind. Bitte die Fragen kopieren und einfügen oder das PDF in Word öffnen und als .docx speichern.</translation>
    </message>
    <message>
        <source>The PDF is damaged, has a password, or does not allow its text to be copied. Use the file that it was made from, or save it again without protection.</source>
        <translation>Das PDF ist beschädigt, hat ein Passwort oder erlaubt kein Kopieren des Texts. Bitte die Ursprungsdatei verwenden oder ohne Schutz neu speichern.</translation>
    </message>
</context>
<context>
    <name>Pptx</name>
    <message>
        <source>the slide is hidden, so it was left out.</source>
        <translation>Die Folie ist ausgeblendet und wurde ausgelassen.</translation>
    </message>
</context>
<context>
    <name>PrintCardsDialog</name>
    <message>
        <source>Print answer cards</source>
        <translation>Antwortkarten drucken</translation>
    </message>
    <message>
        <source>One card to a page. Print on one side of stiff, matt paper: a shiny sleeve reflects the lights.</source>
        <translation>Eine Karte pro Seite. Einseitig auf festes, mattes Papier drucken: Glänzende Hüllen spiegeln das Licht.</translation>
    </message>
    <message>
        <source>&amp;Everybody</source>
        <translation>&amp;Alle</translation>
    </message>
    <message>
        <source>Cards to print</source>
        <translation>Zu druckende Karten</translation>
    </message>
    <message>
        <source>Preview of the card</source>
        <translation>Vorschau der Karte</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>Als &amp;PDF speichern…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
</context>
<context>
    <name>PrintDialog</name>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Was drucken?</translation>
    </message>
    <message>
        <source>Which questions</source>
        <translation>Welche Fragen?</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>Als &amp;PDF speichern…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Sheet &amp;and key</source>
        <translation>&amp;Blatt und Lösungen</translation>
    </message>
    <message>
        <source>Question &amp;sheet only</source>
        <translation>&amp;Nur Aufgabenblatt</translation>
    </message>
    <message>
        <source>Answer &amp;key only</source>
        <translation>Nur &amp;Lösungen</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>A and &amp;B, for neighbours</source>
        <translation>&amp;A und B, für Sitznachbarn</translation>
    </message>
    <message>
        <source>&amp;Mix of B</source>
        <translation>&amp;Mischung von B</translation>
    </message>
    <message>
        <source>The same number gives the same version B again. It is printed on every page of B.</source>
        <translation>Dieselbe Zahl ergibt wieder dieselbe Gruppe B. Sie steht auf jeder Seite von B.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>PupilDialog</name>
    <message>
        <source>Pupil</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>Nic&amp;kname:</source>
        <translation>&amp;Spitzname:</translation>
    </message>
    <message>
        <source>&amp;Make one up</source>
        <translation>&amp;Ausdenken</translation>
    </message>
    <message>
        <source>Answer &amp;card:</source>
        <translation>An&amp;twortkarte:</translation>
    </message>
    <message>
        <source>Whoever has this card now gets the pupil’s old one.</source>
        <translation>Wer diese Karte jetzt hat, bekommt dafür die bisherige.</translation>
    </message>
    <message>
        <source>Phone:</source>
        <translation>Handy:</translation>
    </message>
    <message>
        <source>&amp;Recognise their phone next time</source>
        <translation>&amp;Handy nächstes Mal erkennen</translation>
    </message>
    <message>
        <source>Accommodations</source>
        <translation>Nachteilsausgleich</translation>
    </message>
    <message>
        <source>They hold in every lesson, and the class never sees them.</source>
        <translation>Gilt in jeder Stunde und ist für die Klasse nie sichtbar.</translation>
    </message>
    <message>
        <source>&amp;Time:</source>
        <translation>&amp;Zeit:</translation>
    </message>
    <message>
        <source>As the class</source>
        <translation>Wie die Klasse</translation>
    </message>
    <message>
        <source>Half as long again</source>
        <translation>Anderthalbfach</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Doppelt</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Ohne Uhr</translation>
    </message>
    <message>
        <source>Read questions &amp;aloud on their phone</source>
        <translation>&amp;Fragen am Handy vorlesen</translation>
    </message>
    <message>
        <source>One wrong option &amp;fewer</source>
        <translation>&amp;Eine falsche Option weniger</translation>
    </message>
    <message>
        <source>&amp;Large text on their phone</source>
        <translation>&amp;Große Schrift am Handy</translation>
    </message>
</context>
<context>
    <name>QProgressDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>Qti</name>
    <message>
        <source>the question is too large, so it was left out.</source>
        <translation>Die Frage ist zu groß und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>the XML is damaged (%1), so the rest was left out.</source>
        <translation>Das XML ist beschädigt (%1), daher wurde der Rest ausgelassen.</translation>
    </message>
</context>
<context>
    <name>QuestionCard</name>
    <message>
        <source>The selected question</source>
        <translation>Die ausgewählte Frage</translation>
    </message>
</context>
<context>
    <name>QuestionForm</name>
    <message>
        <source>Preview of the stage</source>
        <translation>Vorschau der Bühne</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>&amp;Level:</source>
        <translation>&amp;Level:</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>&amp;Category:</source>
        <translation>&amp;Kategorie:</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>Explanation, shown after the answer</source>
        <translation>Erklärung, erscheint nach der Antwort</translation>
    </message>
    <message>
        <source>Kind of question</source>
        <translation>Fragetyp</translation>
    </message>
    <message>
        <source>Kind of question (Ctrl+T)</source>
        <translation>Fragetyp (Strg+T)</translation>
    </message>
    <message>
        <source>Add a picture</source>
        <translation>Bild hinzufügen</translation>
    </message>
    <message>
        <source>Add a picture (Ctrl+Shift+I), or paste or drop one</source>
        <translation>Bild hinzufügen (Strg+Umschalt+I), einfügen oder hierher ziehen</translation>
    </message>
    <message>
        <source>Add a sound clip</source>
        <translation>Tonclip hinzufügen</translation>
    </message>
    <message>
        <source>Add a sound clip (Ctrl+Shift+M), or drop one</source>
        <translation>Tonclip hinzufügen (Strg+Umschalt+M) oder hierher ziehen</translation>
    </message>
    <message>
        <source>Add a row (Ctrl++)</source>
        <translation>Zeile hinzufügen (Strg++)</translation>
    </message>
    <message>
        <source>&amp;Do not shuffle</source>
        <translation>Nicht &amp;mischen</translation>
    </message>
    <message>
        <source>&amp;Time:</source>
        <translation>&amp;Zeit:</translation>
    </message>
    <message>
        <source>Time for this question, in seconds</source>
        <translation>Zeit für diese Frage, in Sekunden</translation>
    </message>
    <message>
        <source>This question’s own time, in a game that has a clock</source>
        <translation>Die eigene Zeit dieser Frage, in einem Spiel mit Uhr</translation>
    </message>
    <message>
        <source>As the game says</source>
        <translation>Wie im Spiel</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
</context>
<context>
    <name>QuestionKind</name>
    <message>
        <source>One right answer</source>
        <translation>Eine richtige Antwort</translation>
    </message>
    <message>
        <source>Several right answers</source>
        <translation>Mehrere richtige Antworten</translation>
    </message>
    <message>
        <source>Put in order</source>
        <translation>Sortieren</translation>
    </message>
    <message>
        <source>Match the pairs</source>
        <translation>Paare zuordnen</translation>
    </message>
    <message>
        <source>Type the answer</source>
        <translation>Antwort eintippen</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Poll</source>
        <translation>Umfrage</translation>
    </message>
</context>
<context>
    <name>QuestionList</name>
    <message>
        <source>Search (Ctrl+F)</source>
        <translation>Suchen (Strg+F)</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Filter by category</source>
        <translation>Nach Kategorie filtern</translation>
    </message>
    <message>
        <source>Filter by level</source>
        <translation>Nach Level filtern</translation>
    </message>
    <message>
        <source>Filter by problem</source>
        <translation>Nach Problem filtern</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
</context>
<context>
    <name>QuestionReader</name>
    <message>
        <source>question %1&apos;s &quot;%2&quot; does not have the form that a bank needs, so it was left out.</source>
        <translation>„%2“ von Frage %1 hat nicht die Form, die eine Sammlung braucht, und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>question %1&apos;s &quot;%2&quot; does not have one entry for each option or pair, so it was left out.</source>
        <translation>„%2“ von Frage %1 hat nicht genau einen Eintrag je Antwort oder Paar und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>question %1&apos;s &quot;%2&quot; and its plain text disagree, so the plain text is used. Make them say the same to get its emphasis and maths back.</source>
        <translation>„%2“ von Frage %1 weicht vom reinen Text ab, daher gilt der reine Text. Bitte beide angleichen, um Hervorhebungen und Formeln zurückzubekommen.</translation>
    </message>
    <message>
        <source>question %1&apos;s &quot;%2&quot; has no &quot;data&quot;, so it was left out. Give the file&apos;s bytes in base64.</source>
        <translation>„%2“ von Frage %1 enthält kein „data“ und wurde ausgelassen. Bitte die Bytes der Datei in Base64 angeben.</translation>
    </message>
</context>
<context>
    <name>QuizBook</name>
    <message>
        <source>Another copy of Hot Seat is busy with this quiz. Try again.</source>
        <translation>Ein anderes Hot Seat arbeitet gerade an diesem Quiz. Versuch es noch einmal.</translation>
    </message>
    <message>
        <source>This quiz has been deleted.</source>
        <translation>Dieses Quiz wurde gelöscht.</translation>
    </message>
    <message>
        <source>%1 comes from a newer Hot Seat. Install the newest version to open it.</source>
        <translation>%1 stammt von einem neueren Hot Seat. Installiere zum Öffnen die neueste Version.</translation>
    </message>
    <message>
        <source>%1 is damaged, and was left as it is. Put back a copy, or move it away.</source>
        <translation>%1 ist beschädigt und blieb unverändert. Stelle eine Kopie wieder her oder verschiebe die Datei.</translation>
    </message>
    <message>
        <source>%1 could not be deleted (%2). Check that you may write to its folder.</source>
        <translation>%1 ließ sich nicht löschen (%2). Prüfe, ob du in den Ordner schreiben darfst.</translation>
    </message>
</context>
<context>
    <name>QuizBuilder</name>
    <message>
        <source>&amp;Add questions…</source>
        <translation>&amp;Fragen wählen…</translation>
    </message>
    <message>
        <source>Add by &amp;rule…</source>
        <translation>&amp;Nach Regel…</translation>
    </message>
    <message>
        <source>Undo (Ctrl+Z)</source>
        <translation>Rückgängig (Strg+Z)</translation>
    </message>
    <message>
        <source>Move up (Alt+Up)</source>
        <translation>Nach oben (Alt+↑)</translation>
    </message>
    <message>
        <source>Move down (Alt+Down)</source>
        <translation>Nach unten (Alt+↓)</translation>
    </message>
    <message>
        <source>Take out of the quiz (Del)</source>
        <translation>Aus dem Quiz nehmen (Entf)</translation>
    </message>
    <message>
        <source>The quiz’s questions, in their order</source>
        <translation>Die Fragen des Quiz in ihrer Reihenfolge</translation>
    </message>
</context>
<context>
    <name>QuizSceneWriter</name>
    <message>
        <source>H opens the host’s window, for hand counts and teams.</source>
        <translation>H öffnet das Moderationsfenster für Handzeichen und Teams.</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>Macht euch bereit!</translation>
    </message>
    <message>
        <source>The first right answer takes the hot seat.</source>
        <translation>Wer zuerst richtig antwortet, darf ins Rampenlicht.</translation>
    </message>
    <message>
        <source>Take your time: speed earns nothing.</source>
        <translation>Lasst euch Zeit: Tempo bringt nichts.</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>Geantwortet</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>The class has</source>
        <translation>Die Klasse hat</translation>
    </message>
    <message>
        <source>Strike the question</source>
        <translation>Frage streichen</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Antwort zeigen</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Nächste Frage</translation>
    </message>
    <message>
        <source>Let’s play</source>
        <translation>Los geht’s</translation>
    </message>
    <message>
        <source>Try another</source>
        <translation>Noch eine Frage</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Zum Ergebnis</translation>
    </message>
    <message>
        <source>Another question</source>
        <translation>Eine andere Frage</translation>
    </message>
    <message>
        <source>Everyone answers</source>
        <translation>Alle antworten</translation>
    </message>
    <message>
        <source>What do you think?</source>
        <translation>Was meint ihr?</translation>
    </message>
    <message>
        <source>Voting is closed</source>
        <translation>Abstimmung beendet</translation>
    </message>
    <message>
        <source>And the answer is…</source>
        <translation>Und die Antwort ist…</translation>
    </message>
    <message>
        <source>Every answer is kept. Enter shows the right one.</source>
        <translation>Alle Antworten sind gespeichert. Enter zeigt die richtige.</translation>
    </message>
    <message>
        <source>The answer is %1</source>
        <translation>Richtig ist %1</translation>
    </message>
    <message>
        <source>The class is right!</source>
        <translation>Die Klasse liegt richtig!</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Diesmal nicht</translation>
    </message>
    <message>
        <source>Nobody was right</source>
        <translation>Niemand lag richtig</translation>
    </message>
    <message>
        <source>%1 takes the hot seat!</source>
        <translation>%1 darf ins Rampenlicht!</translation>
    </message>
    <message>
        <source>%L1 seconds</source>
        <translation>%L1 Sekunden</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The class voted</source>
        <translation>So stimmte die Klasse ab</translation>
    </message>
    <message>
        <source>In the lead</source>
        <translation>In Führung</translation>
    </message>
    <message>
        <source>%L1 have %2</source>
        <extracomment>A number of pupils or teams, and the prize that each has.</extracomment>
        <translation>%L1 haben %2</translation>
    </message>
    <message>
        <source>Show the votes</source>
        <translation>Stimmen zeigen</translation>
    </message>
    <message>
        <source>And the class says…</source>
        <translation>Und die Klasse sagt…</translation>
    </message>
    <message>
        <source>The answers are in</source>
        <translation>Die Antworten sind da</translation>
    </message>
    <message>
        <source>The favourite</source>
        <translation>Der Favorit</translation>
    </message>
    <message>
        <source>The class is split</source>
        <translation>Die Klasse ist sich uneinig</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>Danke!</translation>
    </message>
    <message>
        <source>Did you get it?</source>
        <translation>Habt ihr’s gewusst?</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Zeit abgelaufen</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Einen Moment…</translation>
    </message>
</context>
<context>
    <name>QuizzesPage</name>
    <message>
        <source>Quizzes</source>
        <translation>Quizze</translation>
    </message>
    <message>
        <source>&amp;New quiz</source>
        <translation>Neues &amp;Quiz</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Name of the quiz</source>
        <translation>Name des Quiz</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>&amp;Homework…</source>
        <translation>&amp;Hausaufgabe…</translation>
    </message>
    <message>
        <source>Pr&amp;int…</source>
        <translation>D&amp;rucken…</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
</context>
<context>
    <name>RaceView</name>
    <message>
        <source>thinking</source>
        <translation>überlegt</translation>
    </message>
    <message>
        <source>has decided</source>
        <translation>hat entschieden</translation>
    </message>
    <message>
        <source>right</source>
        <translation>richtig</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>sat out</source>
        <translation>ausgesetzt</translation>
    </message>
</context>
<context>
    <name>ReadFlags</name>
    <message>
        <source>--%1 does not take &quot;%2&quot;. Choose from: %3.</source>
        <translation>„%2“ ist für --%1 nicht erlaubt. Zur Wahl stehen: %3.</translation>
    </message>
    <message>
        <source>Give either --header or --no-header, not both.</source>
        <translation>Entweder --header oder --no-header angeben, nicht beides.</translation>
    </message>
    <message>
        <source>Use --encoding NAME.</source>
        <translation>Bitte --encoding NAME verwenden.</translation>
    </message>
    <message>
        <source>Use --columns, as in --columns prompt,option,option,option,option,answer, and if need be --separator, --header or --no-header.</source>
        <translation>Bitte --columns verwenden, etwa --columns prompt,option,option,option,option,answer, und bei Bedarf --separator, --header oder --no-header.</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <translation>Bitte %1 verwenden.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>The file&apos;s encoding when it is not UTF-8, such as windows-1252.</source>
        <translation>Die Kodierung der Datei, falls nicht UTF-8, etwa windows-1252.</translation>
    </message>
    <message>
        <source>What separates a table&apos;s cells: one character, or %1.</source>
        <translation>Das Trennzeichen zwischen den Zellen: ein Zeichen oder %1.</translation>
    </message>
    <message>
        <source>The table has a header row.</source>
        <translation>Die Tabelle hat eine Kopfzeile.</translation>
    </message>
    <message>
        <source>The table has no header row.</source>
        <translation>Die Tabelle hat keine Kopfzeile.</translation>
    </message>
    <message>
        <source>What each column holds, separated by commas: %1.</source>
        <translation>Der Inhalt jeder Spalte, durch Kommas getrennt: %1.</translation>
    </message>
    <message>
        <source>How the table names the right option: %1.</source>
        <translation>Wie die Tabelle die richtige Antwort angibt: %1.</translation>
    </message>
    <message>
        <source>sheet %1: %2</source>
        <translation>Blatt %1: %2</translation>
    </message>
    <message>
        <source>The file has no questions that Hot Seat can play.</source>
        <translation>Die Datei enthält keine Fragen, die Hot Seat spielen kann.</translation>
    </message>
    <message>
        <source>--reverse goes with --pairs.</source>
        <translation>--reverse gilt nur zusammen mit --pairs.</translation>
    </message>
    <message>
        <source>Use --pairs choice or --pairs text, and --reverse to ask the second column.</source>
        <translation>Bitte --pairs choice oder --pairs text verwenden, und --reverse, um die zweite Spalte als Frage zu stellen.</translation>
    </message>
    <message>
        <source>Only if it is always the first, use --answers first.</source>
        <translation>Nur wenn es immer die erste ist, --answers first verwenden.</translation>
    </message>
    <message>
        <source>Read a two-column list as questions of this kind: %1.</source>
        <translation>Eine zweispaltige Liste als Fragen dieses Typs lesen: %1.</translation>
    </message>
    <message>
        <source>With --pairs, ask the second column and answer with the first.</source>
        <translation>Mit --pairs die zweite Spalte als Frage und die erste als Antwort nehmen.</translation>
    </message>
</context>
<context>
    <name>Readiness</name>
    <message>
        <source>1 player needs %1 questions; this bank has %2.</source>
        <translation>1 Spieler braucht %1 Fragen; diese Sammlung hat %2.</translation>
    </message>
    <message>
        <source>%1 players need %2 questions; this bank has %3.</source>
        <translation>%1 Spieler brauchen %2 Fragen; diese Sammlung hat %3.</translation>
    </message>
</context>
<context>
    <name>ReadinessStrip</name>
    <message>
        <source>Ready to play?</source>
        <translation>Spielbereit?</translation>
    </message>
    <message>
        <source>By level</source>
        <translation>Nach Level</translation>
    </message>
    <message>
        <source>Questions by level</source>
        <translation>Fragen nach Level</translation>
    </message>
    <message>
        <source>Questions to fix</source>
        <translation>Zu korrigierende Fragen</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>%1: missed questions</source>
        <translation>%1: Stolperfragen</translation>
    </message>
    <message>
        <source>The workbook could not be made (%1). Check that the disk has room.</source>
        <translation>Die Arbeitsmappe konnte nicht erstellt werden (%1). Bitte den freien Speicherplatz prüfen.</translation>
    </message>
    <message>
        <source>Cancelled. No file was written.</source>
        <translation>Abgebrochen. Es wurde keine Datei geschrieben.</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Lernende</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Stunde</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A lesson&apos;s title and its class.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Share right</source>
        <translation>Trefferquote</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Richtige Antwort</translation>
    </message>
    <message>
        <source>Most tempting wrong option</source>
        <translation>Häufigste falsche Antwort</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>Antwort %1</translation>
    </message>
    <message>
        <source>Chose %1</source>
        <translation>%1 gewählt</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>option</comment>
        <extracomment>An option and the share of the class that chose it.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Keine Antwort</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Q%L1</source>
        <extracomment>Short for &quot;Question 1&quot;, above a narrow column.</extracomment>
        <translation>F%L1</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Struck out: %1</source>
        <translation>Gestrichen: %1</translation>
    </message>
    <message>
        <source>Poll: %1</source>
        <translation>Umfrage: %1</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Wrong answers</source>
        <translation>Falsche Antworten</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>(near miss)</source>
        <translation>(fast richtig)</translation>
    </message>
    <message>
        <source>Answers given</source>
        <translation>Gegebene Antworten</translation>
    </message>
    <message>
        <source>Homework</source>
        <extracomment>Kinds of lesson.</extracomment>
        <translation>Hausaufgabe</translation>
    </message>
    <message>
        <source>Own pace</source>
        <translation>Eigenes Tempo</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>The format of a day without its year, as QDate::toString() takes it.</extracomment>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>abwesend</translation>
    </message>
    <message>
        <source>Only polls were answered.</source>
        <translation>Nur Umfragen wurden beantwortet.</translation>
    </message>
    <message>
        <source>No answers were given.</source>
        <translation>Es wurden keine Antworten gegeben.</translation>
    </message>
    <message>
        <source>Questions: %L1. Answers: %L2, of which %3 were right.</source>
        <translation>Fragen: %L1. Antworten: %L2, davon %3 richtig.</translation>
    </message>
</context>
<context>
    <name>ReportWindow</name>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>&amp;Questions</source>
        <translation>&amp;Fragen</translation>
    </message>
    <message>
        <source>Chart of each question&apos;s share right</source>
        <translation>Diagramm der Trefferquote je Frage</translation>
    </message>
    <message>
        <source>Results by question</source>
        <translation>Ergebnisse nach Fragen</translation>
    </message>
    <message>
        <source>&amp;Pupils</source>
        <translation>Le&amp;rnende</translation>
    </message>
    <message>
        <source>Results by pupil</source>
        <translation>Ergebnisse nach Lernenden</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>In Arbeit</translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation>A&amp;bbrechen</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Strike this question</source>
        <translation>Diese Frage stre&amp;ichen</translation>
    </message>
    <message>
        <source>The question counts for nobody</source>
        <translation>Die Frage zählt für niemanden</translation>
    </message>
    <message>
        <source>Als&amp;o accept</source>
        <translation>Auch &amp;werten</translation>
    </message>
    <message>
        <source>How often each answer was given</source>
        <translation>Wie oft jede Antwort gegeben wurde</translation>
    </message>
    <message>
        <source>Marks another answer as right too, and scores again</source>
        <translation>Wertet eine weitere Antwort als richtig und zählt die Punkte neu</translation>
    </message>
    <message>
        <source>Lesson report</source>
        <translation>Stundenbericht</translation>
    </message>
    <message>
        <source>Took part</source>
        <translation>Teilgenommen</translation>
    </message>
    <message>
        <source>Class average</source>
        <translation>Klassenschnitt</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>Lösc&amp;hen…</translation>
    </message>
    <message>
        <source>Delete this lesson</source>
        <translation>Diese Stunde löschen</translation>
    </message>
    <message>
        <source>&amp;Keep as a quiz</source>
        <translation>&amp;Als Quiz</translation>
    </message>
    <message>
        <source>Keep the missed questions as a quiz</source>
        <translation>Verfehlte Fragen als Quiz speichern</translation>
    </message>
    <message>
        <source>Set as &amp;homework…</source>
        <translation>Als Ha&amp;usaufgabe…</translation>
    </message>
    <message>
        <source>Set the missed questions as homework</source>
        <translation>Verfehlte Fragen als Hausaufgabe aufgeben</translation>
    </message>
    <message>
        <source>Play &amp;again</source>
        <translation>Er&amp;neut spielen</translation>
    </message>
    <message>
        <source>Play the missed questions again</source>
        <translation>Verfehlte Fragen erneut spielen</translation>
    </message>
</context>
<context>
    <name>ResultCode</name>
    <message>
        <source>A code that seems to be from “%1” is cut short or mistyped. Ask for it again.</source>
        <translation>Ein Code, wohl von „%1“, ist unvollständig oder vertippt. Lass ihn dir noch einmal schicken.</translation>
    </message>
    <message>
        <source>The code that begins “%1” is cut short or mistyped. Ask for it again.</source>
        <translation>Der Code, der mit „%1“ beginnt, ist unvollständig oder vertippt. Lass ihn dir noch einmal schicken.</translation>
    </message>
    <message>
        <source>The code that begins “%1” is from a newer Hot Seat. Install the newest version.</source>
        <translation>Der Code, der mit „%1“ beginnt, stammt von einem neueren Hot Seat. Installiere die neueste Version.</translation>
    </message>
    <message>
        <source>At most %L1 codes and %L2 characters are read at once. Paste fewer at a time.</source>
        <translation>Höchstens %L1 Codes und %L2 Zeichen werden auf einmal gelesen. Füge weniger auf einmal ein.</translation>
    </message>
</context>
<context>
    <name>ResultWriter</name>
    <message>
        <source>Hall of Fame</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Right answers: %L1 of %L2</source>
        <translation>Richtige Antworten: %L1 von %L2</translation>
    </message>
    <message>
        <source>The class as a whole: %L1 of %L2 right</source>
        <translation>Die ganze Klasse: %L1 von %L2 richtig</translation>
    </message>
    <message>
        <source>The class wins %1</source>
        <translation>Die Klasse gewinnt %1</translation>
    </message>
    <message>
        <source>%L1 joint winners, with %2 each</source>
        <translation>%L1 teilen sich den Sieg, mit je %2</translation>
    </message>
    <message>
        <source>No prize this time</source>
        <translation>Diesmal kein Gewinn</translation>
    </message>
    <message>
        <source>%1 wins %2</source>
        <translation>%1 gewinnt %2</translation>
    </message>
    <message>
        <source>%1 each win %2</source>
        <translation>%1 gewinnen je %2</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Wrong: “%1”</source>
        <translation>Falsch: „%1“</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Zeit abgelaufen</translation>
    </message>
    <message>
        <source>Walked away</source>
        <translation>Ausgestiegen</translation>
    </message>
    <message>
        <source>The tie-break decided it.</source>
        <translation>Das Stechen hat entschieden.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) played</source>
        <translation>
            <numerusform>%Ln Frage gespielt</numerusform>
            <numerusform>%Ln Fragen gespielt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultsCommand</name>
    <message>
        <source>Print each pupil&apos;s result in every lesson, as JSON.</source>
        <translation>Die Ergebnisse aller Lernenden in jeder Stunde als JSON ausgeben.</translation>
    </message>
    <message>
        <source>Only this class. An empty name means lessons of no class.</source>
        <translation>Nur diese Klasse. Ein leerer Name steht für Stunden ohne Klasse.</translation>
    </message>
    <message>
        <source>%1 has no classes and no lessons.</source>
        <translation>%1 enthält weder Klassen noch Stunden.</translation>
    </message>
    <message>
        <source>Name one of these classes with --class: %1.</source>
        <translation>Nenne mit --class eine dieser Klassen: %1.</translation>
    </message>
    <message>
        <source>An .xlsx or .csv file, or - for CSV on standard output.</source>
        <translation>Eine .xlsx- oder .csv-Datei, oder - für CSV auf der Standardausgabe.</translation>
    </message>
    <message>
        <source>The first day, such as 2026-09-01.</source>
        <translation>Der erste Tag, etwa 2026-09-01.</translation>
    </message>
    <message>
        <source>The last day.</source>
        <translation>Der letzte Tag.</translation>
    </message>
    <message>
        <source>--%1 takes a date such as 2026-09-01, not &quot;%2&quot;.</source>
        <translation>--%1 erwartet ein Datum wie 2026-09-01, nicht „%2“.</translation>
    </message>
    <message>
        <source>--from is later than --until. Swap them.</source>
        <translation>--from liegt nach --until. Vertausche sie.</translation>
    </message>
    <message>
        <source>%1 must end in .xlsx or .csv.</source>
        <translation>%1 muss auf .xlsx oder .csv enden.</translation>
    </message>
    <message>
        <source>Write a class&apos;s marks to a workbook or a CSV file.</source>
        <translation>Die Noten einer Klasse in eine Arbeitsmappe oder CSV-Datei schreiben.</translation>
    </message>
</context>
<context>
    <name>RollCall</name>
    <message>
        <source>Nobody has a card. Choose a class in the lobby.</source>
        <translation>Niemand hat eine Karte. Wähle in der Lobby eine Klasse.</translation>
    </message>
    <message>
        <source>Cards cannot be used when pupils go at their own pace.</source>
        <translation>Im eigenen Tempo lassen sich keine Karten verwenden.</translation>
    </message>
    <message>
        <source>Take a photo once a question is on the stage.</source>
        <translation>Mach ein Foto, sobald eine Frage auf der Bühne ist.</translation>
    </message>
    <message>
        <source>Cards cannot answer this question. It counts against nobody who answers by card.</source>
        <translation>Diese Frage lässt sich nicht mit Karten beantworten. Wer per Karte antwortet, hat keinen Nachteil.</translation>
    </message>
    <message>
        <source>Cards in: %L1 of %L2</source>
        <translation>Karten da: %L1 von %L2</translation>
    </message>
    <message>
        <source>%1. No more photos count for this question.</source>
        <translation>%1. Für diese Frage zählen keine Fotos mehr.</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlen</translation>
    </message>
    <message>
        <source>Held between two answers</source>
        <translation>Zwischen zwei Antworten gehalten</translation>
    </message>
    <message>
        <source>Seen twice, with different answers</source>
        <translation>Zweimal gesehen, mit verschiedenen Antworten</translation>
    </message>
    <message>
        <source>Showing a letter that is not on offer</source>
        <translation>Zeigen einen Buchstaben, der nicht zur Wahl steht</translation>
    </message>
    <message>
        <source>Changed their answer; the first counts</source>
        <translation>Antwort geändert; die erste zählt</translation>
    </message>
    <message>
        <source>Cards that are nobody&apos;s in this class</source>
        <translation>Karten, die niemandem in dieser Klasse gehören</translation>
    </message>
    <message>
        <source>Not seen yet, so absent</source>
        <translation>Noch nicht gesehen, daher abwesend</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>Type a name of at most %1 characters.</source>
        <translation>Bitte einen Namen mit höchstens %1 Zeichen eingeben.</translation>
    </message>
    <message>
        <source>Someone in the room is already called %1. Add an initial.</source>
        <translation>Im Raum heißt schon jemand %1. Bitte einen Buchstaben anhängen.</translation>
    </message>
    <message>
        <source>The room is full: its limit is %1. Remove someone first.</source>
        <translation>Der Raum ist voll (höchstens %1). Bitte zuerst jemanden entfernen.</translation>
    </message>
    <message>
        <source>This pupil is no longer in the room.</source>
        <translation>Diese Person ist nicht mehr im Raum.</translation>
    </message>
</context>
<context>
    <name>RuleDialog</name>
    <message>
        <source>Add by rule</source>
        <translation>Nach Regel hinzufügen</translation>
    </message>
    <message>
        <source>How &amp;many</source>
        <translation>&amp;Anzahl</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>&amp;Thema</translation>
    </message>
    <message>
        <source>Any words, such as fractions</source>
        <translation>Beliebige Wörter, etwa Brüche</translation>
    </message>
    <message>
        <source>From &amp;bank</source>
        <translation>Aus &amp;Sammlung</translation>
    </message>
    <message>
        <source>&amp;Category</source>
        <translation>&amp;Kategorie</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Level</translation>
    </message>
    <message>
        <source>Missed b&amp;y</source>
        <translation>&amp;Verfehlt von</translation>
    </message>
    <message>
        <source>&amp;When</source>
        <translation>&amp;Wann</translation>
    </message>
    <message>
        <source>The questions that would be added</source>
        <translation>Die Fragen, die hinzukämen</translation>
    </message>
    <message>
        <source>Pick &amp;others</source>
        <translation>A&amp;ndere wählen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>Rulebook</name>
    <message>
        <source>This file is over 64 KB, too large for a rule set.</source>
        <translation>Diese Datei ist mit über 64 KB zu groß für ein Regelwerk.</translation>
    </message>
    <message>
        <source>Save this file as UTF-8.</source>
        <translation>Bitte diese Datei als UTF-8 speichern.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON. Correct it there.</source>
        <translation>Zeile %1 ist kein gültiges JSON. Bitte dort korrigieren.</translation>
    </message>
    <message>
        <source>There is no rule set “%1”. Use classic, marathon, sprint, party or the path of a rule-set file.</source>
        <translation>Es gibt kein Regelwerk „%1“. Möglich sind classic, marathon, sprint, party oder der Pfad einer Regelwerk-Datei.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message numerus="yes">
        <source>%1 point(s)</source>
        <translation>
            <numerusform>%1 Punkt</numerusform>
            <numerusform>%1 Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>The rule set&apos;s “%1” is missing or not valid.</source>
        <translation>„%1“ fehlt im Regelwerk oder ist ungültig.</translation>
    </message>
    <message>
        <source>A ladder has 1 to %L1 rungs.</source>
        <translation>Eine Gewinnleiter hat 1 bis %L1 Stufen.</translation>
    </message>
    <message>
        <source>The prize of rung %L1 must be a whole number, higher than the one before.</source>
        <translation>Der Gewinn auf Stufe %L1 muss eine ganze Zahl und höher als der vorige sein.</translation>
    </message>
    <message>
        <source>Rung %L1 needs a prize in words.</source>
        <translation>Stufe %L1 braucht einen Gewinn in Worten.</translation>
    </message>
    <message>
        <source>This rule set comes from a newer Hot Seat. Install the newest version to play it.</source>
        <translation>Dieses Regelwerk stammt aus einer neueren Version von Hot Seat. Zum Spielen bitte die neueste Version installieren.</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>Own rules</source>
        <translation>Eigene Regeln</translation>
    </message>
    <message>
        <source>Rule &amp;set:</source>
        <translation>&amp;Regelwerk:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Rungs:</source>
        <translation>&amp;Stufen:</translation>
    </message>
    <message>
        <source>&amp;Prizes:</source>
        <translation>&amp;Gewinne:</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Geld</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Worte</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Währung</translation>
    </message>
    <message>
        <source>&amp;Questions:</source>
        <translation>&amp;Fragen:</translation>
    </message>
    <message>
        <source>At random, getting harder</source>
        <translation>Zufällig, immer schwerer</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>In the bank’s order</source>
        <translation>Wie in der Sammlung</translation>
    </message>
    <message>
        <source>&amp;Wrong answer:</source>
        <translation>Falsche &amp;Antwort:</translation>
    </message>
    <message>
        <source>Play against a &amp;clock</source>
        <translation>Gegen die &amp;Uhr spielen</translation>
    </message>
    <message>
        <source>&amp;Time is up:</source>
        <translation>&amp;Zeit abgelaufen:</translation>
    </message>
    <message>
        <source>Players may walk &amp;away</source>
        <translation>Aussteigen &amp;erlaubt</translation>
    </message>
    <message>
        <source>Lifelines</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>Gewinnleiter</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>Deal every &amp;kind of question</source>
        <translation>Alle Frage&amp;typen stellen</translation>
    </message>
</context>
<context>
    <name>SavedQuiz</name>
    <message numerus="yes">
        <source>Added %Ln question(s) to “%1”.</source>
        <translation>
            <numerusform>%Ln Frage zu „%1“ hinzugefügt.</numerusform>
            <numerusform>%Ln Fragen zu „%1“ hinzugefügt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A quiz holds %L1, so %Ln did not fit.</source>
        <translation>
            <numerusform>Ein Quiz fasst %L1, darum passte %Ln nicht hinein.</numerusform>
            <numerusform>Ein Quiz fasst %L1, darum passten %Ln nicht hinein.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out as drafts, or as already there: %L1.</source>
        <translation>Als Entwurf oder schon vorhanden ausgelassen: %L1.</translation>
    </message>
</context>
<context>
    <name>Scan</name>
    <message>
        <source>Photos of one question&apos;s cards, the earliest first.</source>
        <translation>Fotos der Karten zu einer Frage, das früheste zuerst.</translation>
    </message>
    <message>
        <source>Card %1 is held between two answers, and was not read. Hold one edge on top.</source>
        <translation>Karte %1 wird zwischen zwei Antworten gehalten und wurde nicht gelesen. Eine Kante muss oben sein.</translation>
    </message>
    <message>
        <source>Card %1 is there twice with different answers, and was not read. Take one copy away.</source>
        <translation>Karte %1 ist zweimal mit verschiedenen Antworten da und wurde nicht gelesen. Nimm ein Exemplar weg.</translation>
    </message>
    <message>
        <source>Card %1 says %2 here, but said %3 in an earlier photo. The first answer counts.</source>
        <translation>Karte %1 zeigt hier %2, auf einem früheren Foto aber %3. Die erste Antwort zählt.</translation>
    </message>
    <message>
        <source>Read the answer cards in photos, and list them as JSON.</source>
        <translation>Antwortkarten auf Fotos lesen und als JSON ausgeben.</translation>
    </message>
</context>
<context>
    <name>SceneParts</name>
    <message>
        <source>Let’s play</source>
        <translation>Los geht’s</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) in this bank</source>
        <translation>
            <numerusform>%n Problem in dieser Sammlung</numerusform>
            <numerusform>%n Probleme in dieser Sammlung</numerusform>
        </translation>
    </message>
    <message>
        <source>Ctrl+</source>
        <translation>Strg+</translation>
    </message>
    <message>
        <source>The sound is off</source>
        <translation>Der Ton ist aus</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Hör zu</translation>
    </message>
    <message>
        <source>%1 switches it on</source>
        <translation>%1 schaltet ihn ein</translation>
    </message>
    <message>
        <source>%1 plays it again</source>
        <translation>%1 wiederholt ihn</translation>
    </message>
    <message>
        <source>Struck out</source>
        <translation>Gestrichen</translation>
    </message>
    <message>
        <source>This question counts for nobody</source>
        <translation>Diese Frage zählt für niemanden</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Strg+Z</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
</context>
<context>
    <name>SceneWriter</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Final answer</source>
        <translation>Einloggen</translation>
    </message>
    <message>
        <source>Playing for</source>
        <translation>Es geht um</translation>
    </message>
    <message>
        <source>Take the hot seat</source>
        <translation>Ab auf den Hot Seat</translation>
    </message>
    <message>
        <source>Welcome, %1!</source>
        <translation>Willkommen, %1!</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Walk away</source>
        <translation>Aussteigen</translation>
    </message>
    <message>
        <source>Hang up</source>
        <translation>Auflegen</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Anrufen</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Zum Ergebnis</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Nächste Frage</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Weiter mit %1</translation>
    </message>
    <message>
        <source>Walk away with %1</source>
        <translation>Mit %1 aussteigen</translation>
    </message>
    <message>
        <source>Switched</source>
        <translation>Getauscht</translation>
    </message>
    <message>
        <source>The answer was: %1</source>
        <translation>Richtig war: %1</translation>
    </message>
    <message>
        <source>Your turn, for %1</source>
        <translation>Du bist dran, es geht um %1</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>Bist du sicher?</translation>
    </message>
    <message>
        <source>Walk away with %1?</source>
        <translation>Mit %1 aussteigen?</translation>
    </message>
    <message>
        <source>The clock is still running.</source>
        <translation>Die Uhr läuft weiter.</translation>
    </message>
    <message>
        <source>Final answer: %1</source>
        <translation>Eingeloggt: %1</translation>
    </message>
    <message>
        <source>Playing for the top prize</source>
        <translation>Es geht um den Hauptgewinn</translation>
    </message>
    <message>
        <source>Playing for a safe haven</source>
        <translation>Es geht um eine Sicherheitsstufe</translation>
    </message>
    <message>
        <source>The top prize</source>
        <translation>Der Hauptgewinn</translation>
    </message>
    <message>
        <source>Safe haven</source>
        <translation>Sicherheitsstufe</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Richtige Antwort</translation>
    </message>
    <message>
        <source>%1 You win %2.</source>
        <translation>%1 Du gewinnst %2.</translation>
    </message>
    <message>
        <source>%1 %2 is yours to keep.</source>
        <translation>%1 %2 hast du sicher.</translation>
    </message>
    <message>
        <source>%1 You have %2.</source>
        <translation>%1 Du hast %2.</translation>
    </message>
    <message>
        <source>You walked away</source>
        <translation>Du bist ausgestiegen</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Zeit abgelaufen</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>Falsche Antwort</translation>
    </message>
    <message>
        <source>You leave with %1.</source>
        <translation>Du nimmst %1 mit.</translation>
    </message>
    <message>
        <source>You still have %1.</source>
        <translation>Du hast weiterhin %1.</translation>
    </message>
    <message>
        <source>The right answer is %1: %2</source>
        <translation>Richtig ist %1: %2</translation>
    </message>
    <message>
        <source>Not that one. You have one more try.</source>
        <translation>Die war es nicht. Du hast noch einen Versuch.</translation>
    </message>
    <message>
        <source>Double dip: you have two tries.</source>
        <translation>Doppelchance: Du hast zwei Versuche.</translation>
    </message>
    <message>
        <source>%1 left with %2</source>
        <translation>%1 nimmt %2 mit</translation>
    </message>
    <message>
        <source>%1 has %2</source>
        <translation>%1 hat %2</translation>
    </message>
    <message>
        <source>Your purse</source>
        <translation>Dein Gewinn</translation>
    </message>
    <message>
        <source>A wrong answer leaves</source>
        <translation>Bei falscher Antwort</translation>
    </message>
    <message>
        <source>Choose with a letter, then lock in with Enter. F1 lists all keys.</source>
        <translation>Wähle mit einem Buchstaben und logge mit Enter ein. F1 zeigt alle Tasten.</translation>
    </message>
    <message>
        <source>Show the votes</source>
        <translation>Stimmen zeigen</translation>
    </message>
    <message>
        <source>At the reveal</source>
        <translation>Bei der Auflösung</translation>
    </message>
    <message>
        <source>What do you think?</source>
        <translation>Was meint ihr?</translation>
    </message>
    <message>
        <source>The right answer is %1.</source>
        <translation>Die richtige Antwort ist %1.</translation>
    </message>
    <message>
        <source>Call nobody</source>
        <translation>Niemanden anrufen</translation>
    </message>
    <message>
        <source>You chose %1, but did not lock it in.</source>
        <translation>Du hast %1 gewählt, aber nicht eingeloggt.</translation>
    </message>
    <message>
        <source>You did not lock your answer in.</source>
        <translation>Du hast deine Antwort nicht eingeloggt.</translation>
    </message>
    <message>
        <source>Whom do you call? Use the arrow keys, or click. At zero, the call goes to the one who is lit.</source>
        <translation>Wen rufst du an? Pfeiltasten oder Klick. Bei null wird angerufen, wer leuchtet.</translation>
    </message>
    <message>
        <source>Everybody answers on their own controller, but only the hot seat plays for the prize.</source>
        <translation>Alle antworten am eigenen Controller, aber nur der Hot Seat spielt um den Gewinn.</translation>
    </message>
</context>
<context>
    <name>ScoreboardPage</name>
    <message>
        <source>Hall of Fame</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>The best ten results</source>
        <translation>Die zehn besten Ergebnisse</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Remove entry</source>
        <translation>Eintrag entfernen</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Entf</translation>
    </message>
    <message>
        <source>Clear list</source>
        <translation>Liste leeren</translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Team %L1</source>
        <translation>Team %L1</translation>
    </message>
</context>
<context>
    <name>SeatingDialog</name>
    <message>
        <source>Class and teams</source>
        <translation>Klasse und Teams</translation>
    </message>
    <message>
        <source>&amp;Class:</source>
        <translation>&amp;Klasse:</translation>
    </message>
    <message>
        <source>&amp;Edit classes…</source>
        <translation>Klassen &amp;bearbeiten…</translation>
    </message>
    <message>
        <source>&amp;Teams:</source>
        <translation>&amp;Teams:</translation>
    </message>
    <message>
        <source>No teams</source>
        <translation>Keine Teams</translation>
    </message>
    <message>
        <source>With a class, pupils pick their name on their phone, and their results go into its gradebook.</source>
        <translation>Mit einer Klasse wählen die Lernenden ihren Namen am Handy, und ihre Ergebnisse kommen ins Notenbuch.</translation>
    </message>
</context>
<context>
    <name>Sections</name>
    <message>
        <source>The column &quot;%1&quot; names none of the options, so it was read as the right option itself.</source>
        <translation>Die Spalte „%1“ verweist auf keine der Antworten und wurde daher selbst als richtige Antwort gelesen.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; does not hold Easy, Medium, Hard or 1 to 15, so it was left out.</source>
        <translation>Die Spalte „%1“ enthält weder Leicht, Mittel, Schwer noch 1 bis 15 und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>The row that starts with &quot;%1&quot; was read as a header.</source>
        <translation>Die Zeile, die mit „%1“ beginnt, wurde als Kopfzeile gelesen.</translation>
    </message>
    <message>
        <source>It is not clear what column %1 holds, so it was left out.</source>
        <translation>Der Inhalt von Spalte %1 ist unklar; sie wurde ausgelassen.</translation>
    </message>
</context>
<context>
    <name>SetHomeworkDialog</name>
    <message>
        <source>Set homework</source>
        <translation>Hausaufgabe aufgeben</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>C&amp;lass</source>
        <translation>&amp;Klasse</translation>
    </message>
    <message>
        <source>One &amp;file to send to the class</source>
        <translation>&amp;Eine Datei zum Verschicken an die Klasse</translation>
    </message>
    <message>
        <source>It plays in a browser, offline, and ends in a code that pupils send back to you.</source>
        <translation>Sie läuft offline im Browser und endet mit einem Code, den die Lernenden dir zurückschicken.</translation>
    </message>
    <message>
        <source>A SCORM &amp;zip for Moodle or Canvas</source>
        <translation>Ein &amp;SCORM-ZIP für Moodle oder Canvas</translation>
    </message>
    <message>
        <source>The course gives the names and keeps the scores, so no class is needed here.</source>
        <translation>Der Kurs liefert die Namen und speichert die Punkte, darum ist hier keine Klasse nötig.</translation>
    </message>
    <message>
        <source>A homework file holds its answers, and a pupil can look them up or play again. It is practice, not an exam.</source>
        <translation>Die Datei enthält die Antworten; Lernende können sie nachsehen oder erneut spielen. Das ist Übung, keine Prüfung.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Save homework…</source>
        <translation>S&amp;peichern…</translation>
    </message>
    <message>
        <source>What happens next</source>
        <translation>So geht es weiter</translation>
    </message>
    <message>
        <source>&amp;Try it out</source>
        <translation>&amp;Ausprobieren</translation>
    </message>
    <message>
        <source>Open its &amp;folder</source>
        <translation>&amp;Ordner öffnen</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>&amp;Fertig</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>The show</source>
        <translation>Die Show</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>High contrast, light</source>
        <translation>Hoher Kontrast, hell</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>High contrast is for projectors in bright rooms.</source>
        <translation>Hoher Kontrast eignet sich für Beamer in hellen Räumen.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Vorlesen</translation>
    </message>
    <message>
        <source>The clock waits while a question is read aloud.</source>
        <translation>Die Uhr wartet, während eine Frage vorgelesen wird.</translation>
    </message>
    <message>
        <source>Ask the audience</source>
        <translation>Publikumsjoker</translation>
    </message>
    <message>
        <source>Ask the web</source>
        <translation>Das Web fragen</translation>
    </message>
    <message>
        <source>Quote the evidence</source>
        <translation>Beleg zitieren</translation>
    </message>
    <message>
        <source>When a player uses this lifeline, the question and its options are sent to Wikipedia, or to the wiki below. Nothing else leaves this computer.</source>
        <translation>Bei diesem Joker werden die Frage und ihre Antworten an Wikipedia oder das Wiki unten gesendet. Sonst verlässt nichts diesen Computer.</translation>
    </message>
    <message>
        <source>Another wiki’s api.php</source>
        <translation>api.php eines anderen Wikis</translation>
    </message>
    <message>
        <source>Wikipedia</source>
        <translation>Wikipedia</translation>
    </message>
    <message>
        <source>Your contact, for the wiki’s operators</source>
        <translation>Dein Kontakt für die Wiki-Betreiber</translation>
    </message>
    <message>
        <source>Optional; Wikipedia then allows more</source>
        <translation>Optional; Wikipedia erlaubt dann mehr</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Back up or move your data</source>
        <translation>Daten sichern oder verschieben</translation>
    </message>
</context>
<context>
    <name>ShowSheet</name>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
</context>
<context>
    <name>ShowWriter</name>
    <message>
        <source>The final three</source>
        <translation>Die letzten drei</translation>
    </message>
    <message>
        <source>Two to go</source>
        <translation>Noch zwei</translation>
    </message>
    <message>
        <source>For the top prize</source>
        <translation>Um den Hauptgewinn</translation>
    </message>
    <message>
        <source>The last question</source>
        <translation>Die letzte Frage</translation>
    </message>
    <message>
        <source>Playing for</source>
        <translation>Es geht um</translation>
    </message>
    <message>
        <source>The top prize!</source>
        <translation>Der Hauptgewinn!</translation>
    </message>
    <message>
        <source>Every question right</source>
        <translation>Jede Frage richtig</translation>
    </message>
    <message>
        <source>Everybody answers! In the lead, and playing for</source>
        <translation>Alle antworten! In Führung, und es geht um</translation>
    </message>
</context>
<context>
    <name>SideFile</name>
    <message>
        <source>%1 is damaged or comes from a newer Hot Seat, and was left as it is. Move it away to start afresh.</source>
        <translation>%1 ist beschädigt oder stammt von einem neueren Hot Seat und blieb unverändert. Für einen Neuanfang bitte die Datei woandershin verschieben.</translation>
    </message>
</context>
<context>
    <name>Sounds</name>
    <message>
        <source>The sound is in the format %1, which Hot Seat does not play. Save it as MP3, for instance with Audacity.</source>
        <translation>Der Ton hat das Format %1, das Hot Seat nicht abspielt. Bitte als MP3 speichern, etwa mit Audacity.</translation>
    </message>
    <message>
        <source>This is a video, or a recording in a video format, which Hot Seat does not play. Save its sound as MP3, for instance with VLC.</source>
        <translation>Das ist ein Video oder eine Aufnahme in einem Videoformat, das Hot Seat nicht abspielt. Bitte den Ton als MP3 speichern, etwa mit VLC.</translation>
    </message>
    <message>
        <source>The sound is over the limit of %1 MiB. Shorten it, or save it as MP3.</source>
        <translation>Der Ton überschreitet die Grenze von %1 MiB. Bitte kürzen oder als MP3 speichern.</translation>
    </message>
    <message>
        <source>This WAV file is compressed or damaged, or has more than two channels. Save it as MP3 or as plain 16-bit WAV, for instance with Audacity.</source>
        <translation>Diese WAV-Datei ist komprimiert oder beschädigt oder hat mehr als zwei Kanäle. Bitte als MP3 oder einfaches 16-Bit-WAV speichern, etwa mit Audacity.</translation>
    </message>
    <message>
        <source>The sound is damaged or of an unknown kind. Save it as MP3, WAV or Ogg Vorbis.</source>
        <translation>Der Ton ist beschädigt oder hat ein unbekanntes Format. Bitte als MP3, WAV oder Ogg Vorbis speichern.</translation>
    </message>
</context>
<context>
    <name>SourcePane</name>
    <message>
        <source>&amp;Next unused line</source>
        <translation>&amp;Nächste ungenutzte Zeile</translation>
    </message>
    <message>
        <source>The file’s lines, and what each was read as</source>
        <translation>Die Zeilen der Datei und als was sie gelesen wurden</translation>
    </message>
    <message>
        <source>This starts a &amp;question</source>
        <translation>&amp;Beginnt eine Frage</translation>
    </message>
    <message>
        <source>Reads every line like the selected one as the start of a question</source>
        <translation>Liest jede Zeile wie die ausgewählte als Anfang einer Frage</translation>
    </message>
    <message>
        <source>This &amp;marks the right one</source>
        <translation>&amp;Markiert die richtige</translation>
    </message>
    <message>
        <source>Takes every option that is marked like the selected one for the right one</source>
        <translation>Nimmt jede Antwort, die wie die ausgewählte markiert ist, als die richtige</translation>
    </message>
    <message>
        <source>&amp;Take back</source>
        <translation>Zu&amp;rücknehmen</translation>
    </message>
    <message>
        <source>Forgets the last example</source>
        <translation>Vergisst das letzte Beispiel</translation>
    </message>
</context>
<context>
    <name>SpanChooser</name>
    <message>
        <source>Dates</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>This term</source>
        <translation>Dieses Trimester</translation>
    </message>
    <message>
        <source>Past month</source>
        <translation>Letzter Monat</translation>
    </message>
    <message>
        <source>All dates</source>
        <translation>Gesamte Zeit</translation>
    </message>
    <message>
        <source>Own dates</source>
        <translation>Eigener Zeitraum</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Erster Tag</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Letzter Tag</translation>
    </message>
</context>
<context>
    <name>StageView</name>
    <message>
        <source>Stage</source>
        <translation>Bühne</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Pause (Esc)</source>
        <translation>Pause (Esc)</translation>
    </message>
</context>
<context>
    <name>StandingsPage</name>
    <message>
        <source>Standings</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>The questions of this game</source>
        <translation>Die Fragen dieses Spiels</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Class report</source>
        <translation>Klassenbericht</translation>
    </message>
    <message>
        <source>Hall of Fame</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal spielen</translation>
    </message>
    <message>
        <source>The podium</source>
        <translation>Das Podest</translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>Preise</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
</context>
<context>
    <name>StartPage</name>
    <message>
        <source>Start a lesson</source>
        <translation>Stunde starten</translation>
    </message>
    <message>
        <source>&amp;Quiz</source>
        <translation>&amp;Quiz</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>&amp;Klasse</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Starten</translation>
    </message>
    <message>
        <source>Let &amp;phones join over the Wi-Fi</source>
        <translation>&amp;Handys über WLAN zulassen</translation>
    </message>
    <message>
        <source>Three steps to your own lesson</source>
        <translation>In drei Schritten zur eigenen Stunde</translation>
    </message>
    <message>
        <source>1. Bring in questions</source>
        <translation>1. Fragen importieren</translation>
    </message>
    <message>
        <source>From Word, Excel, PDF, Kahoot or Moodle</source>
        <translation>Aus Word, Excel, PDF, Kahoot oder Moodle</translation>
    </message>
    <message>
        <source>2. Make a quiz</source>
        <translation>2. Quiz erstellen</translation>
    </message>
    <message>
        <source>Pick from any banks, in your order</source>
        <translation>Aus allen Sammlungen, frei geordnet</translation>
    </message>
    <message>
        <source>3. Add your class</source>
        <translation>3. Klasse anlegen</translation>
    </message>
    <message>
        <source>Paste the names, once for the year</source>
        <translation>Namen einfügen, einmal pro Jahr</translation>
    </message>
    <message>
        <source>Latest lessons</source>
        <translation>Letzte Stunden</translation>
    </message>
</context>
<context>
    <name>StyledQuestions</name>
    <message>
        <source>question %1 has a picture beside one option. It was taken as the picture of the whole question.</source>
        <translation>Frage %1 hat ein Bild neben einer Antwort. Es wurde als Bild der ganzen Frage übernommen.</translation>
    </message>
    <message>
        <source>question %1 has an equation that cannot be read, such as one from MathType or the old Equation Editor. Convert it to Office Math in Word, or type it again.</source>
        <translation>Frage %1 enthält eine nicht lesbare Formel, etwa aus MathType oder dem alten Formel-Editor. Bitte in Word in Office Math umwandeln oder neu eingeben.</translation>
    </message>
    <message>
        <source>%1 Its answer is %2.</source>
        <translation>%1 Die Lösung ist %2.</translation>
    </message>
</context>
<context>
    <name>StyledText</name>
    <message>
        <source>[equation]</source>
        <translation>[Formel]</translation>
    </message>
</context>
<context>
    <name>TableFile</name>
    <message>
        <source>No rows were found. Choose a spreadsheet or a text file, or copy the rows and paste them.</source>
        <translation>Keine Zeilen gefunden. Wähle eine Tabelle oder Textdatei, oder kopiere die Zeilen und füge sie ein.</translation>
    </message>
</context>
<context>
    <name>TableReader</name>
    <message>
        <source>as letters</source>
        <translation>als Buchstaben</translation>
    </message>
    <message>
        <source>as positions counted from 1</source>
        <translation>als Positionen ab 1</translation>
    </message>
    <message>
        <source>as positions counted from 0</source>
        <translation>als Positionen ab 0</translation>
    </message>
    <message>
        <source>as the text of an option</source>
        <translation>als Text einer Antwort</translation>
    </message>
    <message>
        <source>No column says which option is right. Say whether it is always the first, or add a column with the answers.</source>
        <translation>Keine Spalte nennt die richtige Antwort. Bitte angeben, ob es immer die erste ist, oder eine Spalte mit den Lösungen ergänzen.</translation>
    </message>
    <message>
        <source>The answers, such as &quot;%1&quot;, can be read %2 or %3. Say which is meant.</source>
        <translation>Die Lösungen, etwa „%1“, lassen sich %2 oder %3 lesen. Bitte angeben, was gemeint ist.</translation>
    </message>
    <message>
        <source>question %1 has more cells than the other rows. If a text in it contains the separator, put that text in double quotes.</source>
        <translation>Frage %1 hat mehr Zellen als die anderen Zeilen. Enthält ein Text das Trennzeichen, bitte diesen Text in gerade doppelte Anführungszeichen setzen.</translation>
    </message>
    <message>
        <source>The table needs a column of questions and at least two columns of options. Say what each column holds.</source>
        <translation>Die Tabelle braucht eine Spalte mit Fragen und mindestens zwei mit Antworten. Bitte angeben, was jede Spalte enthält.</translation>
    </message>
    <message>
        <source>the table that starts with &quot;%1&quot; has no columns of questions, options and answers. It was left out.</source>
        <translation>Die Tabelle, die mit „%1“ beginnt, hat keine Spalten mit Fragen, Antworten und Lösungen und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>The table has a header and no questions below it. Fill in its rows.</source>
        <translation>Die Tabelle hat eine Kopfzeile, aber keine Fragen darunter. Bitte die Zeilen ausfüllen.</translation>
    </message>
    <message>
        <source>It is not clear which column says what is right. Say what each column holds.</source>
        <translation>Es ist unklar, welche Spalte die Lösung enthält. Bitte angeben, was jede Spalte enthält.</translation>
    </message>
    <message>
        <source>No column says which option is right, so it is the one that stands out by its colour or its type.</source>
        <translation>Keine Spalte nennt die richtige Antwort, daher gilt die, die sich durch Farbe oder Schrift abhebt.</translation>
    </message>
</context>
<context>
    <name>TableWriter</name>
    <message>
        <source>The workbook could not be made (%1). Check that the disk has room, or export as CSV.</source>
        <translation>Die Arbeitsmappe konnte nicht erstellt werden (%1). Bitte den freien Speicherplatz prüfen oder als CSV exportieren.</translation>
    </message>
</context>
<context>
    <name>TextAnswers</name>
    <message>
        <source>The answers are numbers, and 1 was taken to be the first option. Check one of them.</source>
        <translation>Die Lösungen sind Zahlen, und 1 wurde als erste Antwort gelesen. Prüfen Sie eine davon.</translation>
    </message>
    <message>
        <source>question %1 marks one option, and its answer names another. The answer was followed.</source>
        <translation>Frage %1 markiert eine Antwort, ihre Lösung nennt aber eine andere. Die Lösung wurde übernommen.</translation>
    </message>
    <message>
        <source>question %1&apos;s answer was told from a look that few others have. Check it.</source>
        <translation>Die Lösung von Frage %1 wurde an einer Formatierung erkannt, die nur wenige andere haben. Prüfen Sie sie.</translation>
    </message>
    <message>
        <source>Nothing but its place sets that option apart, so the first option of every question was taken as right.</source>
        <translation>Nur ihr Platz hebt diese Option ab, darum gilt bei jeder Frage die erste Option als richtig.</translation>
    </message>
    <message>
        <source>question %1&apos;s answer names none of its options, so the marked one was taken. Check it.</source>
        <translation>Die Antwort von Frage %1 nennt keine ihrer Optionen, darum gilt die markierte. Bitte prüfen.</translation>
    </message>
    <message>
        <source>question %1 has different marks on different options. Check that the right one was taken.</source>
        <translation>Frage %1 hat verschiedene Markierungen an verschiedenen Optionen. Bitte prüfen, ob die richtige gewählt wurde.</translation>
    </message>
</context>
<context>
    <name>TextChecks</name>
    <message>
        <source>question %1 skips or repeats the label of an option. Check its answer.</source>
        <translation>Bei Frage %1 fehlt ein Antwortkennzeichen oder kommt doppelt vor. Bitte die Lösung prüfen.</translation>
    </message>
    <message>
        <source>question %1 comes after number %2. Check that none is missing between them.</source>
        <translation>Frage %1 folgt auf Nummer %2. Prüfen Sie, ob dazwischen keine fehlt.</translation>
    </message>
    <message>
        <source>question %1 has %2 options, where the others have %3. Check that it is complete.</source>
        <translation>Frage %1 hat %2 Antworten, die anderen haben %3. Prüfen Sie, ob sie vollständig ist.</translation>
    </message>
    <message>
        <source>question %1 has an option that seems to hold another, or the answer. Check it.</source>
        <translation>Frage %1 hat eine Option, die wohl eine weitere oder die Antwort enthält. Bitte prüfen.</translation>
    </message>
    <message>
        <source>question %1 may be two questions that ran together. Check it.</source>
        <translation>Frage %1 besteht vielleicht aus zwei zusammengeratenen Fragen. Bitte prüfen.</translation>
    </message>
</context>
<context>
    <name>TextFormats</name>
    <message>
        <source>Moodle Aiken</source>
        <translation>Moodle Aiken</translation>
    </message>
</context>
<context>
    <name>TextReader</name>
    <message>
        <source>%1 lines such as &quot;%2&quot; come with the questions and are no part of them. They were left out.</source>
        <translation>%1 Zeilen wie „%2“ stehen bei den Fragen, gehören aber nicht dazu. Sie wurden ausgelassen.</translation>
    </message>
</context>
<context>
    <name>TopicPicker</name>
    <message>
        <source>Tick the topics to play</source>
        <translation>Themen zum Spielen ankreuzen</translation>
    </message>
    <message>
        <source>All topics</source>
        <translation>Alle Themen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Themen</translation>
    </message>
</context>
<context>
    <name>TrendPane</name>
    <message>
        <source>Chart of the share right in each lesson</source>
        <translation>Diagramm des Anteils richtiger Antworten je Stunde</translation>
    </message>
    <message>
        <source>The share right in each lesson</source>
        <translation>Anteil richtiger Antworten je Stunde</translation>
    </message>
</context>
<context>
    <name>TriviaJson</name>
    <message>
        <source>The list &quot;%1&quot; on line %2 was cut after %3 entries.</source>
        <translation>Die Liste „%1“ in Zeile %2 wurde nach %3 Einträgen abgeschnitten.</translation>
    </message>
    <message>
        <source>HTML entities such as &amp;quot; were read as the signs that they stand for.</source>
        <translation>HTML-Entitäten wie &amp;quot; wurden als die Zeichen gelesen, für die sie stehen.</translation>
    </message>
</context>
<context>
    <name>TypedAnswerFields</name>
    <message>
        <source>&amp;Accepted answers, one on each line:</source>
        <translation>&amp;Gültige Antworten, eine je Zeile:</translation>
    </message>
    <message>
        <source>Accepted answers, one on each line</source>
        <translation>Gültige Antworten, eine je Zeile</translation>
    </message>
    <message>
        <source>Capitals and extra spaces never count.</source>
        <translation>Großschreibung und zusätzliche Leerzeichen zählen nie.</translation>
    </message>
    <message>
        <source>Accents do &amp;not count</source>
        <translation>Akzente zählen &amp;nicht</translation>
    </message>
    <message>
        <source>Right &amp;number:</source>
        <translation>&amp;Richtige Zahl:</translation>
    </message>
    <message>
        <source>Toler&amp;ance (±):</source>
        <translation>&amp;Toleranz (±):</translation>
    </message>
    <message>
        <source>&amp;Unit:</source>
        <translation>&amp;Einheit:</translation>
    </message>
    <message>
        <source>Right number</source>
        <translation>Richtige Zahl</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
</context>
<context>
    <name>Upgrade</name>
    <message>
        <source>The lessons of an earlier Hot Seat in %1 could not be taken over yet. Close other copies of Hot Seat, and check that the folder is not read-only.</source>
        <translation>Die Stunden einer früheren Version von Hot Seat in %1 konnten noch nicht übernommen werden. Bitte andere Instanzen von Hot Seat schließen und prüfen, ob der Ordner schreibgeschützt ist.</translation>
    </message>
    <message>
        <source>%1 is damaged, and was left as it is.</source>
        <translation>%1 ist beschädigt und bleibt unverändert.</translation>
    </message>
    <message>
        <source>%1 could not be read and was left as it is, so pupils have to join again. You can delete it.</source>
        <translation>%1 konnte nicht gelesen werden und bleibt unverändert; die Lernenden müssen daher neu beitreten. Die Datei kann gelöscht werden.</translation>
    </message>
</context>
<context>
    <name>WebLookup</name>
    <message>
        <source>not a web address</source>
        <translation>keine Webadresse</translation>
    </message>
    <message>
        <source>no connection</source>
        <translation>keine Verbindung</translation>
    </message>
    <message>
        <source>no secure connection</source>
        <translation>keine sichere Verbindung</translation>
    </message>
    <message>
        <source>no reply in time</source>
        <translation>keine rechtzeitige Antwort</translation>
    </message>
    <message>
        <source>the wiki is busy</source>
        <translation>Wiki ausgelastet</translation>
    </message>
    <message>
        <source>access refused</source>
        <translation>Zugriff verweigert</translation>
    </message>
    <message>
        <source>redirected elsewhere</source>
        <translation>umgeleitet</translation>
    </message>
    <message>
        <source>the wiki reported an error</source>
        <translation>Wiki meldet einen Fehler</translation>
    </message>
    <message>
        <source>unreadable reply</source>
        <translation>unlesbare Antwort</translation>
    </message>
    <message>
        <source>nothing found</source>
        <translation>nichts gefunden</translation>
    </message>
    <message>
        <source>no clear evidence</source>
        <translation>kein eindeutiger Beleg</translation>
    </message>
</context>
<context>
    <name>WebServer</name>
    <message>
        <source>Another program is using port %1. Close it, or pick another port.</source>
        <translation>Ein anderes Programm nutzt Port %1. Bitte das Programm schließen oder einen anderen Port wählen.</translation>
    </message>
    <message>
        <source>This computer does not allow port %1. Pick another, above 1024.</source>
        <translation>Dieser Computer erlaubt Port %1 nicht. Bitte einen anderen über 1024 wählen.</translation>
    </message>
    <message>
        <source>Phones cannot join at %1 (%2). Check that this computer is on the network, and pick one of its addresses.</source>
        <translation>Handys können unter %1 nicht beitreten (%2). Bitte prüfen, ob dieser Computer im Netzwerk ist, und eine seiner Adressen wählen.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>This question has no such option.</source>
        <translation>Diese Antwort gibt es hier nicht.</translation>
    </message>
    <message>
        <source>That option is gone. Choose one of the others.</source>
        <translation>Diese Antwort ist weggefallen. Wähle eine andere.</translation>
    </message>
    <message>
        <source>There is no walking away in this game.</source>
        <translation>In diesem Spiel kannst du nicht aussteigen.</translation>
    </message>
    <message>
        <source>This game does not have that lifeline.</source>
        <translation>Diesen Joker gibt es in diesem Spiel nicht.</translation>
    </message>
    <message>
        <source>You have already used that lifeline.</source>
        <translation>Diesen Joker hast du schon eingesetzt.</translation>
    </message>
    <message>
        <source>There are only two options, so you keep that lifeline for later.</source>
        <translation>Es gibt nur zwei Antworten. Der Joker bleibt dir für später.</translation>
    </message>
    <message>
        <source>After Double dip you must answer.</source>
        <translation>Nach der Doppelchance musst du antworten.</translation>
    </message>
    <message>
        <source>This bank has no question to spare.</source>
        <translation>Diese Sammlung hat keine Frage mehr übrig.</translation>
    </message>
    <message>
        <source>Press Enter to go on.</source>
        <translation>Weiter geht’s mit Enter.</translation>
    </message>
    <message>
        <source>Choose an answer first: press its letter, or click it.</source>
        <translation>Wähle zuerst eine Antwort: Drück ihren Buchstaben oder klick sie an.</translation>
    </message>
    <message>
        <source>50:50</source>
        <translation>50:50</translation>
    </message>
    <message>
        <source>Ask the audience</source>
        <translation>Publikumsjoker</translation>
    </message>
    <message>
        <source>Phone a friend</source>
        <translation>Telefonjoker</translation>
    </message>
    <message>
        <source>Switch the question</source>
        <translation>Tauschjoker</translation>
    </message>
    <message>
        <source>Double dip</source>
        <translation>Doppelchance</translation>
    </message>
    <message>
        <source>Audience</source>
        <extracomment>Lifelines, in one word each.</extracomment>
        <translation>Publikum</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>Telefon</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Tausch</translation>
    </message>
    <message>
        <source>Guessing</source>
        <translation>Geraten</translation>
    </message>
    <message>
        <source>Fairly sure</source>
        <translation>Ziemlich sicher</translation>
    </message>
    <message>
        <source>Certain</source>
        <translation>Ganz sicher</translation>
    </message>
    <message>
        <source>Bravo!</source>
        <translation>Bravo!</translation>
    </message>
    <message>
        <source>Congrats!</source>
        <translation>Glückwunsch!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Gut gemacht!</translation>
    </message>
    <message>
        <source>Very nice!</source>
        <translation>Sehr schön!</translation>
    </message>
    <message>
        <source>Proud of you!</source>
        <translation>Starke Leistung!</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s), up to %1</source>
        <translation>
            <numerusform>%n Frage, bis zu %1</numerusform>
            <numerusform>%n Fragen, bis zu %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody is knocked out: every right answer is one rung up.</source>
        <translation>Niemand scheidet aus: Jede richtige Antwort führt eine Stufe höher.</translation>
    </message>
    <message>
        <source>A wrong answer ends the game, but you keep what you have won.</source>
        <translation>Eine falsche Antwort beendet das Spiel, aber du behältst deinen Gewinn.</translation>
    </message>
    <message>
        <source>A wrong answer loses everything.</source>
        <translation>Bei einer falschen Antwort verlierst du alles.</translation>
    </message>
    <message>
        <source>A wrong answer drops you to the last safe haven.</source>
        <translation>Bei einer falschen Antwort fällst du auf die letzte Sicherheitsstufe.</translation>
    </message>
    <message>
        <source>You may walk away.</source>
        <translation>Du darfst aussteigen.</translation>
    </message>
    <message numerus="yes">
        <source>%n lifeline(s).</source>
        <translation>
            <numerusform>%n Joker.</numerusform>
            <numerusform>%n Joker.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody has answered yet. Enter again shows the answer anyway.</source>
        <translation>Noch hat niemand geantwortet. Noch einmal Enter zeigt die Antwort trotzdem.</translation>
    </message>
    <message>
        <source>This question is decided. Ctrl+Z takes the answer back, and X then replaces it.</source>
        <translation>Diese Frage ist entschieden. Strg+Z nimmt die Antwort zurück, dann ersetzt X die Frage.</translation>
    </message>
    <message>
        <source>Question %L1</source>
        <translation>Frage %L1</translation>
    </message>
    <message>
        <source>Question %L1 of %L2</source>
        <translation>Frage %L1 von %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s)</source>
        <translation>
            <numerusform>%Ln Antwort</numerusform>
            <numerusform>%Ln Antworten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %L1 have answered</source>
        <translation>
            <numerusform>%Ln von %L1 hat geantwortet</numerusform>
            <numerusform>%Ln von %L1 haben geantwortet</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2 right</source>
        <translation>%L1 von %L2 richtig</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>The letters of two right options.</extracomment>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>Everyone plays</source>
        <translation>Alle spielen mit</translation>
    </message>
    <message>
        <source>Fastest finger</source>
        <translation>Blitzrunde</translation>
    </message>
    <message>
        <source>Hot seat</source>
        <translation>Im Rampenlicht</translation>
    </message>
    <message>
        <source>That lifeline cannot help with this kind of question, so you keep it for later.</source>
        <translation>Dieser Joker hilft bei diesem Fragetyp nicht. Du behältst ihn für später.</translation>
    </message>
    <message>
        <source>Give every option its place first: press its letter, or click it.</source>
        <translation>Gib erst jeder Antwort ihren Platz: Drück ihren Buchstaben oder klick sie an.</translation>
    </message>
    <message>
        <source>Give every number its partner first: press a letter, or click it.</source>
        <translation>Gib erst jeder Nummer ihr Gegenstück: Drück einen Buchstaben oder klick ihn an.</translation>
    </message>
    <message>
        <source>Type your answer first.</source>
        <translation>Gib erst deine Antwort ein.</translation>
    </message>
    <message>
        <source>Type a number first, such as 12, 3.5 or 3/4.</source>
        <translation>Gib erst eine Zahl ein, etwa 12 oder 3,5 oder 3/4.</translation>
    </message>
    <message>
        <source>Choose every right answer.</source>
        <translation>Wähle alle richtigen Antworten.</translation>
    </message>
    <message>
        <source>Choose them in order, from first to last.</source>
        <translation>Wähle sie der Reihe nach, von der ersten bis zur letzten.</translation>
    </message>
    <message>
        <source>Choose the partner of each number in turn.</source>
        <translation>Wähle nacheinander zu jeder Nummer das Gegenstück.</translation>
    </message>
    <message>
        <source>Type the answer.</source>
        <translation>Gib die Antwort ein.</translation>
    </message>
    <message>
        <source>Give a number.</source>
        <translation>Nenne eine Zahl.</translation>
    </message>
    <message>
        <source>Give a number, in %1.</source>
        <translation>Nenne eine Zahl, in %1.</translation>
    </message>
    <message>
        <source>A poll: no answer is right or wrong.</source>
        <translation>Eine Umfrage: Es gibt kein Richtig oder Falsch.</translation>
    </message>
    <message>
        <source>At your own pace</source>
        <translation>Im eigenen Tempo</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Hausaufgabe</translation>
    </message>
    <message>
        <source>These questions are not in your language.</source>
        <translation>Diese Fragen sind nicht in deiner Sprache.</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Party</translation>
    </message>
    <message>
        <source>Everybody answers at once</source>
        <translation>Alle antworten zugleich</translation>
    </message>
    <message>
        <source>Risk it or walk away</source>
        <translation>Riskieren oder aussteigen</translation>
    </message>
    <message>
        <source>Climb until you slip</source>
        <translation>Klettern bis zum Fehltritt</translation>
    </message>
    <message>
        <source>Keep all that you win</source>
        <translation>Jeder Gewinn bleibt</translation>
    </message>
    <message>
        <source>Nobody is knocked out</source>
        <translation>Niemand scheidet aus</translation>
    </message>
    <message>
        <source>Everybody answers at once, and nobody is out.</source>
        <translation>Alle antworten zugleich, und niemand scheidet aus.</translation>
    </message>
</context>
<context>
    <name>Xls</name>
    <message>
        <source>This is an old Office file that cannot be read, such as a .doc or .ppt, or one with a password. Save it as .docx, .xlsx or .pptx, without a password.</source>
        <translation>Das ist eine alte, nicht lesbare Office-Datei, etwa .doc oder .ppt, oder eine mit Passwort. Bitte ohne Passwort als .docx, .xlsx oder .pptx speichern.</translation>
    </message>
    <message>
        <source>The pictures of an .xls file are left out. To keep them, save it as .xlsx.</source>
        <translation>Die Bilder einer .xls-Datei werden ausgelassen. Um sie zu behalten, bitte als .xlsx speichern.</translation>
    </message>
</context>
<context>
    <name>Xlsx</name>
    <message>
        <source>Excel workbook</source>
        <translation>Excel-Arbeitsmappe</translation>
    </message>
    <message>
        <source>A cell shows the error %1 in place of its value. Look for it in the questions.</source>
        <translation>Eine Zelle zeigt statt ihres Werts den Fehler %1. Bitte in den Fragen danach suchen.</translation>
    </message>
</context>
<context>
    <name>ZipArchive</name>
    <message>
        <source>The file is damaged or incomplete. Open it in the program that made it, and save it again.</source>
        <translation>Die Datei ist beschädigt oder unvollständig. Bitte im ursprünglichen Programm öffnen und erneut speichern.</translation>
    </message>
</context>
<context>
    <name>hotseat::AccuracyBars</name>
    <message>
        <source>No category</source>
        <translation>Ohne Kategorie</translation>
    </message>
    <message>
        <source>All others</source>
        <translation>Alle übrigen</translation>
    </message>
    <message>
        <source>%L1% (%L2 of %L3)</source>
        <translation>%L1&#xa0;% (%L2 von %L3)</translation>
    </message>
</context>
<context>
    <name>hotseat::AnswerEntry</name>
    <message>
        <source>Unless somebody votes, the class answers %1.</source>
        <translation>Wenn niemand abstimmt, antwortet die Klasse %1.</translation>
    </message>
    <message>
        <source>In this list, press a letter to enter the answer of a team or pupil, and Delete to clear it.</source>
        <translation>In dieser Liste trägt ein Buchstabe die Antwort eines Teams oder einer Person ein; Entf löscht sie.</translation>
    </message>
    <message>
        <source>In this list, type all the letters of an answer, such as AC, then Enter. Delete clears it.</source>
        <translation>In dieser Liste alle Buchstaben einer Antwort tippen, etwa AC, dann Enter. Entf löscht sie.</translation>
    </message>
    <message>
        <source>In this list, type the letters from first to last, such as CAB, then Enter. Delete clears it.</source>
        <translation>In dieser Liste die Buchstaben der Reihe nach tippen, etwa CAB, dann Enter. Entf löscht sie.</translation>
    </message>
    <message>
        <source>In this list, type the letters for 1, 2 and so on, such as CAB, then Enter. Delete clears it.</source>
        <translation>In dieser Liste die Buchstaben für 1, 2 usw. tippen, etwa CAB, dann Enter. Entf löscht sie.</translation>
    </message>
    <message>
        <source>In this list, type the answer of a team or pupil, then Enter. Delete clears it.</source>
        <translation>In dieser Liste die Antwort eines Teams oder einer Person tippen, dann Enter. Entf löscht sie.</translation>
    </message>
    <message>
        <source>The class’s answer</source>
        <translation>Antwort der Klasse</translation>
    </message>
    <message>
        <source>Answer of %1</source>
        <translation>Antwort von %1</translation>
    </message>
    <message>
        <source>%1 has answered on a phone. Replace that answer with %2? The phone will say so.</source>
        <translation>%1 hat per Handy geantwortet. Diese Antwort durch %2 ersetzen? Das Handy zeigt das an.</translation>
    </message>
    <message>
        <source>%1 has answered on phones. Let %2 count for the team instead? The phones will say so.</source>
        <translation>%1 hat per Handy geantwortet. Stattdessen %2 für das Team werten? Die Handys zeigen das an.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Reads as %1</source>
        <translation>Gelesen als %1</translation>
    </message>
    <message>
        <source>the class</source>
        <translation>die Klasse</translation>
    </message>
    <message>
        <source>Entered for %1 – %2</source>
        <translation>Eingetragen für %1 – %2</translation>
    </message>
    <message>
        <source>That option is not on offer.</source>
        <translation>Diese Option steht nicht zur Wahl.</translation>
    </message>
    <message>
        <source>%1 has answered with a card. Replace that answer with %2?</source>
        <translation>%1 hat per Karte geantwortet. Diese Antwort durch %2 ersetzen?</translation>
    </message>
</context>
<context>
    <name>hotseat::AttachmentField</name>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Das hat nicht geklappt</translation>
    </message>
</context>
<context>
    <name>hotseat::Attendance</name>
    <message>
        <source>This computer is on no network. Connect it to your phone&apos;s Wi-Fi or hotspot.</source>
        <translation>Dieser Computer ist in keinem Netzwerk. Verbinde ihn mit dem WLAN oder Hotspot deines Handys.</translation>
    </message>
</context>
<context>
    <name>hotseat::AvatarPicker</name>
    <message>
        <source>An avatar for %1</source>
        <translation>Ein Avatar für %1</translation>
    </message>
</context>
<context>
    <name>hotseat::BadgeCase</name>
    <message>
        <source>%1, earned: %2</source>
        <extracomment>A badge, and what it takes</extracomment>
        <translation>%1, verdient: %2</translation>
    </message>
    <message>
        <source>%1, still to earn: %2</source>
        <translation>%1, noch offen: %2</translation>
    </message>
</context>
<context>
    <name>hotseat::BankActions</name>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>My questions</source>
        <translation>Meine Fragen</translation>
    </message>
    <message>
        <source>New bank</source>
        <translation>Neue Sammlung</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (Kopie)</translation>
    </message>
    <message>
        <source>Make a copy</source>
        <translation>Kopie erstellen</translation>
    </message>
    <message>
        <source>Change title or language</source>
        <translation>Titel oder Sprache ändern</translation>
    </message>
    <message>
        <source>Remove bank</source>
        <translation>Sammlung entfernen</translation>
    </message>
    <message>
        <source>“%1” was removed. Undo brings it back.</source>
        <translation>„%1“ wurde entfernt. „Rückgängig“ holt die Sammlung zurück.</translation>
    </message>
    <message>
        <source>Set these levels</source>
        <translation>Diese Level übernehmen</translation>
    </message>
    <message>
        <source>No backup: start an empty library</source>
        <translation>Keine Sicherung: mit leerer Bibliothek beginnen</translation>
    </message>
    <message>
        <source>There is no backup yet. One is made every ten minutes while you edit.</source>
        <translation>Es gibt noch keine Sicherung. Beim Bearbeiten wird alle zehn Minuten eine angelegt.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>%1, just before a restore</source>
        <translation>%1, kurz vor einer Wiederherstellung</translation>
    </message>
    <message>
        <source>All your banks go back to how they were then, for everyone who uses this library.
The present library is kept among the backups.</source>
        <translation>Alle deine Sammlungen werden auf den damaligen Stand zurückgesetzt, für alle, die diese Bibliothek nutzen.
Die jetzige Bibliothek bleibt als Sicherung erhalten.</translation>
    </message>
    <message>
        <source>Renumber</source>
        <translation>Neu nummerieren</translation>
    </message>
    <message>
        <source>The numbers already run from 1.</source>
        <translation>Die Nummern laufen schon ab 1.</translation>
    </message>
</context>
<context>
    <name>hotseat::BankHealth</name>
    <message>
        <source>No. %1: %2</source>
        <translation>Nr. %1: %2</translation>
    </message>
</context>
<context>
    <name>hotseat::BankListModel</name>
    <message>
        <source>%1 (built in)</source>
        <translation>%1 (mitgeliefert)</translation>
    </message>
    <message>
        <source>Other languages</source>
        <translation>Andere Sprachen</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Mitgeliefert</translation>
    </message>
</context>
<context>
    <name>hotseat::ButtonLegend</name>
    <message>
        <source>Buttons</source>
        <translation>Tasten</translation>
    </message>
</context>
<context>
    <name>hotseat::CardDesk</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>hotseat::CardsPanel</name>
    <message>
        <source>Reading the cards…</source>
        <translation>Karten werden gelesen…</translation>
    </message>
    <message>
        <source>Open photos of the cards</source>
        <translation>Fotos der Karten öffnen</translation>
    </message>
    <message>
        <source>Photos (*.jpg *.jpeg *.png)</source>
        <translation>Fotos (*.jpg *.jpeg *.png)</translation>
    </message>
</context>
<context>
    <name>hotseat::ChangedQuestionsModel</name>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Keep the old one</source>
        <translation>Alte behalten</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Beide behalten</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>Antwort %1</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Question in the bank</source>
        <translation>Frage in der Sammlung</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>Unterschied</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Aktion</translation>
    </message>
</context>
<context>
    <name>hotseat::ChangesDialog</name>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Old, in the bank</source>
        <translation>Alt, in der Sammlung</translation>
    </message>
    <message>
        <source>New, from the file</source>
        <translation>Neu, aus der Datei</translation>
    </message>
    <message>
        <source>Changed in the file: %L1. To be replaced in the bank: %L2.</source>
        <translation>In der Datei geändert: %L1. In der Sammlung zu ersetzen: %L2.</translation>
    </message>
</context>
<context>
    <name>hotseat::ClassActions</name>
    <message>
        <source>Rename the class</source>
        <translation>Klasse umbenennen</translation>
    </message>
    <message>
        <source>&amp;New name:</source>
        <translation>&amp;Neuer Name:</translation>
    </message>
    <message>
        <source>The class is back.</source>
        <translation>Die Klasse ist wieder da.</translation>
    </message>
    <message>
        <source>Archived. Its results stay.</source>
        <translation>Archiviert. Die Ergebnisse bleiben.</translation>
    </message>
    <message>
        <source>Next time, everybody picks their name again.</source>
        <translation>Nächstes Mal wählen alle ihren Namen neu.</translation>
    </message>
    <message>
        <source>Delete the class</source>
        <translation>Klasse löschen</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Vereinen</translation>
    </message>
    <message>
        <source>Who else is %1? The two become one pupil, with the results of both, under the name that you choose. This cannot be undone.</source>
        <translation>Wer ist ebenfalls %1? Beide werden zu einer Person mit allen Ergebnissen, unter dem Namen, den du wählst. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Merged.</source>
        <translation>Vereint.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Move %1 to which class? Their results go with them, and so does their card, unless somebody there has its number.</source>
        <translation>%1 in welche Klasse verschieben? Die Ergebnisse kommen mit, die Karte auch, sofern dort niemand ihre Nummer hat.</translation>
    </message>
    <message>
        <source>Moved.</source>
        <translation>Verschoben.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>Wird gelöscht…</translation>
    </message>
    <message>
        <source>Deleted from every file.</source>
        <translation>Aus allen Dateien gelöscht.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more of this kind.</source>
        <translation>
            <numerusform>Noch %Ln dieser Art.</numerusform>
            <numerusform>Noch %Ln dieser Art.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not everything was deleted</source>
        <translation>Nicht alles wurde gelöscht</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln Person</numerusform>
            <numerusform>%Ln Lernende</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %1 and its %Ln pupil(s) for good?

Their lessons, homework, answers and accommodations are removed from all of Hot Seat’s files, and so is what stands under their names in the hall of fame. Pupils who have moved to another class keep their results. All data from before a restore is deleted too. Exports and backups that you saved elsewhere are yours to delete.

This cannot be undone. To keep the results, archive the class instead.</source>
        <translation>
            <numerusform>%1 mit %Ln Person endgültig löschen?

Stunden, Hausaufgaben, Antworten und Nachteilsausgleiche werden aus allen Dateien von Hot Seat entfernt, ebenso die Einträge unter ihren Namen in der Bestenliste. Wer in eine andere Klasse gewechselt ist, behält die Ergebnisse. Auch alle Daten von vor einer Wiederherstellung werden gelöscht. Anderswo gespeicherte Exporte und Sicherungen bitte selbst löschen.

Das lässt sich nicht rückgängig machen. Um die Ergebnisse zu behalten, die Klasse stattdessen archivieren.</numerusform>
            <numerusform>%1 mit %Ln Lernenden endgültig löschen?

Stunden, Hausaufgaben, Antworten und Nachteilsausgleiche werden aus allen Dateien von Hot Seat entfernt, ebenso die Einträge unter ihren Namen in der Bestenliste. Wer in eine andere Klasse gewechselt ist, behält die Ergebnisse. Auch alle Daten von vor einer Wiederherstellung werden gelöscht. Anderswo gespeicherte Exporte und Sicherungen bitte selbst löschen.

Das lässt sich nicht rückgängig machen. Um die Ergebnisse zu behalten, die Klasse stattdessen archivieren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete %1 for good?

Their name, answers, homework and accommodations are removed from all of Hot Seat’s files, and so is what stands under their name in the hall of fame. The other pupils keep their results. All data from before a restore is deleted too. Exports and backups that you saved elsewhere are yours to delete.

This cannot be undone.</source>
        <translation>%1 endgültig löschen?

Name, Antworten, Hausaufgaben und Nachteilsausgleich werden aus allen Dateien von Hot Seat entfernt, ebenso die Einträge unter diesem Namen in der Bestenliste. Die anderen Lernenden behalten ihre Ergebnisse. Auch alle Daten von vor einer Wiederherstellung werden gelöscht. Anderswo gespeicherte Exporte und Sicherungen bitte selbst löschen.

Das lässt sich nicht rückgängig machen.</translation>
    </message>
</context>
<context>
    <name>hotseat::ClassesPage</name>
    <message>
        <source>No classes yet</source>
        <translation>Noch keine Klassen</translation>
    </message>
    <message>
        <source>Paste a list of names, or drop a spreadsheet here. Pupils then pick their name on their phone, and their results add up from week to week.</source>
        <translation>Füge eine Namensliste ein oder ziehe eine Tabelle hierher. Die Lernenden wählen dann ihren Namen am Handy, und ihre Ergebnisse sammeln sich Woche für Woche.</translation>
    </message>
    <message>
        <source>Create a class…</source>
        <translation>Klasse anlegen…</translation>
    </message>
    <message>
        <source>No pupils yet</source>
        <translation>Noch keine Lernenden</translation>
    </message>
    <message>
        <source>Paste or import their names. You can also let them join a lesson, and add them from the host’s window.</source>
        <translation>Füge die Namen ein oder importiere sie. Du kannst sie auch einer Stunde beitreten lassen und im Moderationsfenster aufnehmen.</translation>
    </message>
    <message>
        <source>Add pupils…</source>
        <translation>Lernende hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>&amp;Forget all phones</source>
        <translation>&amp;Alle Handys vergessen</translation>
    </message>
    <message>
        <source>&amp;Delete the class…</source>
        <translation>Klasse lösc&amp;hen…</translation>
    </message>
    <message>
        <source>Restore from the &amp;archive</source>
        <translation>Aus &amp;dem Archiv holen</translation>
    </message>
    <message>
        <source>&amp;Archive</source>
        <translation>A&amp;rchivieren</translation>
    </message>
    <message>
        <source>Archived</source>
        <translation>Archiviert</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln Person</numerusform>
            <numerusform>%Ln Lernende</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (archived)</source>
        <translation>%1 (archiviert)</translation>
    </message>
</context>
<context>
    <name>hotseat::ClassroomFlow</name>
    <message>
        <source>Classroom</source>
        <translation>Unterricht</translation>
    </message>
    <message>
        <source>Phones cannot join</source>
        <translation>Handys können nicht beitreten</translation>
    </message>
    <message>
        <source>End the lesson?</source>
        <translation>Stunde beenden?</translation>
    </message>
    <message>
        <source>The phones are disconnected. The reports stay.</source>
        <translation>Die Handys werden getrennt. Die Berichte bleiben.</translation>
    </message>
    <message>
        <source>End the lesson</source>
        <translation>Stunde beenden</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Is this the same class?</source>
        <translation>Ist das dieselbe Klasse?</translation>
    </message>
    <message>
        <source>None of the phones in the room was in this game. The same class finds its seats by name; another class is sent away.</source>
        <translation>Keines der Handys im Raum war in diesem Spiel. Dieselbe Klasse findet ihre Plätze über die Namen; eine andere wird abgemeldet.</translation>
    </message>
    <message>
        <source>The same class</source>
        <translation>Dieselbe Klasse</translation>
    </message>
    <message>
        <source>Another class</source>
        <translation>Eine andere Klasse</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Not all of the list came in</source>
        <translation>Die Liste wurde nicht ganz übernommen</translation>
    </message>
</context>
<context>
    <name>hotseat::ClipButton</name>
    <message>
        <source>Play the sound again</source>
        <translation>Ton noch einmal abspielen</translation>
    </message>
</context>
<context>
    <name>hotseat::ClockDial</name>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>Noch %n Sekunde</numerusform>
            <numerusform>Noch %n Sekunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>second(s)</source>
        <translation>
            <numerusform>Sekunde</numerusform>
            <numerusform>Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Get ready</source>
        <translation>Gleich geht’s los</translation>
    </message>
</context>
<context>
    <name>hotseat::ColumnTable</name>
    <message>
        <source>Ignore</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Right option</source>
        <translation>Richtige Antwort</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>What column %L1 holds</source>
        <translation>Inhalt von Spalte %L1</translation>
    </message>
</context>
<context>
    <name>hotseat::ContentField</name>
    <message>
        <source>That is too much text</source>
        <translation>Das ist zu viel Text</translation>
    </message>
    <message>
        <source>A field holds %L1 characters, so nothing was added.</source>
        <translation>Ein Feld fasst %L1 Zeichen, daher wurde nichts hinzugefügt.</translation>
    </message>
</context>
<context>
    <name>hotseat::DataPage</name>
    <message>
        <source>Backing up…</source>
        <translation>Wird gesichert…</translation>
    </message>
    <message>
        <source>Hot Seat backups (*.%1)</source>
        <translation>Hot-Seat-Sicherungen (*.%1)</translation>
    </message>
    <message>
        <source>Back up everything</source>
        <translation>Alles sichern</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>Where should your data be?</source>
        <translation>Wo sollen deine Daten liegen?</translation>
    </message>
    <message>
        <source>A portable copy, or --data-dir, decides where the data is.</source>
        <translation>Eine portable Kopie oder --data-dir bestimmt, wo die Daten liegen.</translation>
    </message>
    <message>
        <source>This computer has other data of yours in %1. It is not in use, and deleting a pupil does not reach it.</source>
        <translation>Auf diesem Computer liegen weitere Daten von dir in %1. Sie werden nicht genutzt, und gelöschte Lernende bleiben darin.</translation>
    </message>
    <message>
        <source>On another computer, choose Move and then this folder.</source>
        <translation>Auf einem anderen Computer „Verschieben“ und dann diesen Ordner wählen.</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Deine Daten</translation>
    </message>
    <message>
        <source>Everything is backed up in %1.</source>
        <translation>Alles ist in %1 gesichert.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Go back to %1?

All questions, quizzes, classes, results, players and settings become as they were then, and pupils whom you have deleted since come back. What is here now is kept, so that you can put it back.</source>
        <translation>Zurück zum Stand von %1?

Alle Fragen, Quizze, Klassen, Ergebnisse, Spieler und Einstellungen werden wie damals, und seither gelöschte Lernende kehren zurück. Der jetzige Stand bleibt erhalten und lässt sich zurückholen.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>%1 holds data of Hot Seat already. Use that from now on?

Nothing is moved or merged: your present data stays in %2.</source>
        <translation>%1 enthält schon Daten von Hot Seat. Ab jetzt diese nutzen?

Nichts wird verschoben oder zusammengeführt: Deine jetzigen Daten bleiben in %2.</translation>
    </message>
    <message>
        <source>Use that data</source>
        <translation>Diese Daten nutzen</translation>
    </message>
    <message>
        <source>Move all your data to %1?

It holds pupils’ names and results, so choose a place that only you can read.</source>
        <translation>Alle deine Daten nach %1 verschieben?

Sie enthalten Namen und Ergebnisse von Lernenden. Bitte einen Ort wählen, den nur du lesen kannst.</translation>
    </message>
    <message>
        <source>Deleted.</source>
        <translation>Gelöscht.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete the data from before the restore of %1 for good?</source>
        <translation>Den Stand vor der Wiederherstellung vom %1 endgültig löschen?</translation>
    </message>
</context>
<context>
    <name>hotseat::DoorView</name>
    <message>
        <source>This computer only, to try it out</source>
        <translation>Nur dieser Computer, zum Ausprobieren</translation>
    </message>
    <message>
        <source>%1  (virtual: %2)</source>
        <translation>%1  (virtuell: %2)</translation>
    </message>
    <message>
        <source>Stop phones</source>
        <translation>Handys trennen</translation>
    </message>
    <message>
        <source>Let phones join</source>
        <translation>Handys zulassen</translation>
    </message>
</context>
<context>
    <name>hotseat::EditorWindow</name>
    <message>
        <source>Changing the library…</source>
        <translation>Bibliothek wird geändert…</translation>
    </message>
    <message>
        <source>&amp;Save to %1</source>
        <translation>In %1 &amp;speichern</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Manage Questions – Hot Seat</source>
        <translation>Fragen verwalten – Hot Seat</translation>
    </message>
    <message>
        <source>%1 – Hot Seat</source>
        <translation>%1 – Hot Seat</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Das hat nicht geklappt</translation>
    </message>
    <message>
        <source>The pages are ready.</source>
        <translation>Die Seiten sind fertig.</translation>
    </message>
    <message>
        <source>The library is in use. Your changes will be saved as soon as it is free.</source>
        <translation>Die Bibliothek wird gerade verwendet. Deine Änderungen werden gespeichert, sobald sie frei ist.</translation>
    </message>
    <message>
        <source>Waiting for another program that is using the library…</source>
        <translation>Warten auf ein anderes Programm, das die Bibliothek verwendet…</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Noch nicht gespeichert</translation>
    </message>
    <message>
        <source>Another program is using the library, so your last changes are not saved yet. They will be as soon as it is free, if this window stays open.</source>
        <translation>Ein anderes Programm verwendet die Bibliothek, daher sind deine letzten Änderungen noch nicht gespeichert. Bleibt dieses Fenster offen, werden sie gespeichert, sobald die Bibliothek frei ist.</translation>
    </message>
    <message>
        <source>Close and lose them</source>
        <translation>Schließen und verwerfen</translation>
    </message>
    <message>
        <source>Bring your own questions</source>
        <translation>Mit eigenen Fragen spielen</translation>
    </message>
    <message>
        <source>Drop a file here: Excel, Word, CSV, plain text, Moodle, or a sheet made for Kahoot, Quizizz, Blooket or Gimkit. You see what will come in before anything is added.</source>
        <translation>Datei hier ablegen: Excel, Word, CSV, Text, Moodle oder eine Tabelle für Kahoot, Quizizz, Blooket oder Gimkit. Vor dem Import erscheint eine Vorschau.</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln question(s) in the table</source>
        <translation>
            <numerusform>%Ln Frage in der Tabelle</numerusform>
            <numerusform>Die %Ln Fragen in der Tabelle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln selected question(s)</source>
        <translation>
            <numerusform>%Ln ausgewählte Frage</numerusform>
            <numerusform>Die %Ln ausgewählten Fragen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::EntryPlate</name>
    <message>
        <source>Your answer</source>
        <translation>Deine Antwort</translation>
    </message>
</context>
<context>
    <name>hotseat::FileActions</name>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Open a file of questions</source>
        <translation>Fragendatei öffnen</translation>
    </message>
    <message>
        <source>Nothing to paste. Copy questions in Word or a spreadsheet first.</source>
        <translation>Nichts zum Einfügen. Bitte zuerst Fragen in Word oder einer Tabelle kopieren.</translation>
    </message>
    <message>
        <source>Added: %L1. Updated: %L2.</source>
        <translation>Hinzugefügt: %L1. Aktualisiert: %L2.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Every change is already kept in your library. Do you want this bank as a file too?</source>
        <translation>Jede Änderung ist bereits in der Bibliothek gespeichert. Diese Sammlung zusätzlich als Datei exportieren?</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>Die Datei wurde geändert</translation>
    </message>
    <message>
        <source>%1 was changed by something else after you opened it. Saving would replace those changes.</source>
        <translation>%1 wurde nach dem Öffnen von anderer Seite geändert. Speichern würde diese Änderungen überschreiben.</translation>
    </message>
    <message>
        <source>Look at its changes…</source>
        <translation>Änderungen ansehen…</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>This format cannot hold everything</source>
        <translation>Dieses Format kann nicht alles speichern</translation>
    </message>
    <message>
        <source>%1 cannot hold all of this bank. Your library keeps everything.</source>
        <translation>%1 kann nicht alles aus dieser Sammlung aufnehmen. In der Bibliothek bleibt alles erhalten.</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Trotzdem speichern</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
</context>
<context>
    <name>hotseat::FileOpener</name>
    <message>
        <source>Reading the questions…</source>
        <translation>Fragen werden gelesen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>This file could not be added</source>
        <translation>Diese Datei konnte nicht hinzugefügt werden</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) in this file.</source>
        <translation>
            <numerusform>%Ln Frage in dieser Datei.</numerusform>
            <numerusform>%Ln Fragen in dieser Datei.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has changed since you added it. Edit shows what is new.</source>
        <translation>Die Datei wurde seit dem Hinzufügen geändert. „Bearbeiten“ zeigt, was neu ist.</translation>
    </message>
    <message>
        <source>It is already one of your banks.</source>
        <translation>Die Datei gehört schon zu deinen Sammlungen.</translation>
    </message>
    <message>
        <source>It is now one of your banks.</source>
        <translation>Die Datei gehört jetzt zu deinen Sammlungen.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
</context>
<context>
    <name>hotseat::FormBinding</name>
    <message>
        <source>Edit question</source>
        <translation>Frage bearbeiten</translation>
    </message>
    <message>
        <source>You typed:
%1</source>
        <translation>Deine Eingabe:
%1</translation>
    </message>
    <message>
        <source>Your change was not saved</source>
        <translation>Deine Änderung wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Save mine</source>
        <translation>Meine speichern</translation>
    </message>
</context>
<context>
    <name>hotseat::FormatBar</name>
    <message>
        <source>&amp;Bold</source>
        <extracomment>The letter on the button for bold</extracomment>
        <translation>&amp;Fett</translation>
    </message>
    <message>
        <source>B</source>
        <translation>F</translation>
    </message>
    <message>
        <source>&amp;Italic</source>
        <extracomment>The letter on the button for italic</extracomment>
        <translation>&amp;Kursiv</translation>
    </message>
    <message>
        <source>I</source>
        <translation>K</translation>
    </message>
    <message>
        <source>&amp;Underline</source>
        <extracomment>The letter on the button for underline</extracomment>
        <translation>&amp;Unterstrichen</translation>
    </message>
    <message>
        <source>U</source>
        <translation>U</translation>
    </message>
    <message>
        <source>&amp;Subscript</source>
        <translation>&amp;Tiefgestellt</translation>
    </message>
    <message>
        <source>Su&amp;perscript</source>
        <translation>&amp;Hochgestellt</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>&amp;Code</translation>
    </message>
    <message>
        <source>&amp;Formula…</source>
        <translation>F&amp;ormel…</translation>
    </message>
</context>
<context>
    <name>hotseat::GamePage</name>
    <message>
        <source>That key does nothing here. F1 lists the keys.</source>
        <translation>Diese Taste bewirkt hier nichts. F1 zeigt die Tasten.</translation>
    </message>
</context>
<context>
    <name>hotseat::GameRunner</name>
    <message>
        <source>These banks have too many questions in common.</source>
        <translation>Diese Sammlungen haben zu viele Fragen gemeinsam.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>hotseat::GameSheets</name>
    <message>
        <source>Reading the questions…</source>
        <translation>Fragen werden gelesen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>These questions could not be read</source>
        <translation>Diese Fragen konnten nicht gelesen werden</translation>
    </message>
    <message>
        <source>Not enough questions</source>
        <translation>Zu wenige Fragen</translation>
    </message>
    <message>
        <source>Choose other questions</source>
        <translation>Andere Fragen wählen</translation>
    </message>
    <message>
        <source>A game on a shorter ladder stays out of the Hall of Fame.</source>
        <translation>Ein Spiel mit kürzerer Gewinnleiter kommt nicht in die Bestenliste.</translation>
    </message>
    <message numerus="yes">
        <source>Play with these %n</source>
        <translation>
            <numerusform>Mit %n Frage spielen</numerusform>
            <numerusform>Mit %n Fragen spielen</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no game to resume</source>
        <translation>Kein Spiel zum Fortsetzen</translation>
    </message>
    <message>
        <source>This game cannot be resumed</source>
        <translation>Dieses Spiel lässt sich nicht fortsetzen</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Stop offering it</source>
        <translation>Nicht mehr anbieten</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>The question is hidden and the clock stands still.</source>
        <translation>Die Frage ist verdeckt und die Uhr steht still.</translation>
    </message>
    <message>
        <source>If you leave, the menu lets you resume this game.</source>
        <translation>Wenn du gehst, kannst du das Spiel im Menü fortsetzen.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Sound on</source>
        <translation>Ton an</translation>
    </message>
    <message>
        <source>Sound off</source>
        <translation>Ton aus</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Zurück zum Menü</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>The result was not entered</source>
        <translation>Das Ergebnis wurde nicht eingetragen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Go on without it</source>
        <translation>Ohne Eintrag weiter</translation>
    </message>
    <message numerus="yes">
        <source>These rules leave out %Ln question(s) of other kinds.</source>
        <translation>
            <numerusform>Diese Regeln lassen %Ln Frage eines anderen Typs aus.</numerusform>
            <numerusform>Diese Regeln lassen %Ln Fragen anderer Typen aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Include them</source>
        <translation>Einbeziehen</translation>
    </message>
    <message>
        <source>Correct the file…</source>
        <translation>Datei korrigieren…</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
</context>
<context>
    <name>hotseat::Gamepads</name>
    <message>
        <source>Gamepads will not work until SDL 2 does: %1</source>
        <translation>Gamepads funktionieren erst, wenn SDL 2 läuft: %1</translation>
    </message>
</context>
<context>
    <name>hotseat::GatheringPage</name>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Play on your phones: everybody scans one QR code. It needs no app and no internet, only the same Wi-Fi as this computer.</source>
        <translation>Spielt mit euren Handys: Alle scannen einen QR-Code. Ohne App und ohne Internet, nur im selben WLAN wie dieser Computer.</translation>
    </message>
    <message>
        <source>This computer is on no network, so phones cannot join. Connect it to your Wi-Fi or to a phone’s hotspot. Gamepads and the keyboard play without one.</source>
        <translation>Dieser Computer ist in keinem Netzwerk, daher können Handys nicht beitreten. Verbinde ihn mit deinem WLAN oder einem Handy-Hotspot. Gamepads und Tastatur gehen auch ohne.</translation>
    </message>
    <message>
        <source>Phones cannot join</source>
        <translation>Handys können nicht beitreten</translation>
    </message>
    <message>
        <source>Nobody is in yet</source>
        <translation>Noch niemand da</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln Spieler</numerusform>
            <numerusform>%Ln Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a player to rename or remove them.</source>
        <translation>Zum Umbenennen oder Entfernen jemanden wählen.</translation>
    </message>
    <message>
        <source>not connected</source>
        <translation>nicht verbunden</translation>
    </message>
    <message>
        <source>plays along</source>
        <translation>rät mit</translation>
    </message>
    <message>
        <source>at the computer</source>
        <translation>am Computer</translation>
    </message>
    <message>
        <source>Nobody gets through?</source>
        <translation>Niemand kommt rein?</translation>
    </message>
    <message>
        <source>Phones must be on the same Wi-Fi as this computer, and not on a guest network or mobile data. If this computer’s firewall asks, let Hot Seat in on port %1. One phone’s hotspot can serve as the Wi-Fi for all.</source>
        <translation>Die Handys müssen im selben WLAN sein wie dieser Computer, nicht im Gäste-WLAN oder Mobilfunknetz. Fragt die Firewall dieses Computers, erlaube Hot Seat den Port %1. Der Hotspot eines Handys kann allen als WLAN dienen.</translation>
    </message>
    <message>
        <source>If Windows’ question was dismissed, it goes on blocking: tick Hot Seat under “Allow an app through Windows Firewall”.</source>
        <translation>Wurde die Frage von Windows weggeklickt, blockiert es weiter: Hot Seat unter „Apps über die Windows-Firewall kommunizieren lassen“ ankreuzen.</translation>
    </message>
</context>
<context>
    <name>hotseat::GradebookPage</name>
    <message>
        <source>&amp;Workbook (xlsx)…</source>
        <translation>Arbe&amp;itsmappe (xlsx)…</translation>
    </message>
    <message>
        <source>Workbooks (*.xlsx)</source>
        <translation>Arbeitsmappen (*.xlsx)</translation>
    </message>
    <message>
        <source>Marks as &amp;CSV…</source>
        <translation>N&amp;oten als CSV…</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>Delete every lesson and every class? This cannot be undone. Files that you have exported stay where they are.</source>
        <translation>Alle Stunden und Klassen löschen? Das lässt sich nicht rückgängig machen. Exportierte Dateien bleiben, wo sie sind.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>Lösc&amp;hen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) could not be read…</source>
        <translation>
            <numerusform>%Ln Datei nicht lesbar…</numerusform>
            <numerusform>%Ln Dateien nicht lesbar…</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading was stopped</source>
        <translation>Das Lesen wurde angehalten</translation>
    </message>
    <message>
        <source>It goes on from where it was, and is quick from then on.</source>
        <translation>Es geht an derselben Stelle weiter und ist danach schnell.</translation>
    </message>
    <message>
        <source>&amp;Go on reading</source>
        <translation>&amp;Weiterlesen</translation>
    </message>
    <message>
        <source>No lessons in these dates</source>
        <translation>Keine Stunden in diesem Zeitraum</translation>
    </message>
    <message>
        <source>The latest was on %1.</source>
        <translation>Die letzte war am %1.</translation>
    </message>
    <message>
        <source>Show &amp;all dates</source>
        <translation>&amp;Gesamte Zeit zeigen</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>Noch keine Ergebnisse</translation>
    </message>
    <message>
        <source>Play a quiz with a class, or set it as homework. Each pupil&apos;s marks and each topic&apos;s trend then appear here by themselves.</source>
        <translation>Spiele ein Quiz mit einer Klasse oder gib es als Hausaufgabe auf. Die Noten aller und der Trend jedes Themas erscheinen dann hier von selbst.</translation>
    </message>
    <message>
        <source>Export the gradebook</source>
        <translation>Notenbuch exportieren</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>Wird gelöscht…</translation>
    </message>
    <message>
        <source>Deleted.</source>
        <translation>Gelöscht.</translation>
    </message>
</context>
<context>
    <name>hotseat::GridPanel</name>
    <message>
        <source>Everyone’s progress</source>
        <translation>Fortschritt aller</translation>
    </message>
    <message>
        <source>It shows who got what right, and the answers. The stage is on this screen too, so the class may be able to see it.</source>
        <translation>Hier steht, wer was richtig hat, samt Antworten. Die Bühne ist auch auf diesem Bildschirm, die Klasse sieht ihn also vielleicht.</translation>
    </message>
    <message>
        <source>Only I can see this screen</source>
        <translation>Nur ich sehe diesen Bildschirm</translation>
    </message>
    <message>
        <source>No question stands out as hard so far.</source>
        <translation>Bisher fällt keine Frage als schwer auf.</translation>
    </message>
</context>
<context>
    <name>hotseat::HallOfFameModel</name>
    <message>
        <source>%1, line %2: “%3” is not a prize and a name in UTF-8, such as “1000 Sarah”. It stays in the file, where you can correct it.</source>
        <translation>%1, Zeile %2: „%3“ ist kein Gewinn mit Namen in UTF-8 wie „1000 Sarah“. Die Zeile bleibt in der Datei und lässt sich dort korrigieren.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Neu: %1</translation>
    </message>
</context>
<context>
    <name>hotseat::HandInDialog</name>
    <message>
        <source>Paste codes, or drop result files here</source>
        <translation>Codes einfügen oder Ergebnisdateien hierher ziehen</translation>
    </message>
    <message>
        <source>Each is marked again and matched to a pupil. You see them all before any counts.</source>
        <translation>Jedes Ergebnis wird neu ausgewertet und einer Person zugeordnet. Du siehst alle, bevor eines zählt.</translation>
    </message>
    <message numerus="yes">
        <source>Not taken in yet: %Ln result(s).</source>
        <translation>
            <numerusform>Noch nicht übernommen: %Ln Ergebnis.</numerusform>
            <numerusform>Noch nicht übernommen: %Ln Ergebnisse.</numerusform>
        </translation>
    </message>
    <message>
        <source>Close without them</source>
        <translation>Trotzdem schließen</translation>
    </message>
    <message>
        <source>Add result files</source>
        <translation>Ergebnisdateien hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Take in</source>
        <translation>Ü&amp;bernehmen</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Take in %Ln result(s)</source>
        <translation>
            <numerusform>%Ln &amp;Ergebnis übernehmen</numerusform>
            <numerusform>%Ln &amp;Ergebnisse übernehmen</numerusform>
        </translation>
    </message>
    <message>
        <source>In the gradebook: %L1</source>
        <translation>Im Notenbuch: %L1</translation>
    </message>
    <message>
        <source>To settle: %L1</source>
        <translation>Zu klären: %L1</translation>
    </message>
    <message>
        <source>Second hand-ins: %L1</source>
        <translation>Zweite Abgaben: %L1</translation>
    </message>
    <message>
        <source>Not usable: %L1</source>
        <translation>Unbrauchbar: %L1</translation>
    </message>
    <message>
        <source>“%1” is not in the gradebook yet. Which class has it?</source>
        <translation>„%1“ steht noch nicht im Notenbuch. Welche Klasse hat diese Hausaufgabe?</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>hotseat::HandInModel</name>
    <message>
        <source>%1, as a guest of %2</source>
        <translation>%1, als Gast in %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Eingefügter Text</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Hausaufgabe</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
</context>
<context>
    <name>hotseat::HonoursView</name>
    <message>
        <source>%L1. %2</source>
        <translation>%L1. %2</translation>
    </message>
</context>
<context>
    <name>hotseat::HostWindow</name>
    <message>
        <source>Only when this window has a screen that the class cannot see</source>
        <translation>Nur wenn dieses Fenster auf einem Bildschirm liegt, den die Klasse nicht sieht</translation>
    </message>
    <message>
        <source>Un&amp;strike</source>
        <translation>W&amp;ieder werten</translation>
    </message>
    <message>
        <source>&amp;Strike</source>
        <translation>S&amp;treichen</translation>
    </message>
</context>
<context>
    <name>hotseat::ImportDialog</name>
    <message>
        <source>Paste questions</source>
        <translation>Fragen einfügen</translation>
    </message>
    <message>
        <source>Use these questions</source>
        <translation>Diese Fragen verwenden</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>A new bank</source>
        <translation>Neue Sammlung</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Semikolon</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Senkrechter Strich</translation>
    </message>
    <message>
        <source>A letter</source>
        <translation>Buchstabe</translation>
    </message>
    <message>
        <source>A number, from 1</source>
        <translation>Zahl ab 1</translation>
    </message>
    <message>
        <source>A number, from 0</source>
        <translation>Zahl ab 0</translation>
    </message>
    <message>
        <source>The option’s text</source>
        <translation>Text der Antwort</translation>
    </message>
    <message>
        <source>Always the first option</source>
        <translation>Immer die erste Antwort</translation>
    </message>
    <message>
        <source>This file is not in UTF-8. If letters look wrong below, choose another encoding.</source>
        <translation>Diese Datei ist nicht in UTF-8. Falls unten Buchstaben falsch aussehen, bitte eine andere Kodierung wählen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) found.</source>
        <translation>
            <numerusform>%Ln Frage gefunden.</numerusform>
            <numerusform>%Ln Fragen gefunden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s), listed below.</source>
        <translation>
            <numerusform>%Ln Problem, siehe unten.</numerusform>
            <numerusform>%Ln Probleme, siehe unten.</numerusform>
        </translation>
    </message>
    <message>
        <source>New: %L1. Changed: %L2. Already in the bank: %L3.</source>
        <translation>Neu: %L1. Geändert: %L2. Schon in der Sammlung: %L3.</translation>
    </message>
    <message>
        <source>Questions with options</source>
        <translation>Fragen mit Antworten</translation>
    </message>
    <message>
        <source>A list, asked as choices</source>
        <translation>Liste, zum Auswählen</translation>
    </message>
    <message>
        <source>A list, with typed answers</source>
        <translation>Liste, zum Eintippen</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draft(s) with no answer</source>
        <translation>
            <numerusform>%Ln Entwurf ohne Lösung</numerusform>
            <numerusform>%Ln Entwürfe ohne Lösung</numerusform>
        </translation>
    </message>
    <message>
        <source>What will come in</source>
        <translation>Was importiert wird</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) that the file no longer has will stay.</source>
        <translation>
            <numerusform>%Ln Frage, die nicht mehr in der Datei steht, bleibt erhalten.</numerusform>
            <numerusform>%Ln Fragen, die nicht mehr in der Datei stehen, bleiben erhalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Review the changes…</source>
        <translation>Änderungen prüfen…</translation>
    </message>
    <message>
        <source>No answer is missing now</source>
        <translation>Jetzt fehlt keine Antwort mehr</translation>
    </message>
</context>
<context>
    <name>hotseat::ImportSession</name>
    <message>
        <source>Pasted questions</source>
        <translation>Eingefügte Fragen</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebräisch</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabisch</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Baltisch</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamesisch</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Thailändisch</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chinesisch (vereinfacht)</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chinesisch (traditionell)</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
</context>
<context>
    <name>hotseat::IncomingQuestionsModel</name>
    <message>
        <source>[Picture] %1</source>
        <translation>[Bild] %1</translation>
    </message>
    <message>
        <source>(draft)</source>
        <translation>(Entwurf)</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Richtige Antwort</translation>
    </message>
    <message>
        <source>Other options</source>
        <translation>Andere Antworten</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>[Sound] %1</source>
        <translation>[Ton] %1</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Typ</translation>
    </message>
</context>
<context>
    <name>hotseat::InterruptedPage</name>
    <message>
        <source>Discard this game?</source>
        <translation>Dieses Spiel verwerfen?</translation>
    </message>
    <message>
        <source>It cannot go on afterwards. Its answers stay in the reports.</source>
        <translation>Es lässt sich danach nicht fortsetzen. Die Antworten bleiben in den Berichten.</translation>
    </message>
    <message>
        <source>It cannot go on afterwards.</source>
        <translation>Es lässt sich danach nicht fortsetzen.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Take this game over?</source>
        <translation>Dieses Spiel übernehmen?</translation>
    </message>
    <message>
        <source>It is open on the computer %1. Take it over only if Hot Seat crashed there, or that computer is off.</source>
        <translation>Es ist auf dem Computer %1 geöffnet. Nur übernehmen, wenn Hot Seat dort abgestürzt oder der Computer aus ist.</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Dort lassen</translation>
    </message>
    <message>
        <source>Take it over</source>
        <translation>Übernehmen</translation>
    </message>
</context>
<context>
    <name>hotseat::KeyDialog</name>
    <message>
        <source>This question has no option %1.</source>
        <translation>Diese Frage hat keine Antwort %1.</translation>
    </message>
    <message>
        <source>Question %1: which option is right?</source>
        <translation>Frage %1: Welche Antwort ist richtig?</translation>
    </message>
    <message>
        <source>The answer to question %1 is %2.</source>
        <translation>Die Antwort auf Frage %1 ist %2.</translation>
    </message>
    <message>
        <source>All have an answer. Press Enter.</source>
        <translation>Alle haben eine Antwort. Drücke die Eingabetaste.</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>%L1 von %L2 erledigt</translation>
    </message>
</context>
<context>
    <name>hotseat::LadderModel</name>
    <message>
        <source>Prize</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>Safe haven</source>
        <translation>Sicherheitsstufe</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
</context>
<context>
    <name>hotseat::LadderView</name>
    <message>
        <source>Prize ladder: rung %L1 of %L2</source>
        <translation>Gewinnleiter: Stufe %L1 von %L2</translation>
    </message>
    <message>
        <source>SAFE</source>
        <translation>SICHER</translation>
    </message>
</context>
<context>
    <name>hotseat::LessonRow</name>
    <message numerus="yes">
        <source>Homework, %Ln handed in</source>
        <translation>
            <numerusform>Hausaufgabe, %Ln Abgabe</numerusform>
            <numerusform>Hausaufgabe, %Ln Abgaben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln Person</numerusform>
            <numerusform>%Ln Lernende</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1% right</source>
        <translation>%L1&#xa0;% richtig</translation>
    </message>
    <message>
        <source>Play again: %1</source>
        <translation>Erneut spielen: %1</translation>
    </message>
    <message>
        <source>Report: %1</source>
        <translation>Bericht: %1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Gestern</translation>
    </message>
</context>
<context>
    <name>hotseat::LevelChart</name>
    <message numerus="yes">
        <source>No level: %Ln question(s)</source>
        <translation>
            <numerusform>Ohne Level: %Ln Frage</numerusform>
            <numerusform>Ohne Level: %Ln Fragen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Level %L1: %Ln question(s)</source>
        <translation>
            <numerusform>Level %L1: %Ln Frage</numerusform>
            <numerusform>Level %L1: %Ln Fragen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::LibraryEditor</name>
    <message>
        <source>Restoring…</source>
        <translation>Wird wiederhergestellt…</translation>
    </message>
    <message>
        <source>Opening the question library… If another program is using it, it opens as soon as it is free.</source>
        <translation>Die Fragenbibliothek wird geöffnet… Falls ein anderes Programm sie verwendet, öffnet sie sich, sobald sie frei ist.</translation>
    </message>
</context>
<context>
    <name>hotseat::LobbyPage</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Phones cannot join</source>
        <translation>Handys können nicht beitreten</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln Person</numerusform>
            <numerusform>%Ln Lernende</numerusform>
        </translation>
    </message>
    <message>
        <source>locked</source>
        <translation>gesperrt</translation>
    </message>
    <message>
        <source>Names appear here as phones join, or from a class list.</source>
        <translation>Hier erscheinen die Namen, wenn Handys beitreten, oder aus einer Klassenliste.</translation>
    </message>
    <message>
        <source>Our quiz program Hot Seat serves a web page to pupils’ phones from my computer, at %1. Please allow incoming TCP connections to port %2 for the program %3, and let devices on the pupils’ Wi-Fi reach my computer. It needs no internet.</source>
        <translation>Unser Quizprogramm Hot Seat stellt von meinem Computer aus unter %1 eine Webseite für die Handys der Lernenden bereit. Bitte erlauben Sie eingehende TCP-Verbindungen auf Port %2 für das Programm %3 und lassen Sie Geräte im WLAN der Lernenden meinen Computer erreichen. Internet ist nicht nötig.</translation>
    </message>
    <message>
        <source>Nobody gets through?</source>
        <translation>Niemand kommt rein?</translation>
    </message>
    <message>
        <source>Phones must be on the same Wi-Fi as this computer. A guest Wi-Fi often keeps devices apart, and a firewall may block us until an administrator opens it. Here is a note for your IT staff.</source>
        <translation>Die Handys müssen im selben WLAN sein wie dieser Computer. Ein Gäste-WLAN trennt Geräte oft voneinander, und eine Firewall kann den Zugriff sperren, bis die Administration ihn freigibt. Hier ist eine Notiz für die IT-Betreuung.</translation>
    </message>
    <message>
        <source>Keep waiting</source>
        <translation>Weiter warten</translation>
    </message>
    <message>
        <source>Copy the note</source>
        <translation>Notiz kopieren</translation>
    </message>
    <message>
        <source>Play with hand counts</source>
        <translation>Mit Handzeichen spielen</translation>
    </message>
    <message>
        <source>Questions drawn from a bank</source>
        <translation>Fragen aus einer Sammlung</translation>
    </message>
    <message>
        <source>%L1 joined</source>
        <translation>%L1 dabei</translation>
    </message>
    <message>
        <source>Pupils can answer on their phones, over the school’s Wi-Fi, with no internet and no accounts. Or play without phones, and count hands.</source>
        <translation>Lernende können per Handy über das Schul-WLAN antworten, ohne Internet und ohne Konten. Oder ohne Handys spielen und Handzeichen zählen.</translation>
    </message>
    <message>
        <source>This computer is on no network, so phones cannot join. Connect it to the school’s Wi-Fi, or play without phones and count hands.</source>
        <translation>Dieser Computer ist in keinem Netzwerk, daher können Handys nicht beitreten. Bitte mit dem Schul-WLAN verbinden, oder ohne Handys spielen und Handzeichen zählen.</translation>
    </message>
    <message>
        <source>On Windows, dismissing the firewall’s prompt, or starting without administrator rights, leaves rules that block the program, and a rule that allows it does not override them. Please first delete the program’s blocking rules under Inbound Rules in wf.msc.</source>
        <translation>Wird unter Windows die Abfrage der Firewall weggeklickt oder ohne Administratorrechte gestartet, bleiben Regeln zurück, die das Programm blockieren; eine Zulassungsregel hebt sie nicht auf. Bitte zuerst die Blockierregeln des Programms unter „Eingehende Regeln“ in wf.msc löschen.</translation>
    </message>
</context>
<context>
    <name>hotseat::MoodBadge</name>
    <message>
        <source>Wrong</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
</context>
<context>
    <name>hotseat::NamesDialog</name>
    <message>
        <source>Add pupils to %1</source>
        <translation>Lernende zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Create the class</source>
        <translation>Klasse anlegen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Give the class a name.</source>
        <translation>Gib der Klasse einen Namen.</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>Klassenliste importieren</translation>
    </message>
    <message>
        <source>Class lists (*.xlsx *.xls *.ods *.csv *.tsv *.txt);;All files (*)</source>
        <translation>Klassenlisten (*.xlsx *.xls *.ods *.csv *.tsv *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>This file does not say how its letters are stored. Check the names, and choose another encoding above if they look wrong.</source>
        <translation>Diese Datei nennt ihre Kodierung nicht. Prüfe die Namen und wähle oben eine andere, wenn sie falsch aussehen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) are in the class already, and stay as they are. Give a namesake an initial.</source>
        <translation>
            <numerusform>%Ln Name ist schon in der Klasse und bleibt unverändert. Ergänze bei Namensgleichheit einen Anfangsbuchstaben.</numerusform>
            <numerusform>%Ln Namen sind schon in der Klasse und bleiben unverändert. Ergänze bei Namensgleichheit einen Anfangsbuchstaben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln Person</numerusform>
            <numerusform>%Ln Lernende</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::NewGamePage</name>
    <message>
        <source>Play a file of questions</source>
        <translation>Fragendatei spielen</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) in this bank</source>
        <translation>
            <numerusform>%n Problem in dieser Sammlung</numerusform>
            <numerusform>%n Probleme in dieser Sammlung</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s), ready to play.</source>
        <translation>
            <numerusform>%Ln Frage, spielbereit.</numerusform>
            <numerusform>%Ln Fragen, spielbereit.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 to %L2 players join on the next page</source>
        <translation>%L1 bis %L2 Spieler treten auf der nächsten Seite bei</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Phones and gamepads join on the next page.</source>
        <translation>Handys und Gamepads treten auf der nächsten Seite bei.</translation>
    </message>
    <message>
        <source>Type your names, or just start.</source>
        <translation>Namen eintippen oder einfach starten.</translation>
    </message>
    <message>
        <source>Gather the players</source>
        <translation>Spieler versammeln</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Spiel starten</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>This game needs %L1 questions; these topics have %L2. Tick another.</source>
        <translation>Dieses Spiel braucht %L1 Fragen; diese Themen haben %L2. Kreuz noch eins an.</translation>
    </message>
    <message>
        <source>These questions need sound. Switch it on in Settings.</source>
        <translation>Diese Fragen brauchen Ton. Schalte ihn in den Einstellungen ein.</translation>
    </message>
    <message numerus="yes">
        <source>Also ask %Ln of other kinds</source>
        <translation>
            <numerusform>Auch %Ln anderer Art</numerusform>
            <numerusform>Auch %Ln anderer Art</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::NightFlow</name>
    <message>
        <source>Phones cannot join</source>
        <translation>Handys können nicht beitreten</translation>
    </message>
    <message>
        <source>Choose another address</source>
        <translation>Andere Adresse wählen</translation>
    </message>
    <message>
        <source>End the game night?</source>
        <translation>Spieleabend beenden?</translation>
    </message>
    <message>
        <source>Everybody will have to join again for another game.</source>
        <translation>Für ein weiteres Spiel müssen alle neu beitreten.</translation>
    </message>
    <message>
        <source>End the game night</source>
        <translation>Spieleabend beenden</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>hotseat::OptionButton</name>
    <message>
        <source>selected</source>
        <translation>ausgewählt</translation>
    </message>
    <message>
        <source>final answer</source>
        <translation>eingeloggt</translation>
    </message>
    <message>
        <source>right answer</source>
        <translation>richtige Antwort</translation>
    </message>
    <message>
        <source>wrong answer</source>
        <translation>falsche Antwort</translation>
    </message>
    <message>
        <source>%1: empty</source>
        <translation>%1: leer</translation>
    </message>
</context>
<context>
    <name>hotseat::OptionRow</name>
    <message>
        <source>Term %L1</source>
        <translation>Begriff %L1</translation>
    </message>
    <message>
        <source>More for row %L1</source>
        <translation>Mehr zu Zeile %L1</translation>
    </message>
    <message>
        <source>%1 is the right answer</source>
        <translation>%1 ist die richtige Antwort</translation>
    </message>
    <message>
        <source>%1 is a right answer</source>
        <translation>%1 ist eine richtige Antwort</translation>
    </message>
    <message>
        <source>Mark as right (Ctrl+%1, or start the option with *)</source>
        <translation>Als richtig markieren (Strg+%1, oder die Antwort mit * beginnen)</translation>
    </message>
    <message>
        <source>Picture for the &amp;partner…</source>
        <translation>Bild zum &amp;Gegenstück…</translation>
    </message>
    <message>
        <source>&amp;Picture for this option…</source>
        <translation>Bild zu dieser &amp;Antwort…</translation>
    </message>
    <message>
        <source>Its partner</source>
        <translation>Sein Gegenstück</translation>
    </message>
    <message>
        <source>Partner %1</source>
        <translation>Gegenstück %1</translation>
    </message>
    <message>
        <source>Place %1 in the right order</source>
        <translation>Platz %1 in der richtigen Reihenfolge</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>Antwort %1</translation>
    </message>
</context>
<context>
    <name>hotseat::OwnPaceSession</name>
    <message>
        <source>Choose the question in the host’s window, which H opens.</source>
        <translation>Wähle die Frage im Moderationsfenster, das H öffnet.</translation>
    </message>
    <message>
        <source>The last correction was taken back.</source>
        <translation>Die letzte Korrektur wurde zurückgenommen.</translation>
    </message>
    <message>
        <source>Not everyone has finished. Press again to end the quiz all the same.</source>
        <translation>Noch sind nicht alle fertig. Drücke erneut, um das Quiz trotzdem zu beenden.</translation>
    </message>
    <message>
        <source>The questions are answered on the phones.</source>
        <translation>Die Fragen werden an den Handys beantwortet.</translation>
    </message>
</context>
<context>
    <name>hotseat::PairingDialog</name>
    <message>
        <source>A phone is paired. If yours does not show “Take a photo”, it is somebody else&apos;s: unpair it.</source>
        <translation>Ein Handy ist gekoppelt. Zeigt deines nicht „Foto aufnehmen“, ist es ein fremdes: Entkopple es.</translation>
    </message>
    <message>
        <source>Your phone has to be on the same Wi-Fi as this computer. It needs no app.</source>
        <translation>Dein Handy muss im selben WLAN sein wie dieser Computer. Es braucht keine App.</translation>
    </message>
    <message>
        <source>Point your phone&apos;s camera at the code, and open the link. It pairs one phone only.</source>
        <translation>Richte die Handykamera auf den Code und öffne den Link. Er koppelt nur ein Handy.</translation>
    </message>
</context>
<context>
    <name>hotseat::PartySession</name>
    <message>
        <source>To keep your rung, sit the question out.</source>
        <translation>Um deine Stufe zu behalten, setz aus.</translation>
    </message>
    <message>
        <source>Each phone has a 50:50 of its own.</source>
        <translation>Jedes Handy hat sein eigenes 50:50.</translation>
    </message>
    <message>
        <source>Everybody answers on their own phone, gamepad or keys.</source>
        <translation>Alle antworten per Handy, Gamepad oder mit eigenen Tasten.</translation>
    </message>
</context>
<context>
    <name>hotseat::PhoneServer</name>
    <message>
        <source>%1 is not a numeric address such as 192.168.1.20.</source>
        <translation>%1 ist keine numerische Adresse wie 192.168.1.20.</translation>
    </message>
</context>
<context>
    <name>hotseat::PickDialog</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>&amp;Add these %L1</source>
        <translation>&amp;Diese %L1 hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Add to the quiz</source>
        <translation>Zum &amp;Quiz hinzufügen</translation>
    </message>
    <message>
        <source>It now has %L1.</source>
        <translation>Es hat jetzt %L1.</translation>
    </message>
</context>
<context>
    <name>hotseat::PictureField</name>
    <message>
        <source>Choose a picture</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>Description of the picture</source>
        <translation>Bildbeschreibung</translation>
    </message>
    <message>
        <source>Describe the picture</source>
        <translation>Bild beschreiben</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>Bild entfernen</translation>
    </message>
    <message>
        <source>Choose another picture</source>
        <translation>Anderes Bild wählen</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Bilder (%1)</translation>
    </message>
</context>
<context>
    <name>hotseat::PictureView</name>
    <message>
        <source>The question’s picture</source>
        <translation>Bild zur Frage</translation>
    </message>
    <message>
        <source>This picture is missing: %1</source>
        <translation>Dieses Bild fehlt: %1</translation>
    </message>
</context>
<context>
    <name>hotseat::PlayerList</name>
    <message>
        <source>Name of player %L1</source>
        <translation>Name von Spieler %L1</translation>
    </message>
    <message>
        <source>Remove player %L1</source>
        <translation>Spieler %L1 entfernen</translation>
    </message>
    <message>
        <source>Questions for player %L1</source>
        <translation>Fragen für Spieler %L1</translation>
    </message>
    <message>
        <source>Clock for player %L1</source>
        <translation>Uhr für Spieler %L1</translation>
    </message>
    <message>
        <source>Usual time</source>
        <translation>Normale Zeit</translation>
    </message>
    <message>
        <source>%L1 s extra</source>
        <translation>%L1 s mehr</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Ohne Uhr</translation>
    </message>
    <message>
        <source>Same questions</source>
        <translation>Gleiche Fragen</translation>
    </message>
    <message>
        <source>Avatar of player %L1</source>
        <translation>Avatar von Spieler %L1</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Spieler %L1</translation>
    </message>
</context>
<context>
    <name>hotseat::PlayersPage</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
    <message>
        <source>Play a game, and your record appears here.</source>
        <translation>Spiel eine Runde, dann erscheint hier deine Statistik.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) finished</source>
        <translation>
            <numerusform>%Ln Spiel beendet</numerusform>
            <numerusform>%Ln Spiele beendet</numerusform>
        </translation>
    </message>
    <message>
        <source>Right answers: %L1 of %L2</source>
        <translation>Richtige Antworten: %L1 von %L2</translation>
    </message>
    <message>
        <source>The record is still there</source>
        <translation>Die Statistik ist noch da</translation>
    </message>
    <message>
        <source>Forget %1?</source>
        <translation>%1 löschen?</translation>
    </message>
    <message>
        <source>Their record and the questions that they have met are deleted. The Hall of Fame stays.</source>
        <translation>Die Statistik und der Verlauf der gestellten Fragen werden gelöscht. Die Bestenliste bleibt.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Badges: %L1 of %L2</source>
        <translation>Abzeichen: %L1 von %L2</translation>
    </message>
</context>
<context>
    <name>hotseat::PrintCardsDialog</name>
    <message>
        <source>Pages: %L1</source>
        <translation>Seiten: %L1</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
</context>
<context>
    <name>hotseat::PrintDialog</name>
    <message>
        <source>Laying out the pages…</source>
        <translation>Seiten werden erstellt…</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>%1 - answer key</source>
        <translation>%1 - Lösungen</translation>
    </message>
    <message>
        <source>These are the first %L1 pages of each part. All are printed.</source>
        <translation>Das sind die ersten %L1 Seiten jedes Teils. Gedruckt werden alle.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln Seite</numerusform>
            <numerusform>%Ln Seiten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::ProblemListModel</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>hotseat::ProgressGrid</name>
    <message>
        <source>%3  %L1/%L2</source>
        <extracomment>A pupil&apos;s name, and how many of their questions were right.</extracomment>
        <translation>%3  %L1/%L2</translation>
    </message>
    <message>
        <source>question %L1 (%L2% right)</source>
        <translation>Frage %L1 (%L2&#xa0;% richtig)</translation>
    </message>
    <message>
        <source>Hard so far: %1</source>
        <translation>Bisher schwer: %1</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Noch nicht</translation>
    </message>
    <message>
        <source>Working on it</source>
        <translation>In Arbeit</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>Richtig: %1</translation>
    </message>
    <message>
        <source>Wrong: %1</source>
        <translation>Falsch: %1</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Zeit abgelaufen</translation>
    </message>
    <message>
        <source>Voted: %1</source>
        <translation>Abgestimmt: %1</translation>
    </message>
    <message>
        <source>Struck out</source>
        <translation>Gestrichen</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>hotseat::ProgressWall</name>
    <message>
        <source>Questions that everyone has done: %L1 of %L2</source>
        <translation>Von allen bearbeitete Fragen: %L1 von %L2</translation>
    </message>
</context>
<context>
    <name>hotseat::PupilDialog</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>None is remembered yet</source>
        <translation>Noch keines gemerkt</translation>
    </message>
</context>
<context>
    <name>hotseat::PupilModel</name>
    <message>
        <source>Remembered</source>
        <translation>Gemerkt</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Nickname</source>
        <translation>Spitzname</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Handy</translation>
    </message>
    <message>
        <source>Accommodations</source>
        <translation>Nachteilsausgleich</translation>
    </message>
    <message>
        <source>Time × 1½</source>
        <translation>Zeit × 1½</translation>
    </message>
    <message>
        <source>Time × 2</source>
        <translation>Zeit × 2</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Ohne Uhr</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Vorlesen</translation>
    </message>
    <message>
        <source>One option fewer</source>
        <translation>Eine Option weniger</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>Große Schrift</translation>
    </message>
</context>
<context>
    <name>hotseat::QuestionActions</name>
    <message>
        <source>The bank’s order</source>
        <translation>Reihenfolge der Sammlung</translation>
    </message>
    <message>
        <source>New question</source>
        <translation>Neue Frage</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln question(s)</source>
        <translation>
            <numerusform>%Ln Frage entfernen</numerusform>
            <numerusform>%Ln Fragen entfernen</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed. Undo brings it back.</source>
        <translation>Entfernt. „Rückgängig“ holt alles zurück.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Level of the selected questions:</source>
        <translation>Level der ausgewählten Fragen:</translation>
    </message>
    <message>
        <source>Set level</source>
        <translation>Level festlegen</translation>
    </message>
    <message>
        <source>Category of the selected questions:</source>
        <translation>Kategorie der ausgewählten Fragen:</translation>
    </message>
    <message>
        <source>Set category</source>
        <translation>Kategorie festlegen</translation>
    </message>
    <message>
        <source>Number of the question:</source>
        <translation>Nummer der Frage:</translation>
    </message>
    <message>
        <source>This bank has no question %1.</source>
        <translation>Diese Sammlung hat keine Frage %1.</translation>
    </message>
</context>
<context>
    <name>hotseat::QuestionCard</name>
    <message>
        <source>Answer: %1</source>
        <translation>Antwort: %1</translation>
    </message>
</context>
<context>
    <name>hotseat::QuestionForm</name>
    <message>
        <source>+ Pair</source>
        <translation>+ Paar</translation>
    </message>
    <message>
        <source>+ Option</source>
        <translation>+ Antwort</translation>
    </message>
    <message>
        <source>The formula in red shows as its source. %1</source>
        <translation>Die rote Formel erscheint als Quelltext. %1</translation>
    </message>
</context>
<context>
    <name>hotseat::QuestionList</name>
    <message>
        <source>All levels</source>
        <translation>Alle Level</translation>
    </message>
    <message>
        <source>All questions</source>
        <translation>Alle Fragen</translation>
    </message>
    <message>
        <source>With a problem</source>
        <translation>Mit Problem</translation>
    </message>
    <message>
        <source>All categories</source>
        <translation>Alle Kategorien</translation>
    </message>
    <message>
        <source>No category</source>
        <translation>Ohne Kategorie</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>%Ln Frage</numerusform>
            <numerusform>%Ln Fragen</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>No questions yet</source>
        <translation>Noch keine Fragen</translation>
    </message>
    <message>
        <source>Type one, paste some from Word or another bank, or drop a file here.</source>
        <translation>Tippe eine, füge welche aus Word oder einer anderen Sammlung ein, oder ziehe eine Datei hierher.</translation>
    </message>
    <message>
        <source>Type a question</source>
        <translation>Frage eintippen</translation>
    </message>
    <message>
        <source>Nothing fits</source>
        <translation>Nichts passt</translation>
    </message>
    <message>
        <source>No question of this bank passes the search and the filters.</source>
        <translation>Keine Frage dieser Sammlung passt zu Suche und Filtern.</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alle zeigen</translation>
    </message>
</context>
<context>
    <name>hotseat::QuestionMime</name>
    <message>
        <source>Answer: %1</source>
        <translation>Antwort: %1</translation>
    </message>
    <message>
        <source>Explanation: %1</source>
        <translation>Erklärung: %1</translation>
    </message>
</context>
<context>
    <name>hotseat::QuestionTableModel</name>
    <message>
        <source>No.</source>
        <extracomment>&quot;No.&quot; is short for number.</extracomment>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Typ</translation>
    </message>
</context>
<context>
    <name>hotseat::QuizBuilder</name>
    <message>
        <source>No questions yet</source>
        <translation>Noch keine Fragen</translation>
    </message>
    <message>
        <source>Pick them by hand from any of your banks, or by a rule such as “five on fractions” or “three that 7B missed last month”.</source>
        <translation>Wähle sie von Hand aus deinen Sammlungen oder nach einer Regel wie „fünf zu Brüchen“ oder „drei, die die 7b letzten Monat verfehlt hat“.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more like this.</source>
        <translation>
            <numerusform>Noch %Ln dieser Art.</numerusform>
            <numerusform>Noch %Ln dieser Art.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::QuizDocument</name>
    <message>
        <source>Only in this quiz</source>
        <translation>Nur in diesem Quiz</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Sammlung</translation>
    </message>
</context>
<context>
    <name>hotseat::QuizSession</name>
    <message>
        <source>The class has voted, so its votes decide.</source>
        <translation>Die Klasse hat abgestimmt, also zählen ihre Stimmen.</translation>
    </message>
    <message>
        <source>A correction to an earlier question was taken back.</source>
        <translation>Eine Korrektur an einer früheren Frage wurde zurückgenommen.</translation>
    </message>
</context>
<context>
    <name>hotseat::QuizzesPage</name>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>%Ln Frage</numerusform>
            <numerusform>%Ln Fragen</numerusform>
        </translation>
    </message>
    <message>
        <source>Make your first quiz</source>
        <translation>Erstelle dein erstes Quiz</translation>
    </message>
    <message>
        <source>A quiz is the questions that you choose, from any banks, in your order. Play it, set it as homework or print it, as often as you like.</source>
        <translation>Ein Quiz sind Fragen deiner Wahl, aus beliebigen Sammlungen, in deiner Reihenfolge. Spiele es, gib es als Hausaufgabe auf oder drucke es, so oft du willst.</translation>
    </message>
    <message>
        <source>New quiz</source>
        <translation>Neues Quiz</translation>
    </message>
    <message>
        <source>Quiz of %1</source>
        <translation>Quiz vom %1</translation>
    </message>
    <message>
        <source>Working on the quiz…</source>
        <translation>Quiz wird verarbeitet…</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (Kopie)</translation>
    </message>
    <message>
        <source>Delete the quiz</source>
        <translation>Quiz löschen</translation>
    </message>
    <message>
        <source>Delete “%1”? Its questions stay in their banks, and its lessons in the gradebook.</source>
        <translation>„%1“ löschen? Die Fragen bleiben in ihren Sammlungen, die Stunden im Notenbuch.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Something is missing</source>
        <translation>Etwas fehlt</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>The pages are ready.</source>
        <translation>Die Seiten sind fertig.</translation>
    </message>
    <message>
        <source>This format cannot hold everything</source>
        <translation>Dieses Format kann nicht alles speichern</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Trotzdem speichern</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Das hat nicht geklappt</translation>
    </message>
</context>
<context>
    <name>hotseat::RaceView</name>
    <message>
        <source>The race up the ladder</source>
        <translation>Das Rennen auf der Gewinnleiter</translation>
    </message>
    <message>
        <source>SAFE</source>
        <translation>SICHER</translation>
    </message>
</context>
<context>
    <name>hotseat::RankingModel</name>
    <message>
        <source>Place</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>Gewinn</translation>
    </message>
</context>
<context>
    <name>hotseat::ReadinessStrip</name>
    <message>
        <source>Nothing to fix</source>
        <translation>Nichts zu korrigieren</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) to fix</source>
        <translation>
            <numerusform>%Ln Frage zu korrigieren</numerusform>
            <numerusform>%Ln Fragen zu korrigieren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: needs %n more</source>
        <translation>
            <numerusform>%1: %n Frage fehlt</numerusform>
            <numerusform>%1: %n Fragen fehlen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: up to %n player(s)</source>
        <translation>
            <numerusform>%1: für %n Spieler</numerusform>
            <numerusform>%1: bis zu %n Spieler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n player(s), with all kinds</source>
        <translation>
            <numerusform>%1: %n Spieler, mit allen Typen</numerusform>
            <numerusform>%1: %n Spieler, mit allen Typen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::ReportWindow</name>
    <message>
        <source>&amp;Workbook (xlsx)…</source>
        <translation>Arbeits&amp;mappe (xlsx)…</translation>
    </message>
    <message>
        <source>Workbooks (*.xlsx)</source>
        <translation>Arbeitsmappen (*.xlsx)</translation>
    </message>
    <message>
        <source>&amp;PDF…</source>
        <translation>&amp;PDF…</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF-Dateien (*.pdf)</translation>
    </message>
    <message>
        <source>P&amp;upils as CSV…</source>
        <translation>Le&amp;rnende als CSV…</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>&amp;Questions as CSV…</source>
        <translation>&amp;Fragen als CSV…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot; of %2, with its names and answers? This cannot be undone.</source>
        <translation>„%1“ vom %2 samt Namen und Antworten löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>Der Export wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 wird gespeichert…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>Wird gelöscht…</translation>
    </message>
    <message>
        <source>This lesson is not saved yet.</source>
        <translation>Diese Stunde ist noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>Reading the lesson…</source>
        <translation>Stunde wird gelesen…</translation>
    </message>
    <message>
        <source>No lessons yet</source>
        <translation>Noch keine Stunden</translation>
    </message>
    <message>
        <source>After a game with a class, its report is here.</source>
        <translation>Nach einem Spiel mit einer Klasse steht hier der Bericht.</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Schließen</translation>
    </message>
    <message>
        <source>This lesson cannot be shown</source>
        <translation>Diese Stunde lässt sich nicht anzeigen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln missed question(s):</source>
        <translation>
            <numerusform>%Ln verfehlte Frage:</numerusform>
            <numerusform>%Ln verfehlte Fragen:</numerusform>
        </translation>
    </message>
    <message>
        <source>No question was missed.</source>
        <translation>Keine Frage wurde verfehlt.</translation>
    </message>
    <message>
        <source>Kept under Quizzes as &quot;%1&quot;.</source>
        <translation>Unter „Quizze“ als „%1“ gespeichert.</translation>
    </message>
</context>
<context>
    <name>hotseat::Room</name>
    <message>
        <source>Join at %1 with the code %2</source>
        <translation>Mitmachen unter %1 mit dem Code %2</translation>
    </message>
</context>
<context>
    <name>hotseat::RoomAudience</name>
    <message>
        <source>nobody in the room voted</source>
        <translation>niemand im Raum hat abgestimmt</translation>
    </message>
    <message>
        <source>nobody in the class voted</source>
        <translation>niemand in der Klasse hat abgestimmt</translation>
    </message>
    <message>
        <source>Everybody else: answer now!</source>
        <translation>Alle anderen: jetzt antworten!</translation>
    </message>
    <message>
        <source>The class is voting. Enter shows the result.</source>
        <translation>Die Klasse stimmt ab. Enter zeigt das Ergebnis.</translation>
    </message>
</context>
<context>
    <name>hotseat::RosterModel</name>
    <message>
        <source>Online</source>
        <translation>Online</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Abwesend</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Handy</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>Geantwortet</translation>
    </message>
    <message>
        <source>%1, by you</source>
        <translation>%1, von dir</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
</context>
<context>
    <name>hotseat::RosterPanel</name>
    <message>
        <source>%1, code %2</source>
        <translation>%1, Code %2</translation>
    </message>
    <message>
        <source>New name:</source>
        <translation>Neuer Name:</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Vereinen</translation>
    </message>
    <message>
        <source>Remove %1? Their answers will count in none of the games since you opened the classroom.</source>
        <translation>%1 entfernen? Die Antworten dieser Person zählen dann in keinem Spiel seit dem Öffnen des Unterrichts.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Who else is %1? The two become one pupil, under the name that you choose, or the one on the class’s list. Where both have answered, the first answer counts.</source>
        <translation>Wer ist ebenfalls %1? Beide werden zu einer Person, unter dem Namen, den du wählst, oder dem aus der Klassenliste. Wo beide geantwortet haben, zählt die erste Antwort.</translation>
    </message>
</context>
<context>
    <name>hotseat::RuleDialog</name>
    <message>
        <source>Any bank</source>
        <translation>Alle Sammlungen</translation>
    </message>
    <message>
        <source>Any category</source>
        <translation>Alle Kategorien</translation>
    </message>
    <message>
        <source>Any level</source>
        <translation>Alle Level</translation>
    </message>
    <message>
        <source>Missed or not</source>
        <translation>Verfehlt oder nicht</translation>
    </message>
    <message>
        <source>Questions that most of a class got wrong in a lesson.</source>
        <translation>Fragen, die der Großteil einer Klasse in einer Stunde falsch hatte.</translation>
    </message>
    <message>
        <source>In the last week</source>
        <translation>In der letzten Woche</translation>
    </message>
    <message>
        <source>In the last month</source>
        <translation>Im letzten Monat</translation>
    </message>
    <message>
        <source>In the last three months</source>
        <translation>In den letzten drei Monaten</translation>
    </message>
    <message>
        <source>In the last year</source>
        <translation>Im letzten Jahr</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>No question fits this rule.</source>
        <translation>Keine Frage passt zu dieser Regel.</translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln question(s) of the %L1 that you asked for.</source>
        <translation>
            <numerusform>Nur %Ln Frage statt der gewünschten %L1.</numerusform>
            <numerusform>Nur %Ln Fragen statt der gewünschten %L1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln question(s) that fit</source>
        <translation>
            <numerusform>%L1 von %Ln passenden Frage</numerusform>
            <numerusform>%L1 von %Ln passenden Fragen</numerusform>
        </translation>
    </message>
    <message>
        <source>Loosen the rule to find more.</source>
        <translation>Lockere die Regel, um mehr zu finden.</translation>
    </message>
    <message numerus="yes">
        <source>The quiz already has %Ln more that fit.</source>
        <translation>
            <numerusform>Das Quiz enthält schon %Ln weitere passende.</numerusform>
            <numerusform>Das Quiz enthält schon %Ln weitere passende.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln question(s)</source>
        <translation>
            <numerusform>%Ln Frage hinzufügen</numerusform>
            <numerusform>%Ln Fragen hinzufügen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::RulesDialog</name>
    <message>
        <source>Out, with the last safe haven</source>
        <translation>Aus, mit letzter Sicherheitsstufe</translation>
    </message>
    <message>
        <source>Out, with the prize so far</source>
        <translation>Aus, mit bisherigem Gewinn</translation>
    </message>
    <message>
        <source>Play goes on</source>
        <translation>Es geht weiter</translation>
    </message>
    <message>
        <source>Save and use</source>
        <translation>Speichern und verwenden</translation>
    </message>
    <message>
        <source>New, from %1</source>
        <translation>Neu, auf Basis von „%1“</translation>
    </message>
    <message>
        <source>Our rules</source>
        <translation>Unsere Regeln</translation>
    </message>
    <message>
        <source>Your rules get a Hall of Fame of their own.</source>
        <translation>Deine Regeln bekommen eine eigene Bestenliste.</translation>
    </message>
    <message>
        <source>Kept in %1. Other prizes start a new Hall of Fame.</source>
        <translation>Gespeichert in %1. Mit anderen Gewinnen beginnt eine neue Bestenliste.</translation>
    </message>
    <message>
        <source>These rules were not saved</source>
        <translation>Diese Regeln wurden nicht gespeichert</translation>
    </message>
    <message>
        <source>Delete the rule set “%1”?</source>
        <translation>Regelwerk „%1“ löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>hotseat::ScoreboardPage</name>
    <message>
        <source>Nobody yet. The seat is waiting for you.</source>
        <translation>Noch niemand. Der Platz wartet auf dich.</translation>
    </message>
    <message>
        <source>What could not be read</source>
        <translation>Was nicht gelesen werden konnte</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n Problem</numerusform>
            <numerusform>%n Probleme</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove this entry?</source>
        <translation>Diesen Eintrag entfernen?</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Clear this list?</source>
        <translation>Diese Liste leeren?</translation>
    </message>
    <message>
        <source>All entries for %1 will be gone for good.</source>
        <translation>Alle Einträge für „%1“ werden endgültig gelöscht.</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>The list was not changed</source>
        <translation>Die Liste wurde nicht geändert</translation>
    </message>
</context>
<context>
    <name>hotseat::SeatGrid</name>
    <message>
        <source>Free seat</source>
        <translation>Freier Platz</translation>
    </message>
</context>
<context>
    <name>hotseat::SeatingDialog</name>
    <message>
        <source>No class: pupils type a name</source>
        <translation>Keine Klasse: Namen eintippen</translation>
    </message>
</context>
<context>
    <name>hotseat::SetHomeworkDialog</name>
    <message numerus="yes">
        <source>%Ln question(s) on a ladder of their own, with no clock.</source>
        <translation>
            <numerusform>%Ln Frage auf einer eigenen Gewinnleiter, ohne Uhr.</numerusform>
            <numerusform>%Ln Fragen auf einer eigenen Gewinnleiter, ohne Uhr.</numerusform>
        </translation>
    </message>
    <message>
        <source>Packing the homework…</source>
        <translation>Hausaufgabe wird gepackt…</translation>
    </message>
    <message>
        <source>Save homework</source>
        <translation>Hausaufgabe speichern</translation>
    </message>
    <message>
        <source>Homework (*.%1)</source>
        <translation>Hausaufgabe (*.%1)</translation>
    </message>
    <message>
        <source>The homework is ready</source>
        <translation>Die Hausaufgabe ist fertig</translation>
    </message>
    <message>
        <source>Saved as %1 (%2).</source>
        <translation>Gespeichert als %1 (%2).</translation>
    </message>
    <message>
        <source>1. Send the file to your pupils, by mail, chat or a shared folder. For an iPhone or iPad, put it on a web site and send the link.

2. They open it in a browser, play, and send back the code that it ends in.

3. Paste the codes under Results, in “Take in homework…”.</source>
        <translation>1. Schicke die Datei per Mail, Chat oder geteiltem Ordner an die Lernenden. Für iPhone oder iPad stelle sie auf eine Website und schicke den Link.

2. Sie öffnen sie im Browser, spielen und schicken den Code vom Ende zurück.

3. Füge die Codes unter „Ergebnisse“ bei „Abgaben einsammeln…“ ein.</translation>
    </message>
    <message>
        <source>1. Upload the zip as it is: in Moodle as a SCORM package, in Canvas under SCORM.

2. Pupils play it in the course, and can stop and go on later.

3. Their scores appear in the course’s own gradebook, as percentages.</source>
        <translation>1. Lade das ZIP unverändert hoch: in Moodle als Lernpaket (SCORM), in Canvas unter SCORM.

2. Die Lernenden spielen im Kurs und können aufhören und später weitermachen.

3. Ihre Punkte erscheinen in Prozent in den Bewertungen des Kurses.</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more like these.</source>
        <translation>
            <numerusform>Und noch %Ln dieser Art.</numerusform>
            <numerusform>Und noch %Ln dieser Art.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::SettingsPage</name>
    <message>
        <source>The system’s language</source>
        <translation>Systemsprache</translation>
    </message>
    <message>
        <source>Full suspense</source>
        <translation>Volle Spannung</translation>
    </message>
    <message>
        <source>Brisk</source>
        <translation>Zügig</translation>
    </message>
    <message>
        <source>No waiting</source>
        <translation>Ohne Warten</translation>
    </message>
    <message>
        <source>Volume: %L1%</source>
        <translation>Lautstärke: %L1&#xa0;%</translation>
    </message>
    <message>
        <source>This computer has no voice that Hot Seat can read aloud with.</source>
        <translation>Dieser Computer hat keine Stimme, mit der Hot Seat vorlesen kann.</translation>
    </message>
    <message>
        <source>A wiki’s address starts with https:// and ends in api.php.</source>
        <translation>Die Adresse eines Wikis beginnt mit https:// und endet auf api.php.</translation>
    </message>
</context>
<context>
    <name>hotseat::ShareChart</name>
    <message>
        <source>class average</source>
        <translation>Klassenschnitt</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>unter %1</translation>
    </message>
    <message>
        <source>Share right</source>
        <translation>Trefferquote</translation>
    </message>
</context>
<context>
    <name>hotseat::ShowSheet</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>hotseat::ShowWindow</name>
    <message>
        <source>Hot Seat</source>
        <translation>Hot Seat</translation>
    </message>
    <message>
        <source>Rehearsal – Hot Seat</source>
        <translation>Probe – Hot Seat</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>Answers would be lost</source>
        <translation>Antworten würden verloren gehen</translation>
    </message>
    <message>
        <source>Keep trying</source>
        <translation>Weiter versuchen</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Trotzdem schließen</translation>
    </message>
</context>
<context>
    <name>hotseat::SofaView</name>
    <message>
        <source>%2: %L1, has answered</source>
        <translation>%2: %L1, hat geantwortet</translation>
    </message>
    <message>
        <source>%2: %L1</source>
        <translation>%2: %L1</translation>
    </message>
    <message>
        <source>Side scores</source>
        <translation>Mitratepunkte</translation>
    </message>
    <message>
        <source>Playing along</source>
        <translation>Raten mit</translation>
    </message>
</context>
<context>
    <name>hotseat::SoundField</name>
    <message>
        <source>Choose a sound clip</source>
        <translation>Tonclip wählen</translation>
    </message>
    <message>
        <source>Description of the sound clip</source>
        <translation>Beschreibung des Tonclips</translation>
    </message>
    <message>
        <source>Describe the sound clip</source>
        <translation>Tonclip beschreiben</translation>
    </message>
    <message>
        <source>Remove the sound clip</source>
        <translation>Tonclip entfernen</translation>
    </message>
    <message>
        <source>Sound clips (%1)</source>
        <translation>Tonclips (%1)</translation>
    </message>
    <message>
        <source>Stop the sound clip</source>
        <translation>Tonclip anhalten</translation>
    </message>
    <message>
        <source>Play the sound clip</source>
        <translation>Tonclip abspielen</translation>
    </message>
</context>
<context>
    <name>hotseat::SourceLineModel</name>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>✓ Right</source>
        <translation>✓ Richtig</translation>
    </message>
    <message>
        <source>✓ Answer</source>
        <translation>✓ Lösung</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Überschrift</translation>
    </message>
    <message>
        <source>✗ Not used</source>
        <translation>✗ Ungenutzt</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Gelesen als</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>In der Datei</translation>
    </message>
</context>
<context>
    <name>hotseat::SourcePane</name>
    <message numerus="yes">
        <source>%Ln line(s) not used</source>
        <translation>
            <numerusform>%Ln Zeile ungenutzt</numerusform>
            <numerusform>%Ln Zeilen ungenutzt</numerusform>
        </translation>
    </message>
    <message>
        <source>Every line is used</source>
        <translation>Alle Zeilen sind genutzt</translation>
    </message>
    <message>
        <source>Misread? Select one line and say what it is. The rest will follow.</source>
        <translation>Falsch gelesen? Eine Zeile auswählen und angeben, was sie ist. Der Rest folgt.</translation>
    </message>
    <message>
        <source>Lines like line %1 start a question.</source>
        <translation>Zeilen wie Zeile %1 beginnen eine Frage.</translation>
    </message>
    <message>
        <source>Options like that in line %1 are right.</source>
        <translation>Antworten wie die in Zeile %1 sind richtig.</translation>
    </message>
</context>
<context>
    <name>hotseat::StageView</name>
    <message>
        <source>used</source>
        <translation>eingesetzt</translation>
    </message>
</context>
<context>
    <name>hotseat::StandingsPage</name>
    <message>
        <source>Classroom</source>
        <translation>Unterricht</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>Das Ergebnis</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal spielen</translation>
    </message>
    <message>
        <source>Who’s playing?</source>
        <translation>Wer spielt mit?</translation>
    </message>
</context>
<context>
    <name>hotseat::StartPage</name>
    <message>
        <source>No lessons yet</source>
        <translation>Noch keine Stunden</translation>
    </message>
    <message>
        <source>Press Start to try one with the built-in questions. Every lesson is kept here, with its report.</source>
        <translation>Drücke „Starten“, um eine mit den mitgelieferten Fragen auszuprobieren. Jede Stunde bleibt hier, samt Bericht.</translation>
    </message>
    <message>
        <source>Reading your lessons…</source>
        <translation>Deine Stunden werden gelesen…</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln question(s))</source>
        <translation>
            <numerusform>%1 (%Ln Frage)</numerusform>
            <numerusform>%1 (%Ln Fragen)</numerusform>
        </translation>
    </message>
    <message>
        <source>Questions drawn from a bank</source>
        <translation>Fragen aus einer Sammlung</translation>
    </message>
    <message>
        <source>Whoever joins</source>
        <translation>Wer beitritt</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>hotseat::TopicPicker</name>
    <message>
        <source>All topics</source>
        <translation>Alle Themen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln topic(s)</source>
        <translation>
            <numerusform>%Ln Thema</numerusform>
            <numerusform>%Ln Themen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>hotseat::TransferActions</name>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Select at most %L1 questions for this. To take more to another bank, drag them onto it.</source>
        <translation>Wähle dafür höchstens %L1 Fragen aus. Um mehr in eine andere Sammlung zu bringen, ziehe sie darauf.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln question(s).</source>
        <translation>
            <numerusform>%Ln Frage kopiert.</numerusform>
            <numerusform>%Ln Fragen kopiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Cut. Paste puts it into any bank of yours.</source>
        <translation>Ausgeschnitten. Einfügen geht in jeder eigenen Sammlung.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Open a bank of your own, or make a new one, and paste there.</source>
        <translation>Öffne eine eigene Sammlung oder lege eine neue an, und füge dort ein.</translation>
    </message>
    <message>
        <source>The copied questions could not be read. Copy them again.</source>
        <translation>Die kopierten Fragen ließen sich nicht lesen. Kopiere sie erneut.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln question(s) to “%1”.</source>
        <translation>
            <numerusform>%Ln Frage zu „%1“ hinzugefügt.</numerusform>
            <numerusform>%Ln Fragen zu „%1“ hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no other bank yet. Make one with New bank.</source>
        <translation>Du hast noch keine andere Sammlung. Lege mit „Neue Sammlung“ eine an.</translation>
    </message>
    <message>
        <source>Move the selected questions to:</source>
        <translation>Ausgewählte Fragen verschieben nach:</translation>
    </message>
    <message>
        <source>Move to another bank</source>
        <translation>In andere Sammlung verschieben</translation>
    </message>
    <message numerus="yes">
        <source>Moved %Ln question(s) to “%1”.</source>
        <translation>
            <numerusform>%Ln Frage nach „%1“ verschoben.</numerusform>
            <numerusform>%Ln Fragen nach „%1“ verschoben.</numerusform>
        </translation>
    </message>
    <message>
        <source>The last change is still being saved. Try again in a moment.</source>
        <translation>Die letzte Änderung wird noch gespeichert. Versuch es gleich noch einmal.</translation>
    </message>
    <message>
        <source>Add the selected questions to:</source>
        <translation>Ausgewählte Fragen hinzufügen zu:</translation>
    </message>
    <message>
        <source>A new quiz</source>
        <translation>Neues Quiz</translation>
    </message>
</context>
<context>
    <name>hotseat::TrendPane</name>
    <message>
        <source>Nothing to follow yet</source>
        <translation>Noch kein Verlauf</translation>
    </message>
    <message>
        <source>This needs answers from phones, cards or homework, or ones that you enter.</source>
        <translation>Dafür braucht es Antworten von Handys, Karten oder Hausaufgaben, oder von dir eingetragene.</translation>
    </message>
</context>
<context>
    <name>hotseat::Trophy</name>
    <message>
        <source>The winner’s cup</source>
        <translation>Der Siegerpokal</translation>
    </message>
    <message>
        <source>Hot Seat</source>
        <translation>Hot Seat</translation>
    </message>
</context>
<context>
    <name>hotseat::TypedAnswerFields</name>
    <message>
        <source>Right: from %1 to %2.</source>
        <translation>Richtig: von %1 bis %2.</translation>
    </message>
    <message>
        <source>Right: exactly %1.</source>
        <translation>Richtig: genau %1.</translation>
    </message>
    <message>
        <source>“%1” is not a number, so it is ignored. Write it as 3.14, 22/7 or 3e8, with the unit in its own field.</source>
        <translation>„%1“ ist keine Zahl und wird ignoriert. Schreibe etwa 3.14, 22/7 oder 3e8, die Einheit ins eigene Feld.</translation>
    </message>
</context>
<context>
    <name>hotseat::TypedAnswerList</name>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Gewertet</translation>
    </message>
    <message>
        <source>Near miss</source>
        <translation>Fast richtig</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>Accept “%1” (F2)</source>
        <translation>„%1“ werten (F2)</translation>
    </message>
    <message>
        <source>No near miss to accept</source>
        <translation>Nichts fast Richtiges zu werten</translation>
    </message>
    <message>
        <source>(The right answer)</source>
        <translation>(Die richtige Antwort)</translation>
    </message>
</context>
<context>
    <name>hotseat::VoteBars</name>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>The vote is on</source>
        <translation>Die Abstimmung läuft</translation>
    </message>
</context>
<context>
    <name>hotseat::WebAudience</name>
    <message>
        <source>This lifeline sends the question and its options to %1, and nothing else. Settings can switch it off.</source>
        <translation>Dieser Joker sendet die Frage und ihre Antworten an %1, sonst nichts. In den Einstellungen kannst du das abschalten.</translation>
    </message>
    <message>
        <source>Searching %1…</source>
        <translation>Suche in %1…</translation>
    </message>
    <message>
        <source>The clock stands still.</source>
        <translation>Die Uhr steht still.</translation>
    </message>
    <message>
        <source>The web cannot see a question’s picture or hear its sound.</source>
        <translation>Das Web sieht das Bild einer Frage nicht und hört ihren Ton nicht.</translation>
    </message>
</context>
<context>
    <name>hotseat::Windows</name>
    <message>
        <source>Answers would be lost</source>
        <translation>Antworten würden verloren gehen</translation>
    </message>
    <message>
        <source>Go on without them</source>
        <translation>Ohne sie fortfahren</translation>
    </message>
</context>
<context>
    <name>hotseat::WriteQueue</name>
    <message>
        <source>Another copy of Hot Seat has restored a backup, so your banks are now as they were then. The library as it was just before, with your work, is kept: see File &gt; Restore a backup.</source>
        <translation>Eine andere Instanz von Hot Seat hat eine Sicherung wiederhergestellt; deine Sammlungen sind jetzt auf dem damaligen Stand. Die Bibliothek von kurz davor bleibt samt deiner Arbeit erhalten: siehe Datei &gt; Sicherung wiederherstellen.</translation>
    </message>
</context>
</TS>
