<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>AnswerLines</name>
    <message>
        <source>Lines like &quot;%1&quot; were taken to give the right option. Check that they do.</source>
        <translation>Les lignes comme «&#xa0;%1&#xa0;» ont été lues comme donnant le bon choix. Vérifiez-le.</translation>
    </message>
</context>
<context>
    <name>Ask</name>
    <message>
        <source>The question.</source>
        <translation>La question.</translation>
    </message>
    <message>
        <source>Its four options.</source>
        <translation>Ses quatre options.</translation>
    </message>
    <message>
        <source>The api.php of a MediaWiki to ask instead of Wikipedia.</source>
        <translation>L’api.php d’un MediaWiki à interroger à la place de Wikipédia.</translation>
    </message>
    <message>
        <source>The language of the question (en by default).</source>
        <translation>La langue de la question (en par défaut).</translation>
    </message>
    <message>
        <source>A web or e-mail address at which the wiki&apos;s operators can reach you.</source>
        <translation>Une adresse web ou e-mail où les responsables du wiki peuvent vous joindre.</translation>
    </message>
    <message>
        <source>--lookup-url takes an address that begins with http:// or https://.</source>
        <translation>--lookup-url attend une adresse commençant par http:// ou https://.</translation>
    </message>
    <message>
        <source>Ask the web a question, as the audience lifeline does.</source>
        <translation>Poser une question au web, comme le fait l’Avis du public.</translation>
    </message>
</context>
<context>
    <name>Avatar</name>
    <message>
        <source>Fox</source>
        <translation>Renard</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Grenouille</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Hibou</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Manchot</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Lapin</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Lion</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Pieuvre</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantôme</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monstre</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Turquoise</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>Bleu ciel</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>Vert anis</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation>Magenta</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Argent</translation>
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
        <translation>Choisir un avatar</translation>
    </message>
    <message>
        <source>Figure: left and right arrows</source>
        <translation>Personnage&#xa0;: flèches gauche et droite</translation>
    </message>
    <message>
        <source>Colour: up and down arrows</source>
        <translation>Couleur&#xa0;: flèches haut et bas</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>That’s me</source>
        <translation>C’est moi</translation>
    </message>
</context>
<context>
    <name>BackupCommands</name>
    <message>
        <source>The backup, such as june.hotseat-backup.</source>
        <translation>La sauvegarde, par exemple juin.hotseat-backup.</translation>
    </message>
    <message>
        <source>Saved in %1. Deleting a pupil does not reach this file: it is yours to delete.</source>
        <translation>Enregistré dans %1. Supprimer un élève ne touche pas ce fichier&#xa0;: c’est à vous de le supprimer.</translation>
    </message>
    <message>
        <source>Restored.</source>
        <translation>Données restaurées.</translation>
    </message>
    <message>
        <source>Restored. What was there is kept in %1.</source>
        <translation>Données restaurées. Les précédentes sont conservées dans %1.</translation>
    </message>
    <message>
        <source>Write all stored data into one file.</source>
        <translation>Écrire toutes les données dans un seul fichier.</translation>
    </message>
    <message>
        <source>Put a backup in place of all stored data, which is kept.</source>
        <translation>Remplacer toutes les données par une sauvegarde, en conservant les précédentes.</translation>
    </message>
</context>
<context>
    <name>BackupManifest</name>
    <message>
        <source>%1 was made by a newer Hot Seat. Update this one, and try again.</source>
        <translation>%1 provient d’un Hot Seat plus récent. Mettez celui-ci à jour, puis réessayez.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a backup of Hot Seat. Nothing was changed. Try another backup.</source>
        <translation>%1 est endommagé ou n’est pas une sauvegarde de Hot Seat. Rien n’a été modifié. Essayez une autre sauvegarde.</translation>
    </message>
</context>
<context>
    <name>BackupReader</name>
    <message>
        <source>The backup needs %1, and the disk of the data folder has less. Make room, and try again.</source>
        <translation>La sauvegarde demande %1, et le disque du dossier de données a moins d’espace. Faites de la place, puis réessayez.</translation>
    </message>
    <message>
        <source>The questions in %1 are damaged, or come from a newer Hot Seat. Nothing was changed. Try another backup.</source>
        <translation>Les questions de %1 sont endommagées ou proviennent d’un Hot Seat plus récent. Rien n’a été modifié. Essayez une autre sauvegarde.</translation>
    </message>
</context>
<context>
    <name>BackupWriter</name>
    <message>
        <source>There is nothing to back up in %1.</source>
        <translation>Il n’y a rien à sauvegarder dans %1.</translation>
    </message>
    <message>
        <source>A backup in the data folder would be lost with it. Choose another place.</source>
        <translation>Une sauvegarde dans le dossier de données serait perdue avec lui. Choisissez un autre emplacement.</translation>
    </message>
    <message>
        <source>%1 is not a backup that can be read, and was left as it is. Choose another name.</source>
        <translation>%1 n’est pas une sauvegarde lisible et a été laissé tel quel. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>%1 has a name that not every system allows. Rename it, and try again.</source>
        <translation>%1 porte un nom que certains systèmes refusent. Renommez-le, puis réessayez.</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>No backup could be made in %1. Check that the disk has room.</source>
        <translation>Impossible de créer une sauvegarde dans %1. Vérifiez l’espace disque.</translation>
    </message>
    <message>
        <source>%1 could not be restored, and the library was left as it is. Try another backup, and check that the disk has room.</source>
        <translation>Impossible de restaurer %1&#xa0;; la bibliothèque est inchangée. Essayez une autre sauvegarde et vérifiez l’espace disque.</translation>
    </message>
    <message>
        <source>%1 could not be moved. Close other copies of Hot Seat, and check that the folder is not read-only.</source>
        <translation>Impossible de déplacer %1. Fermez les autres instances de Hot Seat et vérifiez que le dossier n’est pas en lecture seule.</translation>
    </message>
    <message>
        <source>%1 could not be replaced. Close other copies of Hot Seat, and try again.</source>
        <translation>Impossible de remplacer %1. Fermez les autres instances de Hot Seat et réessayez.</translation>
    </message>
</context>
<context>
    <name>Badge</name>
    <message>
        <source>Debut</source>
        <translation>Première</translation>
    </message>
    <message>
        <source>Finish a game</source>
        <translation>Finir une partie</translation>
    </message>
    <message>
        <source>Safe ground</source>
        <translation>Terre ferme</translation>
    </message>
    <message>
        <source>Reach a safe haven</source>
        <translation>Atteindre un palier</translation>
    </message>
    <message>
        <source>Party animal</source>
        <translation>Cœur à la fête</translation>
    </message>
    <message>
        <source>Play a party to the end</source>
        <translation>Jouer une fête jusqu’au bout</translation>
    </message>
    <message>
        <source>Daily dose</source>
        <translation>Dose du jour</translation>
    </message>
    <message>
        <source>Finish a daily ladder</source>
        <translation>Finir une échelle du jour</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Beat all the other players</source>
        <translation>Battre tous les autres</translation>
    </message>
    <message>
        <source>Reflexes</source>
        <translation>Réflexes</translation>
    </message>
    <message>
        <source>Be right within 2 seconds</source>
        <translation>Répondre juste en 2 secondes</translation>
    </message>
    <message>
        <source>Last gasp</source>
        <translation>Sur le fil</translation>
    </message>
    <message>
        <source>Be right in the last 3 seconds</source>
        <translation>Répondre juste dans les 3 dernières secondes</translation>
    </message>
    <message>
        <source>One of a kind</source>
        <translation>Pièce unique</translation>
    </message>
    <message>
        <source>Be the only one right, out of 3 or more</source>
        <translation>Avoir la seule bonne réponse, à 3 ou plus</translation>
    </message>
    <message>
        <source>Bounce back</source>
        <translation>Rebond</translation>
    </message>
    <message>
        <source>Climb 5 rungs after a fall</source>
        <translation>Gravir 5 échelons après une chute</translation>
    </message>
    <message>
        <source>Wise exit</source>
        <translation>Sage sortie</translation>
    </message>
    <message>
        <source>Walk away or sit out on rung 8 or higher</source>
        <translation>Partir ou passer à l’échelon 8 ou plus</translation>
    </message>
    <message>
        <source>Ten in a row</source>
        <translation>Dix d’affilée</translation>
    </message>
    <message>
        <source>Give 10 right answers in a row</source>
        <translation>Donner 10 bonnes réponses de suite</translation>
    </message>
    <message>
        <source>All my own work</source>
        <translation>Fait maison</translation>
    </message>
    <message>
        <source>Reach rung 10 and leave your lifelines unused</source>
        <translation>Atteindre l’échelon 10 sans utiliser ses jokers</translation>
    </message>
    <message>
        <source>All-rounder</source>
        <translation>Touche-à-tout</translation>
    </message>
    <message>
        <source>Be right in 10 different categories</source>
        <translation>Répondre juste dans 10 catégories</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Fidèle au poste</translation>
    </message>
    <message>
        <source>Finish 10 games</source>
        <translation>Finir 10 parties</translation>
    </message>
    <message>
        <source>Century</source>
        <translation>Club des cent</translation>
    </message>
    <message>
        <source>Give 100 right answers in all</source>
        <translation>Donner 100 bonnes réponses en tout</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>Sommet</translation>
    </message>
    <message>
        <source>Win the top prize, on 7 rungs or more</source>
        <translation>Gagner le gros lot, sur 7 échelons ou plus</translation>
    </message>
</context>
<context>
    <name>BankBuilder</name>
    <message>
        <source>sheet %1, row %2</source>
        <translation>feuille %1, ligne %2</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>ligne %1</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>ligne %1</translation>
    </message>
    <message>
        <source>paragraph %1</source>
        <translation>paragraphe %1</translation>
    </message>
    <message>
        <source>essay</source>
        <translation>composition</translation>
    </message>
    <message>
        <source>description</source>
        <translation>description</translation>
    </message>
    <message>
        <source>The file is too large when unpacked (%1 MiB in all, %2 MiB for one text).</source>
        <translation>Le fichier est trop volumineux une fois décompressé (%1 Mio en tout, %2 Mio par texte).</translation>
    </message>
    <message>
        <source>The file is nested more than %1 levels deep.</source>
        <translation>Le fichier compte plus de %1 niveaux d’imbrication.</translation>
    </message>
    <message>
        <source>The file has more than %1 lines.</source>
        <translation>Le fichier compte plus de %1 lignes.</translation>
    </message>
    <message>
        <source>The file has more than %1 cells or values, or more than %2 columns.</source>
        <translation>Le fichier compte plus de %1 cellules ou valeurs, ou plus de %2 colonnes.</translation>
    </message>
    <message>
        <source>The file has more than %1 questions or problems.</source>
        <translation>Le fichier compte plus de %1 questions ou problèmes.</translation>
    </message>
    <message>
        <source>%1 That is over the limit; if it is a question bank, split it into smaller files.</source>
        <translation>%1 La limite est dépassée&#xa0;; s’il s’agit d’une banque de questions, divisez-la en fichiers plus petits.</translation>
    </message>
    <message>
        <source>question %1&apos;s answer &quot;%2&quot; is not one of its options.</source>
        <translation>la réponse «&#xa0;%2&#xa0;» de la question %1 ne figure pas parmi ses options.</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Vrai</translation>
    </message>
    <message>
        <source>False</source>
        <translation>Faux</translation>
    </message>
    <message>
        <source>question %1 has no prompt.</source>
        <translation>la question %1 n’a pas d’énoncé.</translation>
    </message>
    <message>
        <source>question %1 has fewer than two options.</source>
        <translation>la question %1 a moins de deux options.</translation>
    </message>
    <message>
        <source>question %1 does not say which option is right.</source>
        <translation>la question %1 n’indique pas la bonne option.</translation>
    </message>
    <message>
        <source>%1 It was kept as a draft.</source>
        <translation>%1 Elle a été conservée comme brouillon.</translation>
    </message>
    <message>
        <source>question %1 has a blank option, which was left out.</source>
        <translation>la question %1 a une option vide, qui a été ignorée.</translation>
    </message>
    <message>
        <source>question %1&apos;s picture was left out. %2</source>
        <translation>l’image de la question %1 a été ignorée. %2</translation>
    </message>
    <message>
        <source>question %1&apos;s level &quot;%2&quot; is not Easy, Medium, Hard or 1 to 15, so it has no level.</source>
        <translation>le niveau «&#xa0;%2&#xa0;» de la question %1 n’est ni Facile, ni Moyen, ni Difficile, ni un nombre de 1 à 15&#xa0;; elle reste sans niveau.</translation>
    </message>
    <message>
        <source>question %1 comes with &quot;%2&quot;, which the game cannot show. Check that the question makes sense without it.</source>
        <translation>la question %1 contient «&#xa0;%2&#xa0;», que le jeu ne peut pas afficher. Vérifiez qu’elle se comprend sans cet élément.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is of a kind that the game cannot play (%2). It was left out.</source>
        <translation>«&#xa0;%1&#xa0;» est d’un type que le jeu ne prend pas en charge (%2). Cette question a été ignorée.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not belong to any question. It was left out.</source>
        <translation>«&#xa0;%1&#xa0;» n’appartient à aucune question. Ce texte a été ignoré.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>La lecture a été annulée.</translation>
    </message>
    <message>
        <source>The file needs more memory than there is.</source>
        <translation>Le fichier demande plus de mémoire qu’il n’y en a.</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>page %1</translation>
    </message>
    <message>
        <source>slide %1</source>
        <translation>diapositive %1</translation>
    </message>
    <message>
        <source>item %1</source>
        <translation>élément %1</translation>
    </message>
    <message>
        <source>several gaps</source>
        <translation>plusieurs trous</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB, not counting the pictures and sounds of a Hot Seat bank or of Moodle XML.</source>
        <translation>Le fichier dépasse %1 Mio, sans compter les images et les sons d’une banque Hot Seat ou de Moodle XML.</translation>
    </message>
    <message>
        <source>question %1 has several options marked as right, so all of them must be chosen.</source>
        <translation>la question %1 a plusieurs options marquées comme bonnes&#xa0;; il faut donc toutes les choisir.</translation>
    </message>
    <message>
        <source>question %1&apos;s tolerance &quot;%2&quot; is not a number such as 0.5, so it has none.</source>
        <translation>la tolérance «&#xa0;%2&#xa0;» de la question %1 n’est pas un nombre tel que 0.5&#xa0;; elle reste sans tolérance.</translation>
    </message>
    <message>
        <source>question %1&apos;s answer &quot;%2&quot; is not a number such as 1500 or 1.5.</source>
        <translation>la réponse «&#xa0;%2&#xa0;» de la question %1 n’est pas un nombre tel que 1500 ou 1.5.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more than %2 options, %3 accepted answers or %4 characters in a text. It was left out.</source>
        <translation>«&#xa0;%1&#xa0;» compte plus de %2 options, %3 réponses acceptées ou %4 caractères dans un texte. Cette question a été ignorée.</translation>
    </message>
    <message>
        <source>question %1 has fewer than two pairs.</source>
        <translation>la question %1 a moins de deux paires.</translation>
    </message>
    <message>
        <source>question %1 has a pair that lacks one side.</source>
        <translation>la question %1 a une paire à laquelle il manque un côté.</translation>
    </message>
    <message>
        <source>question %1 does not say which answers are accepted.</source>
        <translation>la question %1 n’indique pas les réponses acceptées.</translation>
    </message>
    <message>
        <source>question %1 does not say which number is right.</source>
        <translation>la question %1 n’indique pas le bon nombre.</translation>
    </message>
    <message>
        <source>question %1 does not say which options are right.</source>
        <translation>la question %1 n’indique pas les bonnes options.</translation>
    </message>
    <message>
        <source>question %1&apos;s sound was left out. %2</source>
        <translation>le son de la question %1 a été ignoré. %2</translation>
    </message>
    <message>
        <source>question %1&apos;s time &quot;%2&quot; is not a whole number of seconds from 1 to %3, so it has no time of its own.</source>
        <translation>la durée «&#xa0;%2&#xa0;» de la question %1 n’est pas un nombre entier de secondes de 1 à %3&#xa0;; elle reste sans durée propre.</translation>
    </message>
    <message>
        <source>A temporary copy of the file could not be written. Free some disk space, and try again.</source>
        <translation>Impossible d’écrire une copie temporaire du fichier. Libérez de l’espace disque, puis réessayez.</translation>
    </message>
    <message>
        <source>The hidden rows of the sheet &quot;%1&quot; were left out: %2 in all. To import them, show them and save again.</source>
        <translation>Les lignes masquées de la feuille «&#xa0;%1&#xa0;» ont été ignorées&#xa0;: %2 en tout. Pour les importer, affichez-les et enregistrez de nouveau.</translation>
    </message>
    <message>
        <source>Nearly all the answers are %1 (%2 of %3). Check that they were read rightly.</source>
        <translation>Presque toutes les réponses sont %1 (%2 sur %3). Vérifiez qu’elles ont été bien lues.</translation>
    </message>
</context>
<context>
    <name>BankDialog</name>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titre&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Langue&#xa0;:</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Non définie</translation>
    </message>
    <message>
        <source>Ask the audience searches in this language, and read-aloud speaks it.</source>
        <translation>L’Avis du public et la lecture à voix haute utilisent cette langue.</translation>
    </message>
</context>
<context>
    <name>BankFile</name>
    <message>
        <source>No questions were found. Use a spreadsheet with a question in each row, or numbered questions with lettered options.</source>
        <translation>Aucune question trouvée. Utilisez un tableau avec une question par ligne, ou des questions numérotées avec une lettre par option.</translation>
    </message>
    <message>
        <source>The file is empty. Choose one with questions.</source>
        <translation>Le fichier est vide. Choisissez-en un qui contient des questions.</translation>
    </message>
    <message>
        <source>This is a picture. Choose a file with questions.</source>
        <translation>Ceci est une image. Choisissez un fichier de questions.</translation>
    </message>
    <message>
        <source>RTF files cannot be read. Copy the questions and paste them, or save as .docx.</source>
        <translation>Les fichiers RTF ne peuvent pas être lus. Copiez et collez les questions, ou enregistrez en .docx.</translation>
    </message>
</context>
<context>
    <name>BankOutput</name>
    <message>
        <source>The file to write, or - for standard output.</source>
        <translation>Le fichier à écrire, ou - pour la sortie standard.</translation>
    </message>
    <message>
        <source>One of %1. By default OUT&apos;s extension decides, and - is json.</source>
        <translation>Au choix&#xa0;: %1. Par défaut, l’extension de OUT décide, et - donne json.</translation>
    </message>
    <message>
        <source>Say which format to write with --to: %1.</source>
        <translation>Indiquez le format à écrire avec --to&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>BankSource</name>
    <message>
        <source>Your banks (cannot be read)</source>
        <translation>Vos banques (illisibles)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>ligne %1</translation>
    </message>
</context>
<context>
    <name>BankWriting</name>
    <message>
        <source>&quot;%1&quot; is not a format that can be written. Choose one of: %2.</source>
        <translation>Impossible d’écrire au format «&#xa0;%1&#xa0;». Choisissez parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>A picture or sound of question %1 is damaged or cannot be read, so the bank was not written. Replace or remove it, and try again.</source>
        <translation>Une image ou un son de la question %1 est endommagé ou illisible&#xa0;; la banque n’a donc pas été écrite. Remplacez-le ou retirez-le, puis réessayez.</translation>
    </message>
</context>
<context>
    <name>Banks</name>
    <message>
        <source>List the library&apos;s banks as JSON.</source>
        <translation>Lister les banques de la bibliothèque en JSON.</translation>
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
        <translation>oubliée</translation>
    </message>
    <message>
        <source>you: %1</source>
        <extracomment>The letter of the option that the player put in this place.</extracomment>
        <translation>vous&#xa0;: %1</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>Saisissez un nombre</translation>
    </message>
    <message>
        <source>Type your answer</source>
        <translation>Saisissez votre réponse</translation>
    </message>
    <message>
        <source>Answer on your phone, or press Space to type here</source>
        <translation>Répondez sur votre téléphone, ou Espace pour saisir ici</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>La classe</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Votre réponse</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Bonne réponse</translation>
    </message>
    <message>
        <source>Answer on your phone</source>
        <translation>Répondez sur votre téléphone</translation>
    </message>
</context>
<context>
    <name>BuiltIns</name>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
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
        <translation>Canada</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Fête</translation>
    </message>
    <message>
        <source>Children, 5 to 7</source>
        <translation>Enfants, 5 à 7 ans</translation>
    </message>
    <message>
        <source>Children, 8 to 10</source>
        <translation>Enfants, 8 à 10 ans</translation>
    </message>
    <message>
        <source>Children, 11 to 13</source>
        <translation>Enfants, 11 à 13 ans</translation>
    </message>
</context>
<context>
    <name>ButtonGlyph</name>
    <message>
        <source>lower button</source>
        <translation>bouton du bas</translation>
    </message>
    <message>
        <source>right button</source>
        <translation>bouton de droite</translation>
    </message>
    <message>
        <source>left button</source>
        <translation>bouton de gauche</translation>
    </message>
    <message>
        <source>upper button</source>
        <translation>bouton du haut</translation>
    </message>
    <message>
        <source>left shoulder</source>
        <translation>gâchette gauche</translation>
    </message>
    <message>
        <source>right shoulder</source>
        <translation>gâchette droite</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>bleu</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange</translation>
    </message>
    <message>
        <source>green</source>
        <translation>vert</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>jaune</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rouge</translation>
    </message>
    <message>
        <source>Start button</source>
        <translation>bouton Start</translation>
    </message>
    <message>
        <source>Select button</source>
        <translation>bouton Select</translation>
    </message>
    <message>
        <source>down on the cross</source>
        <translation>bas de la croix</translation>
    </message>
    <message>
        <source>the cross</source>
        <translation>la croix</translation>
    </message>
</context>
<context>
    <name>CameraPage</name>
    <message>
        <source>Answer cards</source>
        <translation>Cartes-réponses</translation>
    </message>
    <message>
        <source>Take a photo</source>
        <translation>Prendre une photo</translation>
    </message>
    <message>
        <source>Photos go only to your computer, which reads the cards and keeps no picture.</source>
        <translation>Les photos ne vont que sur votre ordinateur, qui lit les cartes et ne garde aucune image.</translation>
    </message>
    <message>
        <source>Switch on JavaScript in this browser to take photos.</source>
        <translation>Activez JavaScript dans ce navigateur pour prendre des photos.</translation>
    </message>
    <message>
        <source>Sending the photo…</source>
        <translation>Envoi de la photo…</translation>
    </message>
    <message>
        <source>Reading the cards…</source>
        <translation>Lecture des cartes…</translation>
    </message>
    <message>
        <source>No connection. Trying again…</source>
        <translation>Pas de connexion. Nouvel essai…</translation>
    </message>
    <message>
        <source>The photo did not arrive. Check the Wi-Fi, and take another.</source>
        <translation>La photo n’est pas arrivée. Vérifiez le Wi-Fi et reprenez-en une.</translation>
    </message>
    <message>
        <source>The photo was not used: too many came at once. Wait a moment, and take another.</source>
        <translation>Photo non utilisée&#xa0;: il y en a eu trop à la fois. Patientez, puis reprenez-en une.</translation>
    </message>
    <message>
        <source>This phone is not paired. Choose “Pair phone” in the host&apos;s window, and scan the new code.</source>
        <translation>Ce téléphone n’est pas associé. Choisissez «&#xa0;Associer&#xa0;» dans la fenêtre d’animation et scannez le nouveau code.</translation>
    </message>
</context>
<context>
    <name>CardSheets</name>
    <message>
        <source>Answer cards</source>
        <translation>Cartes-réponses</translation>
    </message>
    <message>
        <source>Answer cards for %1</source>
        <translation>Cartes-réponses pour %1</translation>
    </message>
    <message>
        <source>There is no card %1. Cards have the numbers 1 to %2.</source>
        <translation>Il n’y a pas de carte %1. Les cartes vont de 1 à %2.</translation>
    </message>
    <message>
        <source>The cards could not be printed. Check the printer, or save them as a PDF.</source>
        <translation>Impossible d’imprimer les cartes. Vérifiez l’imprimante ou enregistrez-les en PDF.</translation>
    </message>
    <message>
        <source>Card %L1</source>
        <translation>Carte %L1</translation>
    </message>
    <message>
        <source>Cut or fold along the dashed lines, so that the card is square.</source>
        <translation>Coupez ou pliez sur les pointillés pour obtenir une carte carrée.</translation>
    </message>
    <message>
        <source>Turn your letter to the top. Hold the white margin, and keep your fingers off the black.</source>
        <translation>Tournez votre lettre vers le haut. Tenez la marge blanche, sans doigt sur le noir.</translation>
    </message>
</context>
<context>
    <name>CardSource</name>
    <message>
        <source>The answers are not saved yet. Look at the computer.</source>
        <translation>Les réponses ne sont pas encore enregistrées. Regardez l’ordinateur.</translation>
    </message>
    <message>
        <source>The photo was not used: no question is waiting for cards.</source>
        <translation>Photo non utilisée&#xa0;: aucune question n’attend de cartes.</translation>
    </message>
    <message>
        <source>The photo was not used: it was begun during another question. Take a new one.</source>
        <translation>Photo non utilisée&#xa0;: elle date d’une autre question. Reprenez-en une.</translation>
    </message>
    <message>
        <source>The photo was not used: its game ended before it was read.</source>
        <translation>Photo non utilisée&#xa0;: la partie s’est terminée avant sa lecture.</translation>
    </message>
    <message>
        <source>The photo was not used: it has counted for another question. Take a new one.</source>
        <translation>Photo non utilisée&#xa0;: elle a compté pour une autre question. Reprenez-en une.</translation>
    </message>
    <message>
        <source>No card was found in the photo. Go closer, and hold the camera still.</source>
        <translation>Aucune carte sur la photo. Approchez-vous et ne bougez pas l’appareil.</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>The PDF to write, or - for standard output.</source>
        <translation>Le PDF à écrire, ou - pour la sortie standard.</translation>
    </message>
    <message>
        <source>How many cards, from 1 to %1.</source>
        <translation>Nombre de cartes, de 1 à %1.</translation>
    </message>
    <message>
        <source>Give --count a number from 1 to %1.</source>
        <translation>--count attend un nombre de 1 à %1.</translation>
    </message>
    <message>
        <source>Write answer cards, numbered from 1, as a PDF.</source>
        <translation>Écrire des cartes-réponses, numérotées à partir de 1, en PDF.</translation>
    </message>
</context>
<context>
    <name>CardsPanel</name>
    <message>
        <source>Answer cards</source>
        <translation>Cartes-réponses</translation>
    </message>
    <message>
        <source>For pupils without a phone. When the time is up, the answer waits until you have taken your photos.</source>
        <translation>Pour les élèves sans téléphone. Le temps écoulé, la réponse attend que vous ayez pris vos photos.</translation>
    </message>
    <message>
        <source>Pair phone…</source>
        <translation>Associer…</translation>
    </message>
    <message>
        <source>Take the photos with your own phone</source>
        <translation>Prendre les photos avec votre téléphone</translation>
    </message>
    <message>
        <source>Photos…</source>
        <translation>Photos…</translation>
    </message>
    <message>
        <source>Open photos of the cards, or drop them on this window</source>
        <translation>Ouvrez des photos des cartes, ou déposez-les sur cette fenêtre</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Print the cards</source>
        <translation>Imprimer les cartes</translation>
    </message>
    <message>
        <source>Whose cards are in, missing and unclear</source>
        <translation>Cartes reçues, manquantes et douteuses</translation>
    </message>
</context>
<context>
    <name>Categories</name>
    <message>
        <source>Art</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Film</source>
        <translation>Cinéma</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Cuisine</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Jeux</translation>
    </message>
    <message>
        <source>Geography</source>
        <translation>Géographie</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histoire</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Literature</source>
        <translation>Littérature</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musique</translation>
    </message>
    <message>
        <source>Mythology</source>
        <translation>Mythologie</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Nature</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Science</source>
        <translation>Sciences</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Sport</source>
        <translation>Sport</translation>
    </message>
    <message>
        <source>Technology</source>
        <translation>Technologie</translation>
    </message>
    <message>
        <source>Television</source>
        <translation>Télévision</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Drapeaux</translation>
    </message>
    <message>
        <source>Night sky</source>
        <translation>Ciel étoilé</translation>
    </message>
    <message>
        <source>Signs and shapes</source>
        <translation>Signes et formes</translation>
    </message>
    <message>
        <source>Picture riddles</source>
        <translation>Rébus</translation>
    </message>
    <message>
        <source>Songs</source>
        <translation>Chansons</translation>
    </message>
    <message>
        <source>Classical music</source>
        <translation>Musique classique</translation>
    </message>
    <message>
        <source>Opera and ballet</source>
        <translation>Opéra et ballet</translation>
    </message>
</context>
<context>
    <name>CeremonyWriter</name>
    <message>
        <source>Personal best!</source>
        <translation>Record personnel&#xa0;!</translation>
    </message>
    <message>
        <source>New badge: %1</source>
        <translation>Nouveau badge&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new badge(s)</source>
        <translation>
            <numerusform>%Ln nouveau badge</numerusform>
            <numerusform>%Ln nouveaux badges</numerusform>
        </translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation>Sans faute</translation>
    </message>
    <message>
        <source>%L1 right, and none wrong</source>
        <translation>%L1 sur %L1, zéro erreur</translation>
    </message>
    <message>
        <source>Lone genius</source>
        <translation>Coup de génie</translation>
    </message>
    <message numerus="yes">
        <source>The only one right, %Ln time(s)</source>
        <translation>
            <numerusform>La seule bonne réponse, %Ln fois</numerusform>
            <numerusform>La seule bonne réponse, %Ln fois</numerusform>
        </translation>
    </message>
    <message>
        <source>The comeback</source>
        <translation>La remontée</translation>
    </message>
    <message numerus="yes">
        <source>Up %Ln rung(s) after a fall</source>
        <translation>
            <numerusform>%Ln échelon repris après une chute</numerusform>
            <numerusform>%Ln échelons repris après une chute</numerusform>
        </translation>
    </message>
    <message>
        <source>Nerves of steel</source>
        <translation>Nerfs d’acier</translation>
    </message>
    <message>
        <source>Right in the last seconds</source>
        <translation>Juste dans les dernières secondes</translation>
    </message>
    <message>
        <source>On fire</source>
        <translation>En feu</translation>
    </message>
    <message>
        <source>%L1 right in a row</source>
        <translation>%L1 bonnes réponses de suite</translation>
    </message>
    <message>
        <source>Cool head</source>
        <translation>Tête froide</translation>
    </message>
    <message>
        <source>Played it safe with %1</source>
        <translation>A mis %1 à l’abri</translation>
    </message>
    <message>
        <source>Specialist</source>
        <extracomment>%2 is a category</extracomment>
        <translation>Spécialiste</translation>
    </message>
    <message>
        <source>%2: all %L1 right</source>
        <translation>%2&#xa0;: %L1 sur %L1</translation>
    </message>
    <message>
        <source>Out in front</source>
        <translation>En tête</translation>
    </message>
    <message numerus="yes">
        <source>Led for %Ln question(s)</source>
        <translation>
            <numerusform>A mené pendant %Ln question</numerusform>
            <numerusform>A mené pendant %Ln questions</numerusform>
        </translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Éclair</translation>
    </message>
    <message numerus="yes">
        <source>Right in about %Ln second(s)</source>
        <translation>
            <numerusform>Juste en %Ln seconde environ</numerusform>
            <numerusform>Juste en %Ln secondes environ</numerusform>
        </translation>
    </message>
    <message>
        <source>Nutcracker</source>
        <translation>Casse-noisette</translation>
    </message>
    <message>
        <source>Cracked question %L1</source>
        <translation>A percé la question %L1</translation>
    </message>
    <message>
        <source>Strong finish</source>
        <translation>Sprint final</translation>
    </message>
    <message>
        <source>The last %L1 right</source>
        <translation>Les %L1 dernières justes</translation>
    </message>
    <message>
        <source>Flying start</source>
        <translation>Départ canon</translation>
    </message>
    <message>
        <source>The first %L1 right</source>
        <translation>Les %L1 premières justes</translation>
    </message>
    <message>
        <source>No help needed</source>
        <translation>Sans filet</translation>
    </message>
    <message>
        <source>%L1 right without a lifeline</source>
        <translation>%L1 bonnes réponses sans joker</translation>
    </message>
    <message>
        <source>High flyer</source>
        <translation>Haute voltige</translation>
    </message>
    <message>
        <source>Was up at %1</source>
        <translation>A atteint %1</translation>
    </message>
    <message>
        <source>Well advised</source>
        <translation>Bon conseil</translation>
    </message>
    <message>
        <source>Made a lifeline count</source>
        <translation>A bien joué son joker</translation>
    </message>
    <message>
        <source>Deep thought</source>
        <translation>Mûre réflexion</translation>
    </message>
    <message numerus="yes">
        <source>Right after about %Ln second(s)</source>
        <translation>
            <numerusform>Juste après %Ln seconde environ</numerusform>
            <numerusform>Juste après %Ln secondes environ</numerusform>
        </translation>
    </message>
    <message>
        <source>Quick on the button</source>
        <translation>Doigts de fusée</translation>
    </message>
    <message numerus="yes">
        <source>First to answer, %Ln time(s)</source>
        <translation>
            <numerusform>Première réponse, %Ln fois</numerusform>
            <numerusform>Première réponse, %Ln fois</numerusform>
        </translation>
    </message>
    <message>
        <source>Daredevil</source>
        <translation>Casse-cou</translation>
    </message>
    <message>
        <source>Put %1 at stake</source>
        <translation>A mis %1 en jeu</translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation>Dans le mille</translation>
    </message>
    <message numerus="yes">
        <source>%Ln right answer(s)</source>
        <translation>
            <numerusform>%Ln bonne réponse</numerusform>
            <numerusform>%Ln bonnes réponses</numerusform>
        </translation>
    </message>
    <message>
        <source>Never say never</source>
        <translation>Jusqu’au bout</translation>
    </message>
    <message numerus="yes">
        <source>Kept going for %Ln answer(s)</source>
        <translation>
            <numerusform>A tenu bon sur %Ln réponse</numerusform>
            <numerusform>A tenu bon sur %Ln réponses</numerusform>
        </translation>
    </message>
    <message>
        <source>Brave heart</source>
        <translation>Cœur vaillant</translation>
    </message>
    <message>
        <source>Dared to answer</source>
        <translation>A osé répondre</translation>
    </message>
    <message>
        <source>Good company</source>
        <translation>Bonne compagnie</translation>
    </message>
    <message>
        <source>Was part of the show</source>
        <translation>A fait vivre le jeu</translation>
    </message>
    <message>
        <source>Place %L1</source>
        <translation>Place %L1</translation>
    </message>
</context>
<context>
    <name>ChangeWriter</name>
    <message>
        <source>Another copy of Hot Seat has changed the title or language of “%1”, so your change was not made.</source>
        <translation>Une autre instance de Hot Seat a changé le titre ou la langue de «&#xa0;%1&#xa0;»&#xa0;; votre modification n’a donc pas été appliquée.</translation>
    </message>
    <message>
        <source>Another copy of Hot Seat has removed question %1, so your change was not made.</source>
        <translation>Une autre instance de Hot Seat a retiré la question %1&#xa0;; votre modification n’a donc pas été appliquée.</translation>
    </message>
    <message>
        <source>Another copy of Hot Seat has changed the same part of question %1, so your change was not made.</source>
        <translation>Une autre instance de Hot Seat a changé la même partie de la question %1&#xa0;; votre modification n’a donc pas été appliquée.</translation>
    </message>
</context>
<context>
    <name>ChangesDialog</name>
    <message>
        <source>Changed questions</source>
        <translation>Questions modifiées</translation>
    </message>
    <message>
        <source>The questions that have changed</source>
        <translation>Les questions qui ont changé</translation>
    </message>
    <message>
        <source>The old question beside the new one</source>
        <translation>L’ancienne question à côté de la nouvelle</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Remplacer</translation>
    </message>
    <message>
        <source>Key: 1</source>
        <translation>Touche&#xa0;: 1</translation>
    </message>
    <message>
        <source>Keep the &amp;old one</source>
        <translation>Garder l’&amp;ancienne</translation>
    </message>
    <message>
        <source>Key: 2</source>
        <translation>Touche&#xa0;: 2</translation>
    </message>
    <message>
        <source>Keep &amp;both</source>
        <translation>Garder les &amp;deux</translation>
    </message>
    <message>
        <source>Key: 3</source>
        <translation>Touche&#xa0;: 3</translation>
    </message>
    <message>
        <source>The same for &amp;all</source>
        <translation>Idem pour &amp;toutes</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>A question bank in any format that Hot Seat reads.</source>
        <translation>Une banque de questions dans tout format lu par Hot Seat.</translation>
    </message>
    <message>
        <source>How many will play (1 by default).</source>
        <translation>Le nombre de joueurs (1 par défaut).</translation>
    </message>
    <message>
        <source>--players takes a number from 1 to %1.</source>
        <translation>--players attend un nombre de 1 à %1.</translation>
    </message>
    <message>
        <source>%1 (%2): playable: %3, repeats among them: %4, drafts: %5, problems: %6.</source>
        <translation>%1 (%2)&#xa0;: jouables&#xa0;: %3, dont doublons&#xa0;: %4, brouillons&#xa0;: %5, problèmes&#xa0;: %6.</translation>
    </message>
    <message>
        <source>It can carry %1. %2</source>
        <translation>Elle suffit pour une partie en mode %1. %2</translation>
    </message>
    <message>
        <source>It cannot carry %1. %2</source>
        <translation>Elle ne suffit pas pour une partie en mode %1. %2</translation>
    </message>
    <message>
        <source>List a bank&apos;s problems, and say whether it can carry a game.</source>
        <translation>Lister les problèmes d’une banque et dire si elle suffit pour une partie.</translation>
    </message>
    <message>
        <source>Questions of kinds that %1 does not deal: %2.</source>
        <translation>Questions de types que %1 ne pose pas&#xa0;: %2.</translation>
    </message>
    <message>
        <source>classic (the default), marathon, sprint, party, or a rule-set file.</source>
        <translation>classic (par défaut), marathon, sprint, party ou un fichier de règles.</translation>
    </message>
</context>
<context>
    <name>ClassBook</name>
    <message>
        <source>%1 is damaged or comes from a newer Hot Seat, and was left as it is. Move it away to start the class lists afresh.</source>
        <translation>%1 est endommagé ou provient d’un Hot Seat plus récent, et n’a pas été modifié. Déplacez-le pour recommencer les listes de classe à zéro.</translation>
    </message>
    <message>
        <source>%1 is being written by another copy of Hot Seat. Try again.</source>
        <translation>Une autre instance de Hot Seat écrit dans %1. Réessayez.</translation>
    </message>
</context>
<context>
    <name>ClassChoice</name>
    <message>
        <source>No class: as pupils type their names</source>
        <translation>Sans classe&#xa0;: noms saisis par les élèves</translation>
    </message>
</context>
<context>
    <name>ClassList</name>
    <message>
        <source>Line %1 was read as several names, because of its commas.</source>
        <translation>La ligne %1 a été lue comme plusieurs noms, à cause de ses virgules.</translation>
    </message>
    <message>
        <source>Line %1, &quot;%2&quot;, was taken for a heading and left out.</source>
        <translation>La ligne %1, «&#xa0;%2&#xa0;», a été prise pour un en-tête et ignorée.</translation>
    </message>
    <message>
        <source>Line %1, &quot;%2&quot;, holds no name and was left out.</source>
        <translation>La ligne %1, «&#xa0;%2&#xa0;», ne contient aucun nom et a été ignorée.</translation>
    </message>
    <message>
        <source>Line %1, &quot;%2&quot;, is too long for a name and was left out.</source>
        <translation>La ligne %1, «&#xa0;%2&#xa0;», est trop longue pour un nom et a été ignorée.</translation>
    </message>
    <message>
        <source>The list is full at line %1, and the rest was left out. Split the class.</source>
        <translation>La liste est pleine à la ligne %1&#xa0;; le reste a été ignoré. Divisez la classe.</translation>
    </message>
    <message>
        <source>Line %1 repeats a name, which became &quot;%2&quot;.</source>
        <translation>La ligne %1 répète un nom, qui est devenu «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>This is too much text for a class list. Paste only the column of names.</source>
        <translation>Ce texte est trop long pour une liste de classe. Collez seulement la colonne des noms.</translation>
    </message>
</context>
<context>
    <name>Classes</name>
    <message>
        <source>There is another class called %1 now. Rename one of them first.</source>
        <translation>Une autre classe s’appelle maintenant %1. Renommez d’abord l’une des deux.</translation>
    </message>
    <message>
        <source>Type a nickname of at most %1 characters.</source>
        <translation>Saisissez un pseudo de %1 caractères au plus.</translation>
    </message>
    <message>
        <source>Somebody in %1 already has the nickname %2. Choose another.</source>
        <translation>Quelqu’un en %1 a déjà le pseudo %2. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>Choose a card from 1 to %1.</source>
        <translation>Choisissez une carte de 1 à %1.</translation>
    </message>
    <message>
        <source>Type a name of at most %1 characters.</source>
        <translation>Saisissez un nom de %1 caractères au plus.</translation>
    </message>
    <message>
        <source>There is a class called %1 already. Choose another name, or archive that class.</source>
        <translation>Une classe s’appelle déjà %1. Choisissez un autre nom, ou archivez-la.</translation>
    </message>
    <message>
        <source>%1 is full: a class holds %2 pupils. Split it.</source>
        <translation>%1 est complète&#xa0;: une classe compte %2 élèves au plus. Scindez-la.</translation>
    </message>
    <message>
        <source>Somebody in %1 is already called %2. Add an initial.</source>
        <translation>Quelqu’un en %1 s’appelle déjà %2. Ajoutez une initiale.</translation>
    </message>
    <message>
        <source>This class or pupil has been deleted or merged meanwhile. Look at the list again.</source>
        <translation>Cette classe ou cet élève a été supprimé ou fusionné entre-temps. Revoyez la liste.</translation>
    </message>
</context>
<context>
    <name>ClassesPage</name>
    <message>
        <source>Classes</source>
        <translation>Classes</translation>
    </message>
    <message>
        <source>&amp;New class…</source>
        <translation>&amp;Nouvelle classe…</translation>
    </message>
    <message>
        <source>&amp;Add pupils…</source>
        <translation>&amp;Ajouter des élèves…</translation>
    </message>
    <message>
        <source>&amp;Print answer cards…</source>
        <translation>&amp;Imprimer les cartes…</translation>
    </message>
    <message>
        <source>M&amp;ore</source>
        <translation>&amp;Plus</translation>
    </message>
    <message>
        <source>More for this class</source>
        <translation>Plus pour cette classe</translation>
    </message>
    <message>
        <source>Nic&amp;knames on the projector</source>
        <translation>P&amp;seudos au projecteur</translation>
    </message>
    <message>
        <source>The class sees only nicknames. Your own window and the reports keep the names.</source>
        <translation>La classe ne voit que les pseudos. Votre fenêtre et les bilans gardent les noms.</translation>
    </message>
    <message>
        <source>&amp;Show accommodations</source>
        <translation>&amp;Voir les aménagements</translation>
    </message>
    <message>
        <source>They stay hidden here until you ask, in case the class can see this window.</source>
        <translation>Ils restent masqués par défaut, au cas où la classe verrait cette fenêtre.</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Élèves</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Modifier…</translation>
    </message>
    <message>
        <source>Mer&amp;ge…</source>
        <translation>&amp;Fusionner…</translation>
    </message>
    <message>
        <source>Mo&amp;ve…</source>
        <translation>&amp;Déplacer…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>S&amp;upprimer…</translation>
    </message>
</context>
<context>
    <name>Compere</name>
    <message>
        <source>friends</source>
        <extracomment>In place of many players&apos; names, as the host addresses them</extracomment>
        <translation>tout ce beau monde</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Standard output could not be written. Check that the disk has room.</source>
        <translation>Impossible d’écrire sur la sortie standard. Vérifiez l’espace disque.</translation>
    </message>
</context>
<context>
    <name>ControllerSceneWriter</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un instant…</translation>
    </message>
    <message>
        <source>%L1 of %L2 right</source>
        <translation>Bonnes réponses&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>Go at your own pace. Speed earns nothing.</source>
        <translation>Allez à votre rythme. La vitesse ne rapporte rien.</translation>
    </message>
    <message>
        <source>There is more to do.</source>
        <translation>Ce n’est pas fini.</translation>
    </message>
</context>
<context>
    <name>Convert</name>
    <message>
        <source>A question bank in any format that Hot Seat reads.</source>
        <translation>Une banque de questions dans tout format lu par Hot Seat.</translation>
    </message>
    <message>
        <source>Write a bank in another format.</source>
        <translation>Convertir une banque dans un autre format.</translation>
    </message>
</context>
<context>
    <name>Csv</name>
    <message>
        <source>CSV table</source>
        <translation>Tableau CSV</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Daily ladder: practice</source>
        <translation>Échelle du jour&#xa0;: entraînement</translation>
    </message>
    <message>
        <source>Daily ladder</source>
        <translation>Échelle du jour</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <extracomment>The day and the month, as QDate::toString() takes them.</extracomment>
        <translation>d MMMM</translation>
    </message>
    <message>
        <source>Ready for you</source>
        <translation>Elle vous attend</translation>
    </message>
    <message>
        <source>The same questions for everyone today</source>
        <translation>Les mêmes questions pour tous aujourd’hui</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Inachevée</translation>
    </message>
    <message>
        <source>%L1 of %L2 right</source>
        <translation>Bonnes réponses&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>A new ladder tomorrow</source>
        <translation>Nouvelle échelle demain</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>S’entraîner</translation>
    </message>
    <message>
        <source>Practice: only the day’s first try counts</source>
        <translation>Entraînement&#xa0;: seul le premier essai du jour compte</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <translation>
            <numerusform>%Ln jour de suite</numerusform>
            <numerusform>%Ln jours de suite</numerusform>
        </translation>
    </message>
    <message>
        <source>Start a streak</source>
        <translation>Lancez une série</translation>
    </message>
</context>
<context>
    <name>DataFiles</name>
    <message>
        <source>%1 does not have the size that it should have. Nothing was changed.</source>
        <translation>%1 n’a pas la taille attendue. Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>%1 could not be read. Check that it is there, and that you may open it.</source>
        <translation>Impossible de lire %1. Vérifiez qu’il existe et que vous avez le droit de l’ouvrir.</translation>
    </message>
    <message>
        <source>%1 could not be written. Check that the disk has room, that the folder is not read-only, and that no other program has it open.</source>
        <translation>Impossible d’écrire %1. Vérifiez qu’il reste de la place, que le dossier n’est pas en lecture seule et qu’aucun autre programme ne l’a ouvert.</translation>
    </message>
    <message>
        <source>%1 could not be deleted. Check that the folder is not read-only.</source>
        <translation>Impossible de supprimer %1. Vérifiez que le dossier n’est pas en lecture seule.</translation>
    </message>
</context>
<context>
    <name>DataFolderFlag</name>
    <message>
        <source>Keep all stored data in this folder.</source>
        <translation>Conserver toutes les données dans ce dossier.</translation>
    </message>
    <message>
        <source>Or name a folder with --data-dir.</source>
        <translation>Ou indiquez un dossier avec --data-dir.</translation>
    </message>
</context>
<context>
    <name>DataPage</name>
    <message>
        <source>Your data</source>
        <translation>Vos données</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Sauvegarde</translation>
    </message>
    <message>
        <source>One file holds your questions, pictures, quizzes, classes, results, players, halls of fame, rules and settings.</source>
        <translation>Un seul fichier contient vos questions, images, quiz, classes, résultats, joueurs, palmarès, règles et réglages.</translation>
    </message>
    <message>
        <source>It is not encrypted, and deleting a pupil does not reach it: keep it safe, and delete old backups yourself.</source>
        <translation>Il n’est pas chiffré, et supprimer un élève ne le touche pas&#xa0;: gardez-le en lieu sûr et supprimez vous-même les anciennes sauvegardes.</translation>
    </message>
    <message>
        <source>&amp;Back up everything…</source>
        <translation>&amp;Tout sauvegarder…</translation>
    </message>
    <message>
        <source>&amp;Restore a backup…</source>
        <translation>&amp;Restaurer une sauvegarde…</translation>
    </message>
    <message>
        <source>From before a restore</source>
        <translation>Avant une restauration</translation>
    </message>
    <message>
        <source>Kept until you delete it, or delete any pupil or class.</source>
        <translation>Conservé jusqu’à ce que vous le supprimiez, ou supprimiez un élève ou une classe.</translation>
    </message>
    <message>
        <source>Time of the restore</source>
        <translation>Date de la restauration</translation>
    </message>
    <message>
        <source>&amp;Put back…</source>
        <translation>Réta&amp;blir…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Supprimer…</translation>
    </message>
    <message>
        <source>Where it is kept</source>
        <translation>Emplacement</translation>
    </message>
    <message>
        <source>This folder does not follow you to another computer. To take your data along, move it to your own network drive or a stick.</source>
        <translation>Ce dossier ne vous suit pas sur un autre ordinateur. Pour emporter vos données, déplacez-les sur votre lecteur réseau ou une clé USB.</translation>
    </message>
    <message>
        <source>The data folder</source>
        <translation>Le dossier de données</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Afficher</translation>
    </message>
    <message>
        <source>&amp;Move…</source>
        <translation>&amp;Déplacer…</translation>
    </message>
    <message>
        <source>Move ba&amp;ck…</source>
        <translation>Ra&amp;mener…</translation>
    </message>
</context>
<context>
    <name>DataPlace</name>
    <message>
        <source>Your data was moved to %1, and is not there now. Plug in its stick or connect its drive, and try again.</source>
        <translation>Vos données ont été déplacées vers %1 et y sont introuvables. Branchez la clé ou connectez le lecteur, puis réessayez.</translation>
    </message>
    <message>
        <source>A portable copy, or --data-dir, decides where the data is.</source>
        <translation>Une copie portable, ou --data-dir, fixe l’emplacement des données.</translation>
    </message>
    <message>
        <source>%1 holds no data of Hot Seat. Choose another folder.</source>
        <translation>%1 ne contient pas de données de Hot Seat. Choisissez un autre dossier.</translation>
    </message>
    <message>
        <source>The data cannot be moved into its own folder. Choose another place.</source>
        <translation>Les données ne peuvent pas être déplacées dans leur propre dossier. Choisissez un autre emplacement.</translation>
    </message>
    <message>
        <source>%1 is there already, and was left as it is. Choose another place.</source>
        <translation>%1 existe déjà et a été laissé tel quel. Choisissez un autre emplacement.</translation>
    </message>
</context>
<context>
    <name>DataSteward</name>
    <message>
        <source>Hot Seat cannot open your data</source>
        <translation>Hot Seat ne peut pas ouvrir vos données</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>&amp;Réessayer</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Without it, Hot Seat uses this computer’s own folder, which may be empty. What you do there is not added to your data later.</source>
        <translation>Sans elles, Hot Seat utilise le dossier de cet ordinateur, qui peut être vide. Ce que vous y ferez ne sera pas ajouté à vos données.</translation>
    </message>
    <message>
        <source>&amp;Find the folder…</source>
        <translation>&amp;Trouver le dossier…</translation>
    </message>
    <message>
        <source>Go on &amp;without it</source>
        <translation>&amp;Continuer sans elles</translation>
    </message>
    <message>
        <source>&amp;Do not look for it again</source>
        <translation>&amp;Ne plus les chercher</translation>
    </message>
    <message>
        <source>Find the folder</source>
        <translation>Trouver le dossier</translation>
    </message>
    <message>
        <source>Restored. What was here before is kept, and you can put it back.</source>
        <translation>Données restaurées. Les précédentes sont conservées, et vous pouvez les rétablir.</translation>
    </message>
    <message>
        <source>Your data has moved.</source>
        <translation>Vos données ont été déplacées.</translation>
    </message>
    <message>
        <source>Your data has moved. These could not be deleted, so please do that: %1</source>
        <translation>Vos données ont été déplacées. Ceci n’a pas pu être supprimé, merci de le faire&#xa0;: %1</translation>
    </message>
    <message>
        <source>Checking and restoring…</source>
        <translation>Vérification et restauration…</translation>
    </message>
    <message>
        <source>Moving your data…</source>
        <translation>Déplacement des données…</translation>
    </message>
    <message>
        <source>Hot Seat now uses this folder. The data in %1 was left as it is.</source>
        <translation>Hot Seat utilise désormais ce dossier. Les données de %1 sont restées telles quelles.</translation>
    </message>
    <message>
        <source>Hot Seat</source>
        <translation>Hot Seat</translation>
    </message>
    <message>
        <source>Restored.</source>
        <translation>Données restaurées.</translation>
    </message>
</context>
<context>
    <name>DataTxt</name>
    <message>
        <source>data.txt question list</source>
        <translation>Liste de questions data.txt</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>The file of lessons %1 was saved by a newer Hot Seat, and was left as it is. Install the newest version to open it.</source>
        <translation>Le fichier des séances %1 provient d’un Hot Seat plus récent et n’a pas été modifié. Installez la dernière version pour l’ouvrir.</translation>
    </message>
    <message>
        <source>The question library %1 was saved by a newer Hot Seat, and was left as it is. Install the newest version to open it.</source>
        <translation>La bibliothèque de questions %1 provient d’un Hot Seat plus récent et n’a pas été modifiée. Installez la dernière version pour l’ouvrir.</translation>
    </message>
    <message>
        <source>The file of lessons %1 is damaged, and was left as it is. Move or delete it to start afresh.</source>
        <translation>Le fichier des séances %1 est endommagé et n’a pas été modifié. Déplacez-le ou supprimez-le pour repartir de zéro.</translation>
    </message>
    <message>
        <source>The question library %1 is damaged, and was left as it is. Restore a backup with File &gt; Restore a backup, under Manage Questions.</source>
        <translation>La bibliothèque de questions %1 est endommagée et n’a pas été modifiée. Dans Gérer les questions, choisissez Fichier &gt; Restaurer une sauvegarde.</translation>
    </message>
    <message>
        <source>The file of lessons %1 could not be used (%2), and nothing in it was changed. Check that the disk has room and that the folder is not read-only.</source>
        <translation>Impossible d’utiliser le fichier des séances %1 (%2)&#xa0;; rien n’y a été modifié. Vérifiez qu’il reste de l’espace disque et que le dossier n’est pas en lecture seule.</translation>
    </message>
    <message>
        <source>The question library %1 could not be used (%2), and nothing in it was changed. Check that the disk has room and that the folder is not read-only.</source>
        <translation>Impossible d’utiliser la bibliothèque de questions %1 (%2)&#xa0;; rien n’y a été modifié. Vérifiez qu’il reste de l’espace disque et que le dossier n’est pas en lecture seule.</translation>
    </message>
    <message>
        <source>This is no longer in the library. Another copy of Hot Seat may have changed it.</source>
        <translation>Cet élément n’est plus dans la bibliothèque. Une autre instance de Hot Seat l’a peut-être modifiée.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Annulé. Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>The file of lessons is in use by another program, such as a second Hot Seat. Try again in a moment.</source>
        <translation>Le fichier des séances est utilisé par un autre programme, par exemple un second Hot Seat. Réessayez dans un instant.</translation>
    </message>
    <message>
        <source>The question library is in use by another program, such as a second Hot Seat. Try again in a moment.</source>
        <translation>La bibliothèque de questions est utilisée par un autre programme, par exemple un second Hot Seat. Réessayez dans un instant.</translation>
    </message>
    <message>
        <source>%1 could not be written, so the file beside it was left as it is. Check that the disk has room.</source>
        <translation>Impossible d’écrire %1&#xa0;; le fichier voisin n’a donc pas été modifié. Vérifiez l’espace disque.</translation>
    </message>
</context>
<context>
    <name>DoorView</name>
    <message>
        <source>QR code to join</source>
        <translation>Code QR pour participer</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>This computer’s address</source>
        <translation>Adresse de cet ordinateur</translation>
    </message>
    <message>
        <source>Nobody gets through?</source>
        <translation>Personne ne se connecte&#xa0;?</translation>
    </message>
</context>
<context>
    <name>EditorWindow</name>
    <message>
        <source>Banks</source>
        <translation>Banques</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Paste from Word or a spreadsheet</source>
        <translation>Coller depuis Word ou un tableur</translation>
    </message>
    <message>
        <source>Type a new bank…</source>
        <translation>Saisir une nouvelle banque…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Restaurer une sauvegarde…</translation>
    </message>
    <message>
        <source>Make a copy</source>
        <translation>Créer une copie</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Sort by</source>
        <translation>&amp;Trier par</translation>
    </message>
    <message>
        <source>&amp;Bank</source>
        <translation>&amp;Banque</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>&amp;Question</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>&amp;Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xporter…</translation>
    </message>
    <message>
        <source>&amp;Print or save as PDF…</source>
        <translation>&amp;Imprimer ou enregistrer en PDF…</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>&amp;Restore a backup…</source>
        <translation>Restaurer une &amp;sauvegarde…</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>&amp;Paste questions or a picture</source>
        <translation>Co&amp;ller des questions ou une image</translation>
    </message>
    <message>
        <source>Searc&amp;h</source>
        <translation>Rec&amp;hercher</translation>
    </message>
    <message>
        <source>&amp;Go to number…</source>
        <translation>Aller au n&amp;uméro…</translation>
    </message>
    <message>
        <source>Go to number</source>
        <translation>Aller au numéro</translation>
    </message>
    <message>
        <source>&amp;New bank…</source>
        <translation>&amp;Nouvelle banque…</translation>
    </message>
    <message>
        <source>New bank</source>
        <translation>Nouvelle banque</translation>
    </message>
    <message>
        <source>Make a &amp;copy</source>
        <translation>Créer une &amp;copie</translation>
    </message>
    <message>
        <source>&amp;Title and language…</source>
        <translation>Titre et lan&amp;gue…</translation>
    </message>
    <message>
        <source>Title and language</source>
        <translation>Titre et langue</translation>
    </message>
    <message>
        <source>&amp;Suggest levels from lessons…</source>
        <translation>&amp;Suggérer des niveaux d’après les séances…</translation>
    </message>
    <message>
        <source>Suggest levels</source>
        <translation>Suggérer des niveaux</translation>
    </message>
    <message>
        <source>Re&amp;move bank</source>
        <translation>&amp;Retirer la banque</translation>
    </message>
    <message>
        <source>&amp;Rehearse from this question</source>
        <translation>&amp;Essayer à partir de cette question</translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation>Essayer</translation>
    </message>
    <message>
        <source>&amp;Play…</source>
        <translation>&amp;Jouer…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>&amp;New question</source>
        <translation>&amp;Nouvelle question</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>Du&amp;pliquer</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>&amp;Monter</translation>
    </message>
    <message>
        <source>Move do&amp;wn</source>
        <translation>&amp;Descendre</translation>
    </message>
    <message>
        <source>Set &amp;level…</source>
        <translation>Définir le ni&amp;veau…</translation>
    </message>
    <message>
        <source>Set level</source>
        <translation>Définir le niveau</translation>
    </message>
    <message>
        <source>Set &amp;category…</source>
        <translation>Définir la &amp;catégorie…</translation>
    </message>
    <message>
        <source>Set category</source>
        <translation>Définir la catégorie</translation>
    </message>
    <message>
        <source>Add an &amp;option</source>
        <translation>&amp;Ajouter une option</translation>
    </message>
    <message>
        <source>Add a &amp;picture…</source>
        <translation>Ajouter une &amp;image…</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>F&amp;ormat</translation>
    </message>
    <message>
        <source>Add a &amp;sound clip…</source>
        <translation>Ajouter un &amp;son…</translation>
    </message>
    <message>
        <source>Change the &amp;kind…</source>
        <translation>Changer le &amp;type…</translation>
    </message>
    <message>
        <source>A built-in bank cannot be changed, but you can copy from it.</source>
        <translation>Une banque intégrée n’est pas modifiable, mais vous pouvez en copier des questions.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Retour</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Cu&amp;t questions</source>
        <translation>&amp;Couper les questions</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>&amp;Copy questions</source>
        <translation>Copier les &amp;questions</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Move to another &amp;bank…</source>
        <translation>Déplacer vers &amp;une autre banque…</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Add to a &amp;quiz…</source>
        <translation>Ajouter à un &amp;quiz…</translation>
    </message>
    <message>
        <source>Add to quiz</source>
        <translation>Ajouter au quiz</translation>
    </message>
    <message>
        <source>Renum&amp;ber from 1</source>
        <translation>Renuméroter à &amp;partir de 1</translation>
    </message>
</context>
<context>
    <name>EditorWording</name>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Niveau %L1</translation>
    </message>
    <message>
        <source>No level</source>
        <translation>Sans niveau</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Brouillon</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Doublon</translation>
    </message>
    <message>
        <source>Repeated option</source>
        <translation>Option en double</translation>
    </message>
    <message>
        <source>Too long for a projector</source>
        <translation>Trop longue à projeter</translation>
    </message>
    <message>
        <source>Draft: type the question. Enter goes on to the next field.</source>
        <translation>Brouillon&#xa0;: saisissez la question. Entrée passe au champ suivant.</translation>
    </message>
    <message>
        <source>Draft: type at least two options. Start the right one with *.</source>
        <translation>Brouillon&#xa0;: saisissez au moins deux options. Commencez la bonne par *.</translation>
    </message>
    <message>
        <source>Draft: fill in the empty option.</source>
        <translation>Brouillon&#xa0;: remplissez l’option vide.</translation>
    </message>
    <message>
        <source>Draft: mark the right option, with its button or Ctrl and its number.</source>
        <translation>Brouillon&#xa0;: cochez la bonne option, avec son bouton ou Ctrl et son numéro.</translation>
    </message>
    <message>
        <source>An earlier question has the same text and answer, so this one is never dealt.</source>
        <translation>Une question précédente a le même texte et la même réponse&#xa0;; celle-ci ne sera donc jamais posée.</translation>
    </message>
    <message>
        <source>Two options are the same. Change one of them.</source>
        <translation>Deux options sont identiques. Modifiez l’une d’elles.</translation>
    </message>
    <message>
        <source>This is hard to read on a projector. Aim for %L1 characters, and %L2 in an option.</source>
        <translation>Ce texte se lit mal en projection. Visez %L1 caractères, et %L2 par option.</translation>
    </message>
    <message>
        <source>More than %L1 options</source>
        <translation>Plus de %L1 options</translation>
    </message>
    <message>
        <source>The stage shows %L1 options. Of these %L2, a game deals the right one and %L3 wrong ones.</source>
        <translation>Le plateau affiche %L1 options. Sur ces %L2, une partie propose la bonne et %L3 mauvaises.</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>Several</source>
        <translation>Multiple</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Paires</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Poll</source>
        <translation>Sondage</translation>
    </message>
    <message>
        <source>Write them in the right order.</source>
        <translation>Écrivez-les dans le bon ordre.</translation>
    </message>
    <message>
        <source>For a decoy, leave the left side empty.</source>
        <translation>Pour un intrus, laissez le côté gauche vide.</translation>
    </message>
    <message>
        <source>A poll has no right answer.</source>
        <translation>Un sondage n’a pas de bonne réponse.</translation>
    </message>
    <message>
        <source>Two terms are the same. Change one of them.</source>
        <translation>Deux termes sont identiques. Modifiez l’un d’eux.</translation>
    </message>
    <message>
        <source>Draft: type at least two options. Start each right one with *.</source>
        <translation>Brouillon&#xa0;: saisissez au moins deux options. Commencez chaque bonne option par *.</translation>
    </message>
    <message>
        <source>Draft: tick the right options, with their boxes or Ctrl and their numbers.</source>
        <translation>Brouillon&#xa0;: cochez les bonnes options, avec leurs cases ou Ctrl et leurs numéros.</translation>
    </message>
    <message>
        <source>Draft: type at least two things to put in order.</source>
        <translation>Brouillon&#xa0;: saisissez au moins deux éléments à ordonner.</translation>
    </message>
    <message>
        <source>Draft: type at least two pairs.</source>
        <translation>Brouillon&#xa0;: saisissez au moins deux paires.</translation>
    </message>
    <message>
        <source>Draft: fill in both sides of each pair.</source>
        <translation>Brouillon&#xa0;: remplissez les deux côtés de chaque paire.</translation>
    </message>
    <message>
        <source>Draft: type the answer that you accept.</source>
        <translation>Brouillon&#xa0;: saisissez la réponse que vous acceptez.</translation>
    </message>
    <message>
        <source>Draft: type the right number.</source>
        <translation>Brouillon&#xa0;: saisissez le nombre attendu.</translation>
    </message>
    <message>
        <source>Draft: type at least two options to vote for.</source>
        <translation>Brouillon&#xa0;: saisissez au moins deux options à soumettre au vote.</translation>
    </message>
    <message>
        <source>The stage shows %L1 options. Of these %L2, a game deals the right ones first.</source>
        <translation>Le plateau affiche %L1 options. Sur ces %L2, une partie prend d’abord les bonnes.</translation>
    </message>
    <message>
        <source>The stage shows %L1 options. Of these %L2, a game picks some at random.</source>
        <translation>Le plateau affiche %L1 options. Sur ces %L2, une partie en tire au hasard.</translation>
    </message>
    <message>
        <source>The stage shows %L1 partners. Of these %L2, a game deals pairs first, then decoys.</source>
        <translation>Le plateau affiche %L1 correspondants. Sur ces %L2, une partie prend d’abord les paires, puis les intrus.</translation>
    </message>
    <message>
        <source>The stage shows only the first %L1 of these %L2 options.</source>
        <translation>Le plateau n’affiche que les %L1 premières de ces %L2 options.</translation>
    </message>
    <message>
        <source>Broken formula</source>
        <translation>Formule erronée</translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>&quot;%1&quot; is not a known encoding. Name one such as windows-1252.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un encodage connu. Indiquez par exemple windows-1252.</translation>
    </message>
    <message>
        <source>The text is not valid %1. Name the file&apos;s encoding, such as windows-1252, or save it as UTF-8.</source>
        <translation>Le texte n’est pas du %1 valide. Indiquez l’encodage du fichier, par exemple windows-1252, ou enregistrez-le en UTF-8.</translation>
    </message>
    <message>
        <source>The file&apos;s encoding, %1, cannot hold the character &quot;%2&quot;. Remove the character, or export the bank to a new file.</source>
        <translation>L’encodage du fichier, %1, n’accepte pas le caractère «&#xa0;%2&#xa0;». Retirez ce caractère ou exportez la banque dans un nouveau fichier.</translation>
    </message>
</context>
<context>
    <name>Erasure</name>
    <message>
        <source>They stay on the list, so that you can delete them again.</source>
        <translation>Ils restent dans la liste, pour que vous puissiez relancer la suppression.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Hot Seat. Delete them with that version.</source>
        <translation>%1 a été enregistré par un Hot Seat plus récent. Supprimez-les avec cette version-là.</translation>
    </message>
    <message>
        <source>%1 is in use by a game or a classroom. Close that first.</source>
        <translation>%1 est utilisé par une partie ou une séance. Fermez-la d’abord.</translation>
    </message>
    <message>
        <source>%1 cannot be changed. Check that the folder is not read-only.</source>
        <translation>Impossible de modifier %1. Vérifiez que le dossier n’est pas en lecture seule.</translation>
    </message>
    <message>
        <source>Another pupil is called %1 too, so that name was left under Players and in the hall of fame. Remove it there if you wish.</source>
        <translation>Un autre élève s’appelle aussi %1&#xa0;: ce nom reste donc dans Joueurs et au palmarès. Retirez-le si vous le souhaitez.</translation>
    </message>
    <message>
        <source>%1 still refers to them. Delete it if you do not need it.</source>
        <translation>%1 les mentionne encore. Supprimez-le si vous n’en avez pas besoin.</translation>
    </message>
    <message>
        <source>%1 could not be read. Check that you may open it.</source>
        <translation>Impossible de lire %1. Vérifiez que vous avez le droit de l’ouvrir.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>A bank&apos;s title, as &quot;hotseat-cli banks&quot; gives it.</source>
        <translation>Le titre d’une banque, tel que le donne «&#xa0;hotseat-cli banks&#xa0;».</translation>
    </message>
    <message>
        <source>%1 has no bank titled &quot;%2&quot;. &quot;hotseat-cli banks&quot; lists the titles.</source>
        <translation>%1 ne contient aucune banque intitulée «&#xa0;%2&#xa0;». «&#xa0;hotseat-cli banks&#xa0;» liste les titres.</translation>
    </message>
    <message>
        <source>%1 has several banks titled &quot;%2&quot;. Give each its own title under Manage Questions.</source>
        <translation>%1 contient plusieurs banques intitulées «&#xa0;%2&#xa0;». Donnez à chacune son propre titre dans Gérer les questions.</translation>
    </message>
    <message>
        <source>Write a bank of the library to a file.</source>
        <translation>Écrire une banque de la bibliothèque dans un fichier.</translation>
    </message>
</context>
<context>
    <name>ExportChooser</name>
    <message>
        <source>Hot Seat bank, with pictures</source>
        <translation>Banque Hot Seat, avec images</translation>
    </message>
    <message>
        <source>Export the questions</source>
        <translation>Exporter les questions</translation>
    </message>
</context>
<context>
    <name>FileLoader</name>
    <message>
        <source>This is a folder. Choose a file in it.</source>
        <translation>Ceci est un dossier. Choisissez l’un de ses fichiers.</translation>
    </message>
    <message>
        <source>The file could not be read (%1). Check its name and that you may open it.</source>
        <translation>Impossible de lire le fichier (%1). Vérifiez son nom et vos droits d’accès.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>%1 could not be saved (%2) and was left as it was. Check that the disk has room and that the folder is not read-only.</source>
        <translation>Impossible d’enregistrer %1 (%2)&#xa0;; le fichier est inchangé. Vérifiez qu’il reste de l’espace disque et que le dossier n’est pas en lecture seule.</translation>
    </message>
    <message>
        <source>%1 could not be read (%2). Check that it is still there and that you may open it.</source>
        <translation>Impossible de lire %1 (%2). Vérifiez qu’il existe toujours et que vous avez le droit de l’ouvrir.</translation>
    </message>
</context>
<context>
    <name>FolderHolds</name>
    <message>
        <source>Another copy of Hot Seat is moving or restoring %1. Try again when it is done.</source>
        <translation>Un autre Hot Seat déplace ou restaure %1. Réessayez quand il aura fini.</translation>
    </message>
    <message>
        <source>Another copy of Hot Seat, on the computer %1, is using %2. Close it, and try again.</source>
        <translation>Un autre Hot Seat, sur l’ordinateur %1, utilise %2. Fermez-le, puis réessayez.</translation>
    </message>
    <message>
        <source>A game is using %1. End it first; if its computer has crashed, take it over under Unfinished games.</source>
        <translation>Une partie utilise %1. Terminez-la d’abord&#xa0;; si son ordinateur a planté, reprenez-la dans «&#xa0;Parties inachevées&#xa0;».</translation>
    </message>
</context>
<context>
    <name>FollowedQuiz</name>
    <message>
        <source>The questions are as the quiz last saw them. %1</source>
        <translation>Les questions sont dans le dernier état connu du quiz. %1</translation>
    </message>
    <message>
        <source>Question %L1: %2</source>
        <translation>Question %L1&#xa0;: %2</translation>
    </message>
    <message>
        <source>It is no longer in a bank. The quiz plays its own copy.</source>
        <translation>Elle n’est plus dans aucune banque. Le quiz utilise sa propre copie.</translation>
    </message>
    <message>
        <source>It is a draft in its bank. The quiz plays it as it was before.</source>
        <translation>C’est un brouillon dans sa banque. Le quiz utilise la version précédente.</translation>
    </message>
    <message>
        <source>It is now the same as an earlier question, and is left out.</source>
        <translation>Elle est désormais identique à une question précédente, et est omise.</translation>
    </message>
</context>
<context>
    <name>FormulaDialog</name>
    <message>
        <source>Formula</source>
        <translation>Formule</translation>
    </message>
    <message>
        <source>Preview of the formula</source>
        <translation>Aperçu de la formule</translation>
    </message>
    <message>
        <source>&amp;Formula: pick its parts below, or type LaTeX. Tab goes to the next □.</source>
        <translation>&amp;Formule&#xa0;: choisissez ses éléments ci-dessous ou tapez du LaTeX. Tab passe au □ suivant.</translation>
    </message>
    <message>
        <source>Formula in LaTeX</source>
        <translation>Formule en LaTeX</translation>
    </message>
    <message>
        <source>Parts of a formula</source>
        <translation>Éléments d’une formule</translation>
    </message>
</context>
<context>
    <name>FormulaPalette</name>
    <message>
        <source>Fractions and roots</source>
        <translation>Fractions et racines</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>Symboles</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Grec</translation>
    </message>
    <message>
        <source>Chemistry</source>
        <translation>Chimie</translation>
    </message>
    <message>
        <source>Fraction</source>
        <translation>Fraction</translation>
    </message>
    <message>
        <source>Mixed number</source>
        <translation>Nombre mixte</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Puissance</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Square root</source>
        <translation>Racine carrée</translation>
    </message>
    <message>
        <source>Other root</source>
        <translation>Racine n-ième</translation>
    </message>
    <message>
        <source>Brackets that grow</source>
        <translation>Parenthèses extensibles</translation>
    </message>
    <message>
        <source>Absolute value</source>
        <translation>Valeur absolue</translation>
    </message>
    <message>
        <source>Times a power of ten</source>
        <translation>Fois une puissance de dix</translation>
    </message>
    <message>
        <source>Bar above</source>
        <translation>Barre au-dessus</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>Vecteur</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>Sinus</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Cosinus</translation>
    </message>
    <message>
        <source>Tangent</source>
        <translation>Tangente</translation>
    </message>
    <message>
        <source>Logarithm</source>
        <translation>Logarithme</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limite</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Somme</translation>
    </message>
    <message>
        <source>Integral</source>
        <translation>Intégrale</translation>
    </message>
    <message>
        <source>Column vector</source>
        <translation>Vecteur colonne</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrice</translation>
    </message>
    <message>
        <source>System of equations</source>
        <translation>Système d’équations</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Multiplié par</translation>
    </message>
    <message>
        <source>Multiplication dot</source>
        <translation>Point de multiplication</translation>
    </message>
    <message>
        <source>Divided by</source>
        <translation>Divisé par</translation>
    </message>
    <message>
        <source>Plus or minus</source>
        <translation>Plus ou moins</translation>
    </message>
    <message>
        <source>Not equal to</source>
        <translation>Différent de</translation>
    </message>
    <message>
        <source>About equal to</source>
        <translation>Environ égal à</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Inférieur ou égal à</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Supérieur ou égal à</translation>
    </message>
    <message>
        <source>Identical to</source>
        <translation>Identique à</translation>
    </message>
    <message>
        <source>Proportional to</source>
        <translation>Proportionnel à</translation>
    </message>
    <message>
        <source>Per cent</source>
        <translation>Pour cent</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>Virgule décimale</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Degrés</translation>
    </message>
    <message>
        <source>Infinity</source>
        <translation>Infini</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Angle</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triangle</translation>
    </message>
    <message>
        <source>Perpendicular to</source>
        <translation>Perpendiculaire à</translation>
    </message>
    <message>
        <source>Parallel to</source>
        <translation>Parallèle à</translation>
    </message>
    <message>
        <source>Congruent to</source>
        <translation>Isométrique à</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Flèche</translation>
    </message>
    <message>
        <source>Implies</source>
        <translation>Implique</translation>
    </message>
    <message>
        <source>Equivalent to</source>
        <translation>Équivaut à</translation>
    </message>
    <message>
        <source>Element of</source>
        <translation>Appartient à</translation>
    </message>
    <message>
        <source>Not an element of</source>
        <translation>N’appartient pas à</translation>
    </message>
    <message>
        <source>Subset of</source>
        <translation>Inclus dans</translation>
    </message>
    <message>
        <source>Union</source>
        <translation>Union</translation>
    </message>
    <message>
        <source>Intersection</source>
        <translation>Intersection</translation>
    </message>
    <message>
        <source>Empty set</source>
        <translation>Ensemble vide</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Ensemble</translation>
    </message>
    <message>
        <source>Natural numbers</source>
        <translation>Entiers naturels</translation>
    </message>
    <message>
        <source>Integers</source>
        <translation>Entiers relatifs</translation>
    </message>
    <message>
        <source>Rational numbers</source>
        <translation>Nombres rationnels</translation>
    </message>
    <message>
        <source>Real numbers</source>
        <translation>Nombres réels</translation>
    </message>
    <message>
        <source>Substance: type it as H2O</source>
        <translation>Espèce chimique&#xa0;: tapez-la comme H2O</translation>
    </message>
    <message>
        <source>Ion: type its charge as 2+</source>
        <translation>Ion&#xa0;: tapez sa charge comme 2+</translation>
    </message>
    <message>
        <source>Isotope</source>
        <translation>Isotope</translation>
    </message>
    <message>
        <source>State: s, l, g or aq</source>
        <translation>État&#xa0;: s, l, g ou aq</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>Réaction</translation>
    </message>
    <message>
        <source>Equilibrium</source>
        <translation>Équilibre</translation>
    </message>
    <message>
        <source>Reaction with a condition</source>
        <translation>Réaction avec condition</translation>
    </message>
    <message>
        <source>Gas that escapes</source>
        <translation>Dégagement gazeux</translation>
    </message>
    <message>
        <source>Precipitate</source>
        <translation>Précipité</translation>
    </message>
    <message>
        <source>Double bond</source>
        <translation>Double liaison</translation>
    </message>
    <message>
        <source>Quantity with a unit: type it as 9.81 m/s2</source>
        <translation>Grandeur avec unité&#xa0;: tapez-la comme 9.81 m/s2</translation>
    </message>
</context>
<context>
    <name>Friends</name>
    <message>
        <source>Professor Quill</source>
        <translation>Professeur Laplume</translation>
    </message>
    <message>
        <source>Doctor Nova</source>
        <translation>Docteure Nova</translation>
    </message>
    <message>
        <source>Captain Fern</source>
        <translation>Capitaine Fougère</translation>
    </message>
    <message>
        <source>Coach Tempo</source>
        <translation>Coach Tempo</translation>
    </message>
    <message>
        <source>A real friend</source>
        <translation>Un vrai proche</translation>
    </message>
    <message>
        <source>History, books and words</source>
        <translation>Histoire, livres et mots</translation>
    </message>
    <message>
        <source>Science, space and numbers</source>
        <translation>Sciences, espace et nombres</translation>
    </message>
    <message>
        <source>Places, nature and food</source>
        <translation>Lieux, nature et cuisine</translation>
    </message>
    <message>
        <source>Sport, music and art</source>
        <translation>Sport, musique et arts</translation>
    </message>
    <message>
        <source>30 seconds to ask anyone</source>
        <translation>30 secondes, avec qui vous voulez</translation>
    </message>
    <message>
        <source>histor literat myth language grammar religio english</source>
        <extracomment>Beginnings of category names, in lower case, that this friend knows about. Translate them as teachers would name subjects.</extracomment>
        <translation>histoire littérat litterat lettres livre myth langue grammaire orthographe conjug vocabulaire religi français francais anglais philo</translation>
    </message>
    <message>
        <source>scien space number math technolog physic chemi comput astronom</source>
        <extracomment>Beginnings of category names; see above.</extracomment>
        <translation>scien espace nombre calcul math géométr techno physique chimi informati astronom</translation>
    </message>
    <message>
        <source>geograph natur food animal biolog travel</source>
        <extracomment>Beginnings of category names; see above.</extracomment>
        <translation>géograph geograph natur cuisine aliment gastronom anima biolog svt voyage</translation>
    </message>
    <message>
        <source>“My books are silent on this. I can only guess: %1.”</source>
        <translation>«&#xa0;Mes livres sont muets sur ce point. Simple conjecture&#xa0;: %1.&#xa0;»</translation>
    </message>
    <message>
        <source>“If memory serves, it’s %1. It doesn’t always serve.”</source>
        <translation>«&#xa0;Si ma mémoire est bonne, c’est %1. Elle ne l’est pas toujours.&#xa0;»</translation>
    </message>
    <message>
        <source>“My dear, I have lectured on this. It is %1.”</source>
        <translation>«&#xa0;Voyons, j’ai donné des conférences là-dessus&#xa0;! C’est %1.&#xa0;»</translation>
    </message>
    <message>
        <source>“No data at all, sorry. A pure guess: %1.”</source>
        <translation>«&#xa0;Aucune donnée, hélas. Au pur hasard&#xa0;: %1.&#xa0;»</translation>
    </message>
    <message>
        <source>“The evidence points to %1, but I’d want to run it again.”</source>
        <translation>«&#xa0;Les résultats indiquent %1, mais je referais bien l’expérience.&#xa0;»</translation>
    </message>
    <message>
        <source>“It’s %1. I’d bet my laboratory on it.”</source>
        <translation>«&#xa0;C’est %1. J’y parierais mon laboratoire.&#xa0;»</translation>
    </message>
    <message>
        <source>“I’m off the map here. I’m guessing %1.”</source>
        <translation>«&#xa0;Là, je navigue sans carte. Je tente %1.&#xa0;»</translation>
    </message>
    <message>
        <source>“My compass says %1, though it has been wrong before.”</source>
        <translation>«&#xa0;Ma boussole indique %1, mais il lui arrive de perdre le nord.&#xa0;»</translation>
    </message>
    <message>
        <source>“Seen it with my own eyes! Full sail for %1.”</source>
        <translation>«&#xa0;Je l’ai vu de mes yeux&#xa0;! Cap sur %1, toutes voiles dehors.&#xa0;»</translation>
    </message>
    <message>
        <source>“Not my game, champ. Wild shot: %1.”</source>
        <translation>«&#xa0;Là, je suis hors jeu. Je tire au hasard&#xa0;: %1.&#xa0;»</translation>
    </message>
    <message>
        <source>“I like %1, but it could go either way.”</source>
        <translation>«&#xa0;Je sens bien %1, mais le match n’est pas joué.&#xa0;»</translation>
    </message>
    <message>
        <source>“Open goal! It’s %1, no doubt about it.”</source>
        <translation>«&#xa0;Le but est grand ouvert&#xa0;! C’est %1, aucun doute.&#xa0;»</translation>
    </message>
    <message>
        <source>sport music art film televis entertain game</source>
        <extracomment>Beginnings of category names; see above.</extracomment>
        <translation>sport eps musi art ciné cinema film divertiss loisir jeu télévis</translation>
    </message>
</context>
<context>
    <name>GameLog</name>
    <message>
        <source>%1 is damaged at line %2, and was left as it is. Put back a copy of it, if you have one.</source>
        <translation>%1 est endommagé à la ligne %2 et n’a pas été modifié. Remplacez-le par une copie, si vous en avez une.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Hot Seat. Install the newest version to open it.</source>
        <translation>%1 provient d’un Hot Seat plus récent. Installez la dernière version pour l’ouvrir.</translation>
    </message>
</context>
<context>
    <name>GameStore</name>
    <message>
        <source>%1 could not be read (%2). Check that it is still there and that you may open it.</source>
        <translation>Impossible de lire %1 (%2). Vérifiez qu’il existe toujours et que vous avez le droit de l’ouvrir.</translation>
    </message>
    <message>
        <source>%1 could not be renamed. Check that the folder is not read-only.</source>
        <translation>Impossible de renommer %1. Vérifiez que le dossier n’est pas en lecture seule.</translation>
    </message>
    <message>
        <source>The change could not be saved in %1. Check that the disk has room and that the folder is not read-only.</source>
        <translation>Impossible d’enregistrer la modification dans %1. Vérifiez qu’il reste de l’espace disque et que le dossier n’est pas en lecture seule.</translation>
    </message>
    <message>
        <source>%1 is in use by another copy of Hot Seat. Leave the game there first.</source>
        <translation>%1 est utilisé par une autre instance de Hot Seat. Quittez d’abord la partie dans celle-ci.</translation>
    </message>
    <message>
        <source>%1 cannot be changed. Check that the disk has room and that the folder is not read-only.</source>
        <translation>Impossible de modifier %1. Vérifiez qu’il reste de l’espace disque et que le dossier n’est pas en lecture seule.</translation>
    </message>
</context>
<context>
    <name>Gathering</name>
    <message>
        <source>A party needs at least two players.</source>
        <translation>Il faut au moins deux joueurs pour une fête.</translation>
    </message>
    <message>
        <source>Somebody has to join first.</source>
        <translation>Quelqu’un doit d’abord rejoindre la partie.</translation>
    </message>
</context>
<context>
    <name>GatheringPage</name>
    <message>
        <source>Who’s playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Parties inachevées</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Lancer la partie</translation>
    </message>
</context>
<context>
    <name>Gift</name>
    <message>
        <source>&quot;%1&quot; has no } after its answers, so it was left out. Add one.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de } après ses réponses&#xa0;; cette question a été ignorée. Ajoutez l’accolade.</translation>
    </message>
    <message>
        <source>Moodle GIFT</source>
        <translation>Moodle GIFT</translation>
    </message>
    <message>
        <source>As GIFT the bank would be larger than %1 MiB, and could not be read again. Export it as Moodle XML.</source>
        <translation>En GIFT, la banque dépasserait %1 Mio et ne pourrait pas être relue. Exportez-la en Moodle XML.</translation>
    </message>
</context>
<context>
    <name>GradeTables</name>
    <message>
        <source>Gradebook %1</source>
        <translation>Carnet de notes %1</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Sans classe</translation>
    </message>
    <message>
        <source>%1 (archived)</source>
        <translation>%1 (archivée)</translation>
    </message>
    <message>
        <source>%1 (guest)</source>
        <translation>%1 (invité)</translation>
    </message>
    <message>
        <source>%1 (now in %2)</source>
        <extracomment>A pupil, and the class that they have moved to.</extracomment>
        <translation>%1 (désormais en %2)</translation>
    </message>
    <message>
        <source>No topic</source>
        <translation>Sans thème</translation>
    </message>
    <message>
        <source>missing</source>
        <extracomment>In a narrow cell: homework that was not handed in.</extracomment>
        <translation>non rendu</translation>
    </message>
    <message>
        <source>Not in the class that day</source>
        <translation>Pas dans la classe à cette date</translation>
    </message>
    <message>
        <source>Not handed in</source>
        <translation>Non rendu</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Absent</translation>
    </message>
    <message>
        <source>No marks of their own</source>
        <translation>Pas de note individuelle</translation>
    </message>
    <message>
        <source>%1: %L2 of %L3 right</source>
        <translation>%1&#xa0;: %L2 sur %L3</translation>
    </message>
    <message>
        <source>%1 (homework)</source>
        <translation>%1 (devoir)</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Absences</source>
        <extracomment>How many lessons a pupil was away for.</extracomment>
        <translation>Absences</translation>
    </message>
    <message>
        <source>Class average</source>
        <translation>Moyenne de classe</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Séances</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Séance</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Élèves</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>How many questions the class got wrong.</extracomment>
        <translation>Ratées</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>stable</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Thèmes</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Réussite</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Tendance</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Weakest topics</source>
        <translation>Thèmes à revoir</translation>
    </message>
    <message numerus="yes">
        <source>Average %1 in %Ln lesson(s).</source>
        <translation>
            <numerusform>Moyenne de %1 sur %Ln séance.</numerusform>
            <numerusform>Moyenne de %1 sur %Ln séances.</numerusform>
        </translation>
    </message>
    <message>
        <source>No marks in these dates.</source>
        <translation>Aucune note sur cette période.</translation>
    </message>
    <message numerus="yes">
        <source>Absent %Ln time(s).</source>
        <translation>
            <numerusform>%Ln absence.</numerusform>
            <numerusform>%Ln absences.</numerusform>
        </translation>
    </message>
    <message>
        <source>Who needs help</source>
        <translation>Qui a besoin d’aide</translation>
    </message>
    <message numerus="yes">
        <source>%1 right in %Ln lesson(s).</source>
        <translation>
            <numerusform>%1 de réussite sur %Ln séance.</numerusform>
            <numerusform>%1 de réussite sur %Ln séances.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Up %Ln point(s) from the earlier half to the later.</source>
        <translation>
            <numerusform>En hausse de %Ln point entre la première moitié et la seconde.</numerusform>
            <numerusform>En hausse de %Ln points entre la première moitié et la seconde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Down %Ln point(s) from the earlier half to the later.</source>
        <translation>
            <numerusform>En baisse de %Ln point entre la première moitié et la seconde.</numerusform>
            <numerusform>En baisse de %Ln points entre la première moitié et la seconde.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GradebookPage</name>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Take in &amp;homework…</source>
        <translation>&amp;Relever les devoirs…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exporter</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Reading the lessons…</source>
        <translation>Lecture des séances…</translation>
    </message>
    <message>
        <source>Reading the lessons</source>
        <translation>Lecture des séances</translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>Class average</source>
        <translation>Moyenne de classe</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Séances</translation>
    </message>
    <message>
        <source>Took part</source>
        <translation>Participants</translation>
    </message>
    <message>
        <source>Weakest topic</source>
        <translation>Thème à revoir</translation>
    </message>
    <message>
        <source>Gradebook</source>
        <translation>Carnet de notes</translation>
    </message>
    <message>
        <source>&amp;Marks</source>
        <translation>&amp;Notes</translation>
    </message>
    <message>
        <source>Marks by pupil and lesson</source>
        <translation>Notes par élève et par séance</translation>
    </message>
    <message>
        <source>Click a name or a lesson to open it. Absences never lower an average.</source>
        <translation>Cliquez sur un nom ou une séance. Une absence ne baisse pas la moyenne.</translation>
    </message>
    <message>
        <source>Order of the pupils</source>
        <translation>Ordre des élèves</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Par nom</translation>
    </message>
    <message>
        <source>Lowest average first</source>
        <translation>Moyenne croissante</translation>
    </message>
    <message>
        <source>Highest average first</source>
        <translation>Moyenne décroissante</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Élèves</translation>
    </message>
    <message>
        <source>&amp;Pupils</source>
        <translation>É&amp;lèves</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Thèmes</translation>
    </message>
    <message>
        <source>&amp;Topics</source>
        <translation>&amp;Thèmes</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Séances</translation>
    </message>
    <message>
        <source>&amp;Open the report</source>
        <translation>&amp;Ouvrir le bilan</translation>
    </message>
    <message>
        <source>&amp;Delete all pupils&apos; data…</source>
        <translation>Effacer les &amp;données des élèves…</translation>
    </message>
</context>
<context>
    <name>GuideWriter</name>
    <message>
        <source>Every seat is taken.</source>
        <translation>Toutes les places sont prises.</translation>
    </message>
    <message>
        <source>Join on a gamepad:</source>
        <translation>Rejoindre à la manette&#xa0;:</translation>
    </message>
    <message>
        <source>Join on a buzzer:</source>
        <translation>Rejoindre au buzzer&#xa0;:</translation>
    </message>
    <message>
        <source>Plug in gamepads or buzzers at any time.</source>
        <translation>Branchez manettes ou buzzers à tout moment.</translation>
    </message>
    <message>
        <source>Or pick five keys, and press one:</source>
        <translation>Ou choisissez cinq touches, tapez-en une&#xa0;:</translation>
    </message>
    <message>
        <source>Number pad</source>
        <translation>Pavé numérique</translation>
    </message>
    <message>
        <source>Next figure</source>
        <translation>Autre personnage</translation>
    </message>
    <message>
        <source>Next colour</source>
        <translation>Autre couleur</translation>
    </message>
    <message>
        <source>Next name</source>
        <translation>Autre nom</translation>
    </message>
    <message>
        <source>Twice to leave</source>
        <translation>Deux fois&#xa0;: quitter</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Démarrer</translation>
    </message>
    <message>
        <source>Twice to start</source>
        <translation>Deux fois&#xa0;: démarrer</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>In the game, answer:</source>
        <translation>En jeu, répondez&#xa0;:</translation>
    </message>
    <message>
        <source>unplugged</source>
        <translation>débranché</translation>
    </message>
    <message>
        <source>gamepad</source>
        <translation>manette</translation>
    </message>
    <message>
        <source>buzzer %L1</source>
        <translation>buzzer %L1</translation>
    </message>
    <message>
        <source>at the computer</source>
        <translation>à l’ordinateur</translation>
    </message>
    <message>
        <source>number pad</source>
        <translation>pavé numérique</translation>
    </message>
    <message>
        <source>%1 is unplugged</source>
        <translation>%1&#xa0;: appareil débranché</translation>
    </message>
    <message>
        <source>Press in order.</source>
        <translation>Appuyez dans l’ordre.</translation>
    </message>
    <message>
        <source>Twice to start again</source>
        <translation>Deux fois&#xa0;: recommencer</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Twice when done</source>
        <translation>Deux fois&#xa0;: terminé</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Twice to sit this one out</source>
        <translation>Deux fois&#xa0;: passer</translation>
    </message>
    <message>
        <source>Where two buttons touch, press one and then the other.</source>
        <translation>Si deux boutons se touchent, appuyez sur l’un puis sur l’autre.</translation>
    </message>
    <message>
        <source>Final answer</source>
        <translation>Réponse finale</translation>
    </message>
    <message>
        <source>Final answer, lifelines and more</source>
        <translation>Réponse finale, jokers, etc.</translation>
    </message>
    <message>
        <source>The same button again is final.</source>
        <translation>Le même bouton à nouveau valide.</translation>
    </message>
    <message>
        <source>Lifelines and more</source>
        <translation>Jokers, etc.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Hold to pause</source>
        <translation>Maintenir&#xa0;: pause</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Se déplacer</translation>
    </message>
    <message>
        <source>Choose; again is final</source>
        <translation>Choisir&#xa0;; deux fois valide</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>%1: twice, once you have answered</source>
        <extracomment>%1 is what two presses of a button do, such as &quot;Stop waiting&quot;.</extracomment>
        <translation>%1&#xa0;: deux fois, après avoir répondu</translation>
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
        <translation>%1 dépasse 1 Mo, c’est trop pour un palmarès. Déplacez-le pour commencer une nouvelle liste.</translation>
    </message>
    <message>
        <source>%1 could not be read (%2) and was left as it is. Check its permissions.</source>
        <translation>Impossible de lire %1 (%2)&#xa0;; le fichier est inchangé. Vérifiez ses droits d’accès.</translation>
    </message>
    <message>
        <source>%1 is being written by another copy of Hot Seat. Try again.</source>
        <translation>Une autre instance de Hot Seat écrit dans %1. Réessayez.</translation>
    </message>
    <message>
        <source>%1 could not be saved and was left as it was. Check that the disk has room and that the folder is not read-only.</source>
        <translation>Impossible d’enregistrer %1&#xa0;; le fichier est inchangé. Vérifiez qu’il reste de l’espace disque et que le dossier n’est pas en lecture seule.</translation>
    </message>
</context>
<context>
    <name>HandInCommand</name>
    <message>
        <source>Text with result codes, and the homework file if it was not set here.</source>
        <translation>Texte contenant des codes de résultat, et le fichier du devoir s’il n’a pas été donné ici.</translation>
    </message>
    <message>
        <source>The class that has the homework file.</source>
        <translation>La classe qui a le fichier du devoir.</translation>
    </message>
    <message>
        <source>Whose result it is. May be repeated.</source>
        <translation>À qui est le résultat. Peut être répété.</translation>
    </message>
    <message>
        <source>There is no class &quot;%1&quot;. Add it under Classes, or leave out --class.</source>
        <translation>Il n’y a pas de classe «&#xa0;%1&#xa0;». Ajoutez-la dans Classes, ou omettez --class.</translation>
    </message>
    <message>
        <source>--pupil &quot;%1&quot; does not name a result and one pupil of its class.</source>
        <translation>--pupil &quot;%1&quot; ne désigne pas un résultat et un seul élève de sa classe.</translation>
    </message>
    <message>
        <source>Say whose it is with --pupil &quot;%1=NAME&quot;.</source>
        <translation>Précisez à qui il est avec --pupil &quot;%1=NOM&quot;.</translation>
    </message>
    <message>
        <source>Mark pupils&apos; homework results, and record them.</source>
        <translation>Corriger les résultats des devoirs et les enregistrer.</translation>
    </message>
</context>
<context>
    <name>HandInDialog</name>
    <message>
        <source>Take in homework</source>
        <translation>Relever les devoirs</translation>
    </message>
    <message>
        <source>Result codes</source>
        <translation>Codes de résultat</translation>
    </message>
    <message>
        <source>Paste result codes here, as many as you like. Any text around them is fine.</source>
        <translation>Collez ici autant de codes de résultat que vous voulez. Le texte autour ne gêne pas.</translation>
    </message>
    <message>
        <source>Add &amp;files…</source>
        <translation>&amp;Ajouter des fichiers…</translation>
    </message>
    <message>
        <source>Clea&amp;r</source>
        <translation>&amp;Vider</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>&amp;Add to gradebook</source>
        <translation>Ajouter au &amp;carnet</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Élève</translation>
    </message>
    <message>
        <source>That is the &amp;pupil</source>
        <translation>C’&amp;est cet élève</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>HandIns</name>
    <message>
        <source>There is no result code in it. A code begins with HS1.</source>
        <translation>Aucun code de résultat. Un code commence par HS1.</translation>
    </message>
    <message>
        <source>It could not be read (%1). Check that it is a file, and still there.</source>
        <translation>Lecture impossible (%1). Vérifiez que c’est un fichier et qu’il existe encore.</translation>
    </message>
    <message>
        <source>It is too large to be a result or a homework.</source>
        <translation>Trop volumineux pour un résultat ou un devoir.</translation>
    </message>
    <message>
        <source>Its homework must first be added to the gradebook.</source>
        <translation>Son devoir doit d’abord être ajouté au carnet de notes.</translation>
    </message>
    <message>
        <source>Its homework was not set here. Add the homework file itself, as the class got it.</source>
        <translation>Son devoir n’a pas été donné ici. Ajoutez le fichier du devoir, tel que la classe l’a reçu.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Prêt</translation>
    </message>
    <message>
        <source>Is this %1?</source>
        <translation>Est-ce %1&#xa0;?</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>Qui est-ce&#xa0;?</translation>
    </message>
    <message>
        <source>In the gradebook</source>
        <translation>Dans le carnet</translation>
    </message>
    <message>
        <source>A second hand-in. Only the first counts.</source>
        <translation>Second envoi. Seul le premier compte.</translation>
    </message>
</context>
<context>
    <name>HelpSheets</name>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Choose an answer; the arrow keys work too</source>
        <translation>Choisir une réponse, aussi avec les flèches</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Lock in, confirm, or go on</source>
        <translation>Valider, confirmer ou continuer</translation>
    </message>
    <message>
        <source>50:50, Ask the audience, Phone a friend</source>
        <translation>50:50, Avis du public, Appel à un proche</translation>
    </message>
    <message>
        <source>Switch the question, Double dip (in your own rules)</source>
        <translation>Changer de question, Double chance (règles perso)</translation>
    </message>
    <message>
        <source>Walk away with your purse</source>
        <translation>Partir avec vos gains</translation>
    </message>
    <message>
        <source>Open the article that the audience quotes</source>
        <translation>Ouvrir l’article cité par le public</translation>
    </message>
    <message>
        <source>The host’s window, in the classroom</source>
        <translation>La fenêtre d’animation, en classe</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Cancel, or pause</source>
        <translation>Annuler ou mettre en pause</translation>
    </message>
    <message>
        <source>Any key</source>
        <translation>Toute touche</translation>
    </message>
    <message>
        <source>Skip a wait</source>
        <translation>Passer une attente</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>This list</source>
        <translation>Cette liste</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1 (LGPL 3).</source>
        <translation>Logiciel libre sous licence MIT, créé avec Qt %1 (LGPL 3).</translation>
    </message>
    <message>
        <source>The built-in questions and the translations were written by an AI model.</source>
        <translation>Les questions intégrées et les traductions ont été rédigées par un modèle d’IA.</translation>
    </message>
    <message>
        <source>Problems in this bank</source>
        <translation>Problèmes dans cette banque</translation>
    </message>
    <message>
        <source>The other questions play as usual.</source>
        <translation>Les autres questions se jouent normalement.</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>Strike the question, and undo, in the classroom</source>
        <translation>Neutraliser la question, et annuler, en classe</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Retour arrière</translation>
    </message>
    <message>
        <source>Take back the last choice of an order or a match</source>
        <translation>Annuler le dernier choix d’un ordre ou d’une association</translation>
    </message>
    <message>
        <source>Play the question’s sound again; sound on or off</source>
        <translation>Rejouer le son de la question&#xa0;; activer ou couper le son</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>Hold it with any of these keys while you type an answer</source>
        <translation>À maintenir avec ces touches pendant la saisie d’une réponse</translation>
    </message>
    <message>
        <source>Show the answer without waiting for the others, or go on</source>
        <translation>Afficher la réponse sans attendre les autres, ou continuer</translation>
    </message>
    <message>
        <source>Strike the question, and undo</source>
        <translation>Neutraliser la question, et annuler</translation>
    </message>
    <message>
        <source>The maps are made with Natural Earth, which is in the public domain.</source>
        <translation>Les cartes sont faites avec Natural Earth, qui est dans le domaine public.</translation>
    </message>
    <message>
        <source>All libraries, their licences and their source: %1</source>
        <translation>Toutes les bibliothèques, leurs licences et leurs sources&#xa0;: %1</translation>
    </message>
    <message>
        <source>On the welcome, list the bank’s problems</source>
        <translation>À l’accueil, voir les problèmes de la banque</translation>
    </message>
</context>
<context>
    <name>HomeButtons</name>
    <message>
        <source>Let&apos;s go!</source>
        <translation>C’est parti&#xa0;!</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Afficher la réponse</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>À suivre&#xa0;: %1</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Voir le résultat</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Stop waiting</source>
        <translation>Ne plus attendre</translation>
    </message>
    <message>
        <source>Sit this one out</source>
        <translation>Passer mon tour</translation>
    </message>
    <message>
        <source>Show the votes</source>
        <translation>Afficher les votes</translation>
    </message>
    <message>
        <source>Walk away</source>
        <translation>Partir</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuer à jouer</translation>
    </message>
    <message>
        <source>Hang up</source>
        <translation>Raccrocher</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Final answer</source>
        <translation>Réponse finale</translation>
    </message>
    <message>
        <source>Hurry the others</source>
        <translation>Presser les autres</translation>
    </message>
</context>
<context>
    <name>HomeScreenWriter</name>
    <message>
        <source>You win!</source>
        <translation>Vous gagnez&#xa0;!</translation>
    </message>
    <message>
        <source>Place %L1 of %L2</source>
        <translation>Place %L1 sur %L2</translation>
    </message>
    <message>
        <source>Everybody&apos;s in: start!</source>
        <translation>Tout le monde est là&#xa0;!</translation>
    </message>
    <message>
        <source>Waiting for more players…</source>
        <translation>En attente d’autres joueurs…</translation>
    </message>
    <message>
        <source>Get ready to play along…</source>
        <translation>Préparez-vous à jouer aussi…</translation>
    </message>
    <message>
        <source>Get ready…</source>
        <translation>Préparez-vous…</translation>
    </message>
    <message>
        <source>Tie-break</source>
        <translation>Départage</translation>
    </message>
    <message>
        <source>The leaders are level. Watch the big screen!</source>
        <translation>Égalité en tête. Regardez le grand écran&#xa0;!</translation>
    </message>
    <message>
        <source>You win the tie-break!</source>
        <translation>Vous gagnez le départage&#xa0;!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Pas cette fois.</translation>
    </message>
    <message>
        <source>You had %L1 of %L2 right.</source>
        <translation>Votre score&#xa0;: %L1 sur %L2.</translation>
    </message>
    <message>
        <source>A point for your side score.</source>
        <translation>Un point pour votre score annexe.</translation>
    </message>
    <message>
        <source>You leave with %1.</source>
        <translation>Vous repartez avec %1.</translation>
    </message>
    <message>
        <source>Not that one. You have one more try.</source>
        <translation>Pas celle-là. Il vous reste un essai.</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>À vous&#xa0;!</translation>
    </message>
    <message>
        <source>Walk away with %1?</source>
        <translation>Partir avec %1&#xa0;?</translation>
    </message>
    <message>
        <source>Whom do you call?</source>
        <translation>Qui appelez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Call or ask anyone you like.</source>
        <translation>Appelez ou consultez qui vous voulez.</translation>
    </message>
    <message>
        <source>The audience is voting…</source>
        <translation>Le public vote…</translation>
    </message>
    <message>
        <source>You fall to %1.</source>
        <translation>Vous retombez à %1.</translation>
    </message>
    <message>
        <source>You stay on %1.</source>
        <translation>Vous restez à %1.</translation>
    </message>
    <message>
        <source>You climb to %1, and it is safe.</source>
        <translation>Vous montez à %1, et c’est acquis.</translation>
    </message>
    <message>
        <source>You climb to %1.</source>
        <translation>Vous montez à %1.</translation>
    </message>
</context>
<context>
    <name>HomeWindow</name>
    <message>
        <source>Classroom – Hot Seat</source>
        <translation>En classe – Hot Seat</translation>
    </message>
    <message>
        <source>Hot Seat</source>
        <translation>Hot Seat</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Ctrl+1</source>
        <translation>Ctrl+1</translation>
    </message>
    <message>
        <source>Quizzes</source>
        <translation>Quiz</translation>
    </message>
    <message>
        <source>Ctrl+2</source>
        <translation>Ctrl+2</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Classes</translation>
    </message>
    <message>
        <source>Ctrl+3</source>
        <translation>Ctrl+3</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Ctrl+4</source>
        <translation>Ctrl+4</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
    <message>
        <source>Ctrl+5</source>
        <translation>Ctrl+5</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Vos données</translation>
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
        <translation>Votre nom et vos réponses ne vont qu’à l’ordinateur qui fait tourner le jeu.</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Quitter la partie</translation>
    </message>
    <message>
        <source>Change your look</source>
        <translation>Changer de look</translation>
    </message>
    <message>
        <source>Pick your look</source>
        <translation>Choisissez votre look</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Personnage</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Right wins</source>
        <translation>Si c’est juste</translation>
    </message>
    <message>
        <source>Wrong leaves</source>
        <translation>Si c’est faux</translation>
    </message>
    <message>
        <source>The game cannot be reached. Check that you are on the computer&apos;s Wi-Fi.</source>
        <translation>Le jeu est injoignable. Vérifiez que vous êtes sur le Wi-Fi de l’ordinateur.</translation>
    </message>
    <message>
        <source>You&apos;re in!</source>
        <translation>Vous y êtes&#xa0;!</translation>
    </message>
    <message>
        <source>Watch the big screen.</source>
        <translation>Regardez le grand écran.</translation>
    </message>
    <message>
        <source>Your turn! Tap an answer, then lock in.</source>
        <translation>À vous&#xa0;! Touchez une réponse, puis validez.</translation>
    </message>
    <message>
        <source>You are sitting this one out.</source>
        <translation>Vous passez cette question.</translation>
    </message>
    <message>
        <source>Side score: %1</source>
        <translation>Score annexe&#xa0;: %1</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Exact&#xa0;!</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Faux</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>La réponse est %1.</translation>
    </message>
    <message>
        <source>Here is the right answer.</source>
        <translation>Voici la bonne réponse.</translation>
    </message>
    <message>
        <source>Here is another question.</source>
        <translation>Voici une autre question.</translation>
    </message>
    <message>
        <source>The game has gone back a step. Your answers are kept.</source>
        <translation>Le jeu est revenu en arrière. Vos réponses sont conservées.</translation>
    </message>
    <message>
        <source>This question was marked again.</source>
        <translation>Cette question a été recomptée.</translation>
    </message>
    <message>
        <source>Thanks for playing! You can close this page.</source>
        <translation>Merci d’avoir joué&#xa0;! Vous pouvez fermer cette page.</translation>
    </message>
    <message>
        <source>Your name is now %1.</source>
        <translation>Votre nom est maintenant %1.</translation>
    </message>
    <message>
        <source>Your answer was given at the computer.</source>
        <translation>Votre réponse a été donnée à l’ordinateur.</translation>
    </message>
    <message>
        <source>This is how everybody voted.</source>
        <translation>Voici les votes de tout le monde.</translation>
    </message>
    <message>
        <source>Nobody can join just now.</source>
        <translation>Personne ne peut rejoindre pour l’instant.</translation>
    </message>
    <message>
        <source>The game is full: at most %L1 can play. Share a phone with somebody.</source>
        <translation>La partie est complète&#xa0;: %L1 au maximum. Partagez un téléphone avec quelqu’un.</translation>
    </message>
    <message>
        <source>Somebody is already playing under that name. Add an initial.</source>
        <translation>Quelqu’un joue déjà sous ce nom. Ajoutez une initiale.</translation>
    </message>
    <message>
        <source>This phone was taken out of the game. You can join again.</source>
        <translation>Ce téléphone a été retiré de la partie. Vous pouvez la rejoindre à nouveau.</translation>
    </message>
</context>
<context>
    <name>Homework</name>
    <message>
        <source>None of these questions can be played. Give each its answer first.</source>
        <translation>Aucune de ces questions n’est jouable. Donnez d’abord sa réponse à chacune.</translation>
    </message>
    <message>
        <source>A homework holds at most %L1 questions, and these are %L2. Pick fewer for a quiz.</source>
        <translation>Un devoir compte %L1 questions au plus, et il y en a %L2. Faites un quiz plus court.</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Devoir</translation>
    </message>
    <message numerus="yes">
        <source>Left out, as drafts or repeats: %Ln question(s).</source>
        <translation>
            <numerusform>Brouillons ou doublons omis&#xa0;: %Ln question.</numerusform>
            <numerusform>Brouillons ou doublons omis&#xa0;: %Ln questions.</numerusform>
        </translation>
    </message>
    <message>
        <source>The homework could not be entered in the gradebook. Check that the disk has room and that the data folder is not read-only.</source>
        <translation>Impossible d’inscrire le devoir au carnet de notes. Vérifiez qu’il reste de la place et que le dossier de données n’est pas en lecture seule.</translation>
    </message>
    <message>
        <source>The zip could not be made. Close other programs to free some memory.</source>
        <translation>Impossible de créer le zip. Fermez d’autres programmes pour libérer de la mémoire.</translation>
    </message>
</context>
<context>
    <name>HomeworkData</name>
    <message>
        <source>Question %L1 lacks a picture or sound whose file is lost.</source>
        <translation>Il manque à la question %L1 une image ou un son dont le fichier est perdu.</translation>
    </message>
    <message>
        <source>A homework file holds at most %L1 MB, which question %L2 passes. Use fewer pictures, or shorter sounds.</source>
        <translation>Un fichier de devoir est limité à %L1 Mo, dépassés à la question %L2. Mettez moins d’images, ou des sons plus courts.</translation>
    </message>
    <message>
        <source>This homework was made by a newer Hot Seat. Install the newest version.</source>
        <translation>Ce devoir vient d’un Hot Seat plus récent. Installez la dernière version.</translation>
    </message>
    <message>
        <source>This homework file is damaged. Use the copy that you sent to the class.</source>
        <translation>Ce fichier de devoir est endommagé. Utilisez la copie envoyée à la classe.</translation>
    </message>
</context>
<context>
    <name>HomeworkTexts</name>
    <message>
        <source>Homework</source>
        <translation>Devoir</translation>
    </message>
    <message>
        <source>To play, open this file in a web browser, with JavaScript switched on.</source>
        <translation>Pour jouer, ouvrez ce fichier dans un navigateur, avec JavaScript activé.</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>Gros texte</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Lire à voix haute</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>L’échelle</translation>
    </message>
    <message>
        <source>Your first and last name</source>
        <translation>Vos prénom et nom</translation>
    </message>
    <message>
        <source>Take the hot seat</source>
        <translation>Prenez place</translation>
    </message>
    <message>
        <source>The code of your last result:</source>
        <translation>Le code de votre dernier résultat&#xa0;:</translation>
    </message>
    <message>
        <source>To hand in, send your teacher this code</source>
        <translation>Pour rendre le devoir, envoyez ce code à votre prof</translation>
    </message>
    <message>
        <source>Your result code</source>
        <translation>Votre code de résultat</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Copier le code</translation>
    </message>
    <message>
        <source>Save as a file</source>
        <translation>Enregistrer un fichier</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Look back at your answers</source>
        <translation>Revoir vos réponses</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s). Can you climb to %1?</source>
        <translation>
            <numerusform>%Ln question. Monterez-vous jusqu’à %1&#xa0;?</numerusform>
            <numerusform>%Ln questions. Monterez-vous jusqu’à %1&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>This is practice, with no clock. You can stop and go on later. Nothing leaves this device until you send your code.</source>
        <translation>C’est un entraînement, sans chrono. Vous pouvez arrêter et reprendre plus tard. Rien ne quitte cet appareil avant l’envoi de votre code.</translation>
    </message>
    <message>
        <source>This is practice, with no clock. You can stop and go on later. Your answers and score go to your course.</source>
        <translation>C’est un entraînement, sans chrono. Vous pouvez arrêter et reprendre plus tard. Vos réponses et votre score sont transmis à votre cours.</translation>
    </message>
    <message>
        <source>Type your name, so that your teacher knows whose result this is.</source>
        <translation>Saisissez votre nom, pour que votre prof sache à qui est ce résultat.</translation>
    </message>
    <message>
        <source>Choose your answer, then lock in.</source>
        <translation>Choisissez votre réponse, puis validez.</translation>
    </message>
    <message>
        <source>There is no right or wrong. Choose, then lock in.</source>
        <translation>Il n’y a ni bonne ni mauvaise réponse. Choisissez, puis validez.</translation>
    </message>
    <message>
        <source>You have answered this one.</source>
        <translation>Vous avez déjà répondu à celle-ci.</translation>
    </message>
    <message>
        <source>The question&apos;s sound</source>
        <translation>Le son de la question</translation>
    </message>
    <message>
        <source>This browser cannot play the sound. Try another one.</source>
        <translation>Ce navigateur ne peut pas lire le son. Essayez-en un autre.</translation>
    </message>
    <message>
        <source>%1 That is right: you have %2.</source>
        <extracomment>A cheer such as &quot;Bravo!&quot;, and a prize.</extracomment>
        <translation>%1 C’est juste&#xa0;: vous avez %2.</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Question suivante</translation>
    </message>
    <message>
        <source>See your result</source>
        <translation>Voir votre résultat</translation>
    </message>
    <message>
        <source>Back to your result</source>
        <translation>Retour au résultat</translation>
    </message>
    <message>
        <source>Top of the ladder, %1!</source>
        <translation>Au sommet de l’échelle, %1&#xa0;!</translation>
    </message>
    <message>
        <source>Well climbed, %1!</source>
        <translation>Belle ascension, %1&#xa0;!</translation>
    </message>
    <message>
        <source>You saw it through, %1.</source>
        <translation>Vous avez tenu jusqu’au bout, %1.</translation>
    </message>
    <message>
        <source>That is the last question done.</source>
        <translation>C’était la dernière question.</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>Bonnes réponses&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Juste</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Mauvaises</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>Non noté</translation>
    </message>
    <message>
        <source>Copied. Now paste it into a message to your teacher.</source>
        <translation>Copié. Collez-le maintenant dans un message à votre prof.</translation>
    </message>
    <message>
        <source>The code is selected. Copy it, and paste it into a message to your teacher.</source>
        <translation>Le code est sélectionné. Copiez-le et collez-le dans un message à votre prof.</translation>
    </message>
    <message>
        <source>Send your teacher the file from your downloads.</source>
        <translation>Envoyez à votre prof le fichier qui est dans vos téléchargements.</translation>
    </message>
    <message>
        <source>This browser does not keep your progress. Finish before you close it.</source>
        <translation>Ce navigateur ne garde pas votre progression. Terminez avant de le fermer.</translation>
    </message>
    <message>
        <source>Your course has not saved this. Check your connection: it is tried again at your next step.</source>
        <translation>Votre cours ne l’a pas enregistré. Vérifiez votre connexion&#xa0;: un nouvel essai aura lieu à la prochaine étape.</translation>
    </message>
    <message>
        <source>Your course has your result.</source>
        <translation>Votre cours a reçu votre résultat.</translation>
    </message>
    <message>
        <source>Your course has your result. You can close this page.</source>
        <translation>Votre cours a reçu votre résultat. Vous pouvez fermer cette page.</translation>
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
        <translation>Je suis Décibel, votre micro. Vous pensez, je cause.</translation>
    </message>
    <message>
        <source>Decibel here. I warmed the seat for you, %1.</source>
        <translation>Ici Décibel. J’ai chauffé la place, %1.</translation>
    </message>
    <message>
        <source>Testing, one, two. Good: I work. Your turn, %1.</source>
        <translation>Un, deux, un, deux. Je marche. À vous, %1.</translation>
    </message>
    <message>
        <source>I’m Decibel, your microphone. I have no favourites. Yet.</source>
        <translation>Je suis Décibel, votre micro. Impartial. Pour l’instant.</translation>
    </message>
    <message>
        <source>Decibel here. What a fine crowd, and I’ve heard a few.</source>
        <translation>Ici Décibel. Quelle belle salle, et j’en ai entendu&#xa0;!</translation>
    </message>
    <message>
        <source>Decibel speaking. Friends now, rivals in a moment.</source>
        <translation>Décibel au micro. L’amitié reprendra après le jeu.</translation>
    </message>
    <message>
        <source>Testing, one, two. Decibel is on. Are you?</source>
        <translation>Un, deux, un, deux. Décibel est branché. Et vous&#xa0;?</translation>
    </message>
    <message>
        <source>Lights down, please. This is where it gets serious.</source>
        <translation>Baissez les lumières. Ça devient sérieux.</translation>
    </message>
    <message>
        <source>The air is thin up here. Breathe slowly.</source>
        <translation>L’air est rare, là-haut. Respirez doucement.</translation>
    </message>
    <message>
        <source>If you hear a rattle, that’s my stand shaking.</source>
        <translation>Ce petit bruit&#xa0;? C’est mon pied qui tremble.</translation>
    </message>
    <message>
        <source>Quiet in the studio. That includes me.</source>
        <translation>Silence sur le plateau. Oui, même moi.</translation>
    </message>
    <message>
        <source>I keep the good questions for the end.</source>
        <translation>Je garde les bonnes questions pour le dessert.</translation>
    </message>
    <message>
        <source>One question left. I’d hold my breath if I had any.</source>
        <translation>Plus qu’une. Je retiendrais mon souffle, si j’en avais.</translation>
    </message>
    <message>
        <source>This is the one I polished my grille for.</source>
        <translation>C’est pour celle-ci que j’ai astiqué ma grille.</translation>
    </message>
    <message>
        <source>The last card in the box. Make it count.</source>
        <translation>La dernière carte du paquet. C’est le moment.</translation>
    </message>
    <message>
        <source>Everything has led to this.</source>
        <translation>Tout nous menait à cet instant.</translation>
    </message>
    <message>
        <source>The very top, %1! I think I blew a fuse.</source>
        <translation>Le sommet, %1&#xa0;! J’en ai grillé un fusible.</translation>
    </message>
    <message>
        <source>I’m a microphone, %1, and I’m speechless.</source>
        <translation>Je suis un micro, %1, et je reste sans voix.</translation>
    </message>
    <message>
        <source>All the way, %1! I’ll be telling this one for years.</source>
        <translation>Jusqu’au bout, %1&#xa0;! J’en parlerai pendant des années.</translation>
    </message>
    <message>
        <source>%1 takes the lead. Nobody panic.</source>
        <translation>%1 prend la tête. Pas de panique.</translation>
    </message>
    <message>
        <source>New name at the top: %1.</source>
        <translation>Nouveau nom en tête&#xa0;: %1.</translation>
    </message>
    <message>
        <source>And %1 slips past. I didn’t hear a thing.</source>
        <translation>Et %1 passe devant. Je n’ai rien entendu.</translation>
    </message>
    <message>
        <source>%1 is in front. How’s the view?</source>
        <translation>%1 est en tête. La vue est belle&#xa0;?</translation>
    </message>
    <message>
        <source>Stop the presses: %1 leads.</source>
        <translation>Flash spécial&#xa0;: %1 mène.</translation>
    </message>
    <message>
        <source>Only %1 knew that. Do give lessons.</source>
        <translation>Personne ne savait, sauf %1. Un autographe&#xa0;?</translation>
    </message>
    <message>
        <source>One right answer in the whole room. Take a bow, %1.</source>
        <translation>Une seule bonne réponse dans la salle. Saluez, %1.</translation>
    </message>
    <message>
        <source>%1 against the room, and %1 wins.</source>
        <translation>%1 contre la salle, et %1 l’emporte.</translation>
    </message>
    <message>
        <source>Everybody look at %1. That’s how it’s done.</source>
        <translation>Regardez bien %1. Du grand art.</translation>
    </message>
    <message>
        <source>A solo from %1! The choir may sit down.</source>
        <translation>Un solo de %1&#xa0;! La chorale peut s’asseoir.</translation>
    </message>
    <message>
        <source>%1 is back up there, as if nothing had happened.</source>
        <translation>Revoilà %1 là-haut, comme si de rien n’était.</translation>
    </message>
    <message>
        <source>What fall? %1 remembers no fall.</source>
        <translation>Quelle chute&#xa0;? %1 n’en a aucun souvenir.</translation>
    </message>
    <message>
        <source>Down, but never out. Welcome back, %1.</source>
        <translation>On tombe, on se relève. Bon retour, %1.</translation>
    </message>
    <message>
        <source>One rung short, %1. I could hear it from here.</source>
        <translation>À un échelon près, %1. Je l’entendais d’ici.</translation>
    </message>
    <message>
        <source>So close, %1, that it left fingerprints.</source>
        <translation>Si près, %1, qu’il y a vos empreintes dessus.</translation>
    </message>
    <message>
        <source>Oh, %1. One more step and I’d have sung.</source>
        <translation>Ah, %1. Un pas de plus et je chantais.</translation>
    </message>
    <message>
        <source>That money is yours now, %1. I locked the drawer.</source>
        <translation>Cet argent est à vous, %1. J’ai fermé le tiroir.</translation>
    </message>
    <message>
        <source>Solid ground, %1. Enjoy it for a second.</source>
        <translation>La terre ferme, %1. Savourez une seconde.</translation>
    </message>
    <message>
        <source>A safe haven, %1. You may breathe again.</source>
        <translation>Un palier, %1. Vous pouvez respirer.</translation>
    </message>
    <message>
        <source>Into the bank it goes, %1.</source>
        <translation>Et hop, dans la tirelire, %1.</translation>
    </message>
    <message>
        <source>Nobody can take that away, %1. Not even me.</source>
        <translation>Personne n’y touchera, %1. Pas même moi.</translation>
    </message>
    <message>
        <source>Nobody. Let’s agree that the question was rude.</source>
        <translation>Personne. Disons que la question était mal élevée.</translation>
    </message>
    <message>
        <source>Not one of you. That’s teamwork, in a way.</source>
        <translation>Personne. C’est aussi ça, l’esprit d’équipe.</translation>
    </message>
    <message>
        <source>This round goes to the question.</source>
        <translation>Un point pour la question.</translation>
    </message>
    <message>
        <source>We shall never speak of this one again.</source>
        <translation>Celle-là, on n’en reparlera jamais.</translation>
    </message>
    <message>
        <source>Well, now everybody has learnt something.</source>
        <translation>Eh bien, tout le monde a appris quelque chose.</translation>
    </message>
    <message>
        <source>That’s a long way down, %1. It took courage to go up.</source>
        <translation>Ça fait haut, %1. Il fallait du cran pour monter.</translation>
    </message>
    <message>
        <source>Ouch, %1. I felt that in my cable.</source>
        <translation>Aïe, %1. Je l’ai senti jusque dans mon câble.</translation>
    </message>
    <message>
        <source>The ladder is slippery there, %1. I keep telling them.</source>
        <translation>L’échelle glisse à cet endroit, %1. Je l’avais signalé.</translation>
    </message>
    <message>
        <source>Gravity, %1. It happens to the best.</source>
        <translation>La gravité, %1. Ça arrive aux meilleurs.</translation>
    </message>
    <message>
        <source>With seconds to spare, %1! Think of my nerves.</source>
        <translation>À quelques secondes près, %1&#xa0;! Pensez à mes nerfs.</translation>
    </message>
    <message>
        <source>The clock had its coat on, %1.</source>
        <translation>Le chrono avait déjà son manteau, %1.</translation>
    </message>
    <message>
        <source>Just in time, %1. You do like drama.</source>
        <translation>Juste à temps, %1. Quel sens du suspense&#xa0;!</translation>
    </message>
    <message>
        <source>Everybody! Who let all these experts in?</source>
        <translation>Tout le monde&#xa0;! Qui a invité ces spécialistes&#xa0;?</translation>
    </message>
    <message>
        <source>All right, all of you. I need harder questions.</source>
        <translation>Tout le monde a bon. Il me faut plus dur.</translation>
    </message>
    <message>
        <source>A full house. I’m glowing, and it’s not a fault.</source>
        <translation>Carton plein. Je rayonne, et ce n’est pas une panne.</translation>
    </message>
    <message>
        <source>Perfect harmony. Have you rehearsed?</source>
        <translation>Accord parfait. Vous avez répété&#xa0;?</translation>
    </message>
    <message>
        <source>Up you all go. Mind the ladder, it creaks.</source>
        <translation>Tout le monde monte. Doucement, l’échelle grince.</translation>
    </message>
    <message>
        <source>%2 in a row, %1. Is something burning?</source>
        <translation>%2 de suite, %1. Appelez les pompiers&#xa0;!</translation>
    </message>
    <message>
        <source>That makes %2 in a row. %1, leave some for later.</source>
        <translation>Et de %2&#xa0;! %1, gardez-en pour plus tard.</translation>
    </message>
    <message>
        <source>%2 without a miss. %1 makes it look easy.</source>
        <translation>%2 sans faute. Avec %1, ça a l’air facile.</translation>
    </message>
    <message>
        <source>%1 again! I count %2 in a row.</source>
        <translation>Encore %1&#xa0;! J’en compte %2 de suite.</translation>
    </message>
    <message>
        <source>%2 in a row for %1. I’m running out of fingers, and I had none.</source>
        <translation>%2 de suite pour %1. Il me manque des doigts. Tous.</translation>
    </message>
    <message>
        <source>There it is, %1! I never doubted you.</source>
        <translation>Et voilà, %1&#xa0;! Je n’en ai jamais douté.</translation>
    </message>
    <message>
        <source>%1 was only warming up.</source>
        <translation>Pour %1, ce n’était que l’échauffement.</translation>
    </message>
    <message>
        <source>And %1 is climbing again.</source>
        <translation>Et c’est reparti pour %1.</translation>
    </message>
    <message>
        <source>Knowing when to stop is knowledge too, %1.</source>
        <translation>Savoir s’arrêter, c’est aussi du savoir, %1.</translation>
    </message>
    <message>
        <source>A cool head, %1. The wallet says thank you.</source>
        <translation>Quel sang-froid, %1. Le porte-monnaie dit merci.</translation>
    </message>
    <message>
        <source>%1 takes the money. I’d do the same, with pockets.</source>
        <translation>L’argent va à %1. Si j’avais des poches, je ferais pareil.</translation>
    </message>
    <message>
        <source>That clock has no manners, %1.</source>
        <translation>Ce chrono n’a aucune éducation, %1.</translation>
    </message>
    <message>
        <source>Good thoughts take time, %1. The clock disagrees.</source>
        <translation>Réfléchir prend du temps, %1. Le chrono l’ignore.</translation>
    </message>
    <message>
        <source>Few get this far, %1. Wave to the rest of us.</source>
        <translation>Peu de gens vont si loin, %1. Faites-nous coucou.</translation>
    </message>
    <message>
        <source>That was a hard one, %1. I checked it twice.</source>
        <translation>Elle était dure, %1. J’ai vérifié deux fois.</translation>
    </message>
    <message>
        <source>%1, my cable doesn’t reach much higher.</source>
        <translation>%1, mon câble ne monte guère plus haut.</translation>
    </message>
    <message>
        <source>I can see the top from here, %1.</source>
        <translation>Je vois le sommet d’ici, %1.</translation>
    </message>
    <message>
        <source>Don’t look down, %1. I did, and I regret it.</source>
        <translation>Ne regardez pas en bas, %1. Je l’ai fait, je regrette.</translation>
    </message>
    <message>
        <source>Serious money, %1. I’ve straightened my tie.</source>
        <translation>Jolie somme, %1. J’ai rajusté ma cravate.</translation>
    </message>
    <message>
        <source>A lifeline well spent, %1.</source>
        <translation>Un joker bien placé, %1.</translation>
    </message>
    <message>
        <source>A little help, and %1 did the rest.</source>
        <translation>Un coup de pouce, et le reste est signé %1.</translation>
    </message>
    <message>
        <source>The room is divided. I love it when that happens.</source>
        <translation>La salle est partagée. J’adore ça.</translation>
    </message>
    <message>
        <source>Some go up, and some make other plans.</source>
        <translation>Certains montent, d’autres ont d’autres projets.</translation>
    </message>
    <message>
        <source>Smiles on one side, deep thought on the other.</source>
        <translation>Sourires d’un côté, méditation de l’autre.</translation>
    </message>
    <message>
        <source>That one shook the ladder a little.</source>
        <translation>Celle-là a un peu secoué l’échelle.</translation>
    </message>
    <message>
        <source>Loud and clear, %1.</source>
        <translation>Cinq sur cinq, %1.</translation>
    </message>
    <message>
        <source>Music to my mesh, %1.</source>
        <translation>Douce musique pour ma membrane, %1.</translation>
    </message>
    <message>
        <source>Up you go, %1.</source>
        <translation>On monte, %1.</translation>
    </message>
    <message>
        <source>I had a hint ready, %1. Never mind.</source>
        <translation>J’avais un indice tout prêt, %1. Tant pis.</translation>
    </message>
    <message>
        <source>You knew that, %1. I could hear it.</source>
        <translation>Vous le saviez, %1. Ça s’entendait.</translation>
    </message>
    <message>
        <source>Another rung. %1, the ladder likes you.</source>
        <translation>Un échelon de plus. %1, l’échelle vous adore.</translation>
    </message>
    <message>
        <source>No notes, %1.</source>
        <translation>Rien à redire, %1.</translation>
    </message>
    <message>
        <source>That’s the one, %1.</source>
        <translation>C’est bien ça, %1.</translation>
    </message>
    <message>
        <source>Neatly done, %1.</source>
        <translation>Joliment joué, %1.</translation>
    </message>
    <message>
        <source>My card agrees with you, %1.</source>
        <translation>Ma fiche est de votre avis, %1.</translation>
    </message>
    <message>
        <source>%1, you make my job easy.</source>
        <translation>%1, vous me facilitez le travail.</translation>
    </message>
    <message>
        <source>I like the sound of that, %1.</source>
        <translation>Ça sonne bien, %1.</translation>
    </message>
    <message>
        <source>Onwards and upwards, %1.</source>
        <translation>Toujours plus haut, %1.</translation>
    </message>
    <message>
        <source>That goes in my highlights, %1.</source>
        <translation>Ça ira dans mon best of, %1.</translation>
    </message>
    <message>
        <source>That one was sneaky, %1.</source>
        <translation>Elle était sournoise, celle-là, %1.</translation>
    </message>
    <message>
        <source>I’d have said the same, %1.</source>
        <translation>J’aurais dit pareil, %1.</translation>
    </message>
    <message>
        <source>A good try, %1. Now you know it for life.</source>
        <translation>Bien tenté, %1. Vous le saurez pour la vie.</translation>
    </message>
    <message>
        <source>That’s the show! I could do another. Could you?</source>
        <translation>C’est fini&#xa0;! J’en referais bien une. Pas vous&#xa0;?</translation>
    </message>
    <message>
        <source>You were a joy to listen to.</source>
        <translation>C’était un plaisir de vous écouter.</translation>
    </message>
    <message>
        <source>Same seat, same microphone, any time you like.</source>
        <translation>Même place, même micro, quand vous voulez.</translation>
    </message>
    <message>
        <source>I’ll leave the lights on, just in case.</source>
        <translation>Je laisse la lumière allumée, au cas où.</translation>
    </message>
</context>
<context>
    <name>HostDesk</name>
    <message>
        <source>No game is running</source>
        <translation>Aucune partie en cours</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>The answer is %1: %2</source>
        <translation>La réponse est %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>A poll has no right answer.</source>
        <translation>Un sondage n’a pas de bonne réponse.</translation>
    </message>
    <message>
        <source>The answer is %1</source>
        <translation>La réponse est %1</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>La classe</translation>
    </message>
    <message>
        <source>The questions and their answers are covered along with the grid.</source>
        <translation>Les questions et leurs réponses sont masquées avec la grille.</translation>
    </message>
    <message>
        <source>%L1 of %L2 have finished</source>
        <translation>Ont fini&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>That is not a whole answer to this question.</source>
        <translation>Ce n’est pas une réponse complète à cette question.</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a number. Type one such as 12, 3.5 or 3/4.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas lisible comme un nombre. Saisissez par exemple 12, 3,5 ou 3/4.</translation>
    </message>
</context>
<context>
    <name>HostWindow</name>
    <message>
        <source>Host – Hot Seat</source>
        <translation>Animation – Hot Seat</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Hands, added to the phones’ votes</source>
        <translation>Mains levées, ajoutées aux votes des téléphones</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>More &amp;time</source>
        <translation>Plus de &amp;temps</translation>
    </message>
    <message>
        <source>Replace &amp;question</source>
        <translation>Changer de &amp;question</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Teams and pupils</source>
        <translation>Équipes et élèves</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renommer…</translation>
    </message>
    <message>
        <source>Re&amp;move…</source>
        <translation>R&amp;etirer…</translation>
    </message>
    <message>
        <source>&amp;New phone</source>
        <translation>&amp;Nouveau téléphone</translation>
    </message>
    <message>
        <source>Lets another phone join under this name, with its score</source>
        <translation>Permet à un autre téléphone de reprendre ce nom et son score</translation>
    </message>
    <message>
        <source>&amp;Lock the room</source>
        <translation>&amp;Verrouiller la salle</translation>
    </message>
    <message>
        <source>Pee&amp;k at the answer</source>
        <translation>Voir la réponse &amp;ici seulement</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Entrée</translation>
    </message>
    <message>
        <source>The question counts for nobody (X)</source>
        <translation>La question ne compte pour personne (X)</translation>
    </message>
    <message>
        <source>Also &amp;accept</source>
        <translation>&amp;Accepter aussi</translation>
    </message>
    <message>
        <source>Mer&amp;ge…</source>
        <translation>&amp;Fusionner…</translation>
    </message>
    <message>
        <source>For a pupil who has come back under another name</source>
        <translation>Pour un élève revenu sous un autre nom</translation>
    </message>
    <message>
        <source>Typed answers</source>
        <translation>Réponses saisies</translation>
    </message>
    <message>
        <source>The class can see this screen, so they are listed after the reveal.</source>
        <translation>La classe voit cet écran&#xa0;; elles s’afficheront donc après la révélation.</translation>
    </message>
    <message>
        <source>Tick an answer to accept it</source>
        <translation>Cochez une réponse pour l’accepter</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Marks another answer as right too, and scores again</source>
        <translation>Compte aussi une autre réponse comme bonne et recalcule les scores</translation>
    </message>
    <message>
        <source>For the &amp;class</source>
        <translation>Pour la &amp;classe</translation>
    </message>
    <message>
        <source>Enters this as the answer of a class that answers aloud</source>
        <translation>Saisit ceci comme réponse d’une classe qui répond à voix haute</translation>
    </message>
    <message>
        <source>Close when all have ans&amp;wered</source>
        <translation>Clore quand tous &amp;ont répondu</translation>
    </message>
    <message>
        <source>A question closes by itself once everyone who is present has answered</source>
        <translation>La question se clôt dès que tous les présents ont répondu</translation>
    </message>
    <message>
        <source>Pr&amp;ogress</source>
        <translation>Pro&amp;gression</translation>
    </message>
    <message>
        <source>Pupils against questions</source>
        <translation>Élèves et questions</translation>
    </message>
    <message>
        <source>Tick: right. Cross: wrong. Pen: working on it. Clock: out of time. Choose a column to see its question, and to strike it or accept another answer.</source>
        <translation>Coche&#xa0;: juste. Croix&#xa0;: faux. Stylo&#xa0;: en cours. Horloge&#xa0;: temps écoulé. Choisissez une colonne pour voir sa question, la neutraliser ou accepter une autre réponse.</translation>
    </message>
    <message>
        <source>P&amp;upils</source>
        <translation>É&amp;lèves</translation>
    </message>
    <message>
        <source>Add this guest to the class</source>
        <translation>Ajouter cet invité à la classe</translation>
    </message>
    <message>
        <source>Puts this guest on the class’s list, with today’s results</source>
        <translation>Inscrit cet invité sur la liste de la classe, avec ses résultats du jour</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>A question bank in any format that Hot Seat reads.</source>
        <translation>Une banque de questions dans tout format lu par Hot Seat.</translation>
    </message>
    <message>
        <source>For a file that was imported before and edited since: update, skip or add the questions that differ.</source>
        <translation>Pour un fichier déjà importé puis modifié&#xa0;: mettre à jour (update), ignorer (skip) ou ajouter (add) les questions qui diffèrent.</translation>
    </message>
    <message>
        <source>This file is already in the library, as &quot;%1&quot;.</source>
        <translation>Ce fichier est déjà dans la bibliothèque, sous le titre «&#xa0;%1&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>This file was imported before, as &quot;%1&quot;, and differs from it in %n question(s). Say what to do with --changed update, --changed skip or --changed add.</source>
        <translation>
            <numerusform>Ce fichier a déjà été importé sous le titre «&#xa0;%1&#xa0;», et %n question diffère. Précisez quoi faire avec --changed update, --changed skip ou --changed add.</numerusform>
            <numerusform>Ce fichier a déjà été importé sous le titre «&#xa0;%1&#xa0;», et %n questions diffèrent. Précisez quoi faire avec --changed update, --changed skip ou --changed add.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot;: added: %2, updated: %3.</source>
        <translation>«&#xa0;%1&#xa0;»&#xa0;: ajouts&#xa0;: %2, mises à jour&#xa0;: %3.</translation>
    </message>
    <message>
        <source>--changed takes update, skip or add.</source>
        <translation>--changed attend update, skip ou add.</translation>
    </message>
    <message>
        <source>Add a file to the library as a bank.</source>
        <translation>Ajouter un fichier à la bibliothèque en tant que banque.</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>&amp;Encodage&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Separator:</source>
        <translation>&amp;Séparateur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Answer key:</source>
        <translation>&amp;Corrigé&#xa0;:</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>&amp;Header row</source>
        <translation>&amp;Ligne d’en-tête</translation>
    </message>
    <message>
        <source>The file’s columns</source>
        <translation>Colonnes du fichier</translation>
    </message>
    <message>
        <source>The questions that will come in</source>
        <translation>Questions à importer</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>&amp;Into:</source>
        <translation>&amp;Destination&#xa0;:</translation>
    </message>
    <message>
        <source>Title of the new bank</source>
        <translation>Titre de la nouvelle banque</translation>
    </message>
    <message>
        <source>&amp;Read as:</source>
        <translation>Lire co&amp;mme&#xa0;:</translation>
    </message>
    <message>
        <source>As&amp;k:</source>
        <translation>&amp;Poser&#xa0;:</translation>
    </message>
    <message>
        <source>A&amp;dd the answers…</source>
        <translation>&amp;Ajouter les réponses…</translation>
    </message>
</context>
<context>
    <name>IndexFile</name>
    <message>
        <source>%1 could not be deleted, and may still hold pupils&apos; names. Check that the folder is not read-only.</source>
        <translation>%1 n’a pas pu être supprimé et peut encore contenir des noms d’élèves. Vérifiez que le dossier n’est pas en lecture seule.</translation>
    </message>
</context>
<context>
    <name>InterruptedGame</name>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln élève</numerusform>
            <numerusform>%Ln élèves</numerusform>
        </translation>
    </message>
    <message>
        <source>A game that cannot be read</source>
        <translation>Une partie illisible</translation>
    </message>
    <message>
        <source>Open on the computer %1</source>
        <translation>Ouverte sur l’ordinateur %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished</source>
        <translation>
            <numerusform>%Ln a fini</numerusform>
            <numerusform>%Ln ont fini</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>InterruptedPage</name>
    <message>
        <source>Unfinished games</source>
        <translation>Parties inachevées</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Abandonner…</translation>
    </message>
    <message>
        <source>Resume the game</source>
        <translation>Reprendre la partie</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>No QR code could be made (%1). Let the class type the address and the code.</source>
        <translation>Impossible de créer le code QR (%1). Demandez à la classe de saisir l’adresse et le code.</translation>
    </message>
</context>
<context>
    <name>ItemReader</name>
    <message>
        <source>&quot;%1&quot; has more than %2 answers. It was left out.</source>
        <translation>«&#xa0;%1&#xa0;» compte plus de %2 réponses. Cette question a été ignorée.</translation>
    </message>
    <message>
        <source>question %1 gives part of the marks for some answers. Here they count as wrong.</source>
        <translation>la question %1 accorde une partie des points à certaines réponses. Ici, elles comptent comme fausses.</translation>
    </message>
    <message>
        <source>question %1 takes one option, but gives full marks for more than one. Choose one of them, or let it ask for several.</source>
        <translation>la question %1 attend une seule option, mais accorde tous les points à plusieurs. Choisissez-en une, ou faites-en demander plusieurs.</translation>
    </message>
    <message>
        <source>question %1 takes one option, but shares its marks among several. Here all of these must be chosen.</source>
        <translation>la question %1 attend une seule option, mais répartit ses points entre plusieurs. Ici, il faut toutes les choisir.</translation>
    </message>
    <message>
        <source>question %1 has an answer in which * stands for any text. Here only the answer as shown is right, so add other wordings.</source>
        <translation>la question %1 a une réponse où * remplace n’importe quel texte. Ici, seule la réponse affichée est bonne&#xa0;; ajoutez d’autres formulations.</translation>
    </message>
    <message>
        <source>question %1 tells capital letters from small ones. Here both are accepted.</source>
        <translation>la question %1 distingue majuscules et minuscules. Ici, les deux sont acceptées.</translation>
    </message>
    <message>
        <source>question %1 accepts several numbers. Here only one of them is right.</source>
        <translation>la question %1 accepte plusieurs nombres. Ici, un seul est bon.</translation>
    </message>
    <message>
        <source>question %1 accepts several units. Here the answer must be in the first.</source>
        <translation>la question %1 accepte plusieurs unités. Ici, la réponse doit être dans la première.</translation>
    </message>
</context>
<context>
    <name>JsonBank</name>
    <message>
        <source>This bank was saved by a newer Hot Seat (format version %1; this one reads version %2). Update Hot Seat to open it.</source>
        <translation>Cette banque provient d’un Hot Seat plus récent (format version %1&#xa0;; celui-ci lit la version %2). Mettez Hot Seat à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>The bank has no &quot;questions&quot; list. Add one, or export the bank again.</source>
        <translation>La banque n’a pas de liste «&#xa0;questions&#xa0;». Ajoutez-en une ou exportez à nouveau la banque.</translation>
    </message>
    <message>
        <source>entry %1 of the list is not a question. It was left out.</source>
        <translation>l’élément %1 de la liste n’est pas une question. Il a été ignoré.</translation>
    </message>
    <message>
        <source>Hot Seat bank</source>
        <translation>Banque Hot Seat</translation>
    </message>
</context>
<context>
    <name>JsonDocument</name>
    <message>
        <source>The JSON is damaged (%1). Look for a missing or extra comma, quote or bracket at or just before this place.</source>
        <translation>Le JSON est endommagé (%1). Cherchez une virgule, un guillemet, un crochet ou une accolade en trop ou en moins, à cet endroit ou juste avant.</translation>
    </message>
</context>
<context>
    <name>KeyDialog</name>
    <message>
        <source>The draft. Type the letter of its right option.</source>
        <translation>Le brouillon. Tapez la lettre de sa bonne option.</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Retour</translation>
    </message>
    <message>
        <source>&amp;Skip</source>
        <translation>&amp;Passer</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Add the missing answers</source>
        <translation>Ajouter les réponses manquantes</translation>
    </message>
    <message>
        <source>Type the right option’s letter, or click it. Hold Shift to mark several. Space skips, Backspace goes back, and Delete takes the answer away.</source>
        <translation>Tapez la lettre du bon choix, ou cliquez dessus. Maintenez Maj pour en cocher plusieurs. Espace passe, Retour arrière revient et Suppr retire la réponse.</translation>
    </message>
</context>
<context>
    <name>KeyMatching</name>
    <message>
        <source>question %1 has the number of an earlier one, and the key has one answer for both. Check it.</source>
        <translation>la question %1 porte le numéro d’une précédente, et le corrigé n’a qu’une réponse pour les deux. Vérifiez-la.</translation>
    </message>
</context>
<context>
    <name>LaunchOptions</name>
    <message>
        <source>A quiz show for families and classrooms.</source>
        <translation>Un jeu de questions pour la famille et la classe.</translation>
    </message>
    <message>
        <source>Play this file without importing it.</source>
        <translation>Jouer avec ce fichier sans l’importer.</translation>
    </message>
    <message>
        <source>Once for each player; skips the menu.</source>
        <translation>Une fois par joueur&#xa0;; passe le menu.</translation>
    </message>
    <message>
        <source>The file’s encoding when it is not UTF-8, such as windows-1252.</source>
        <translation>L’encodage du fichier s’il n’est pas en UTF-8, par exemple windows-1252.</translation>
    </message>
    <message>
        <source>Deal the questions in file order.</source>
        <translation>Poser les questions dans l’ordre du fichier.</translation>
    </message>
    <message>
        <source>Keep the options in file order.</source>
        <translation>Garder les options dans l’ordre du fichier.</translation>
    </message>
    <message>
        <source>Get the same draw, shuffle and 50:50 again.</source>
        <translation>Retrouver le même tirage, le même mélange et le même 50:50.</translation>
    </message>
    <message>
        <source>The length of the suspense: show, brisk or instant.</source>
        <translation>La durée du suspense&#xa0;: show, brisk ou instant.</translation>
    </message>
    <message>
        <source>Another MediaWiki’s api.php for Ask the audience.</source>
        <translation>L’api.php d’un autre MediaWiki pour l’Avis du public.</translation>
    </message>
    <message>
        <source>Let phones join at this address.</source>
        <translation>Accepter les téléphones à cette adresse.</translation>
    </message>
    <message>
        <source>Keep all stored data in this folder.</source>
        <translation>Conserver toutes les données dans ce dossier.</translation>
    </message>
    <message>
        <source>Never use the internet.</source>
        <translation>Ne jamais utiliser Internet.</translation>
    </message>
    <message>
        <source>Fill the screen.</source>
        <translation>Afficher en plein écran.</translation>
    </message>
    <message>
        <source>Play no sound.</source>
        <translation>Couper le son.</translation>
    </message>
    <message>
        <source>The language of the interface, such as en.</source>
        <translation>La langue de l’interface, par exemple fr.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Afficher cette aide.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Afficher la version.</translation>
    </message>
    <message>
        <source>A file of questions to open.</source>
        <translation>Un fichier de questions à ouvrir.</translation>
    </message>
    <message>
        <source>--lookup-url takes an address that starts with http:// or https://.</source>
        <translation>--lookup-url attend une adresse commençant par http:// ou https://.</translation>
    </message>
    <message>
        <source>--classroom takes an address and a port, such as 192.168.1.20:8642.</source>
        <translation>--classroom attend une adresse et un port, par exemple 192.168.1.20:8642.</translation>
    </message>
    <message>
        <source>--pace takes show, brisk or instant.</source>
        <translation>--pace attend show, brisk ou instant.</translation>
    </message>
    <message>
        <source>--seed takes a whole number.</source>
        <translation>--seed attend un nombre entier.</translation>
    </message>
    <message>
        <source>--player takes a name of 1 to %1 characters.</source>
        <translation>--player attend un nom de 1 à %1 caractères.</translation>
    </message>
    <message>
        <source>At most %1 players can take part.</source>
        <translation>Une partie compte au plus %1 joueurs.</translation>
    </message>
    <message>
        <source>Name one file of questions at a time.</source>
        <translation>Indiquez un seul fichier de questions à la fois.</translation>
    </message>
    <message>
        <source>Go on with the game that was interrupted last.</source>
        <translation>Reprendre la dernière partie interrompue.</translation>
    </message>
    <message>
        <source>Use this join code, not a random one.</source>
        <translation>Utiliser ce code de participation plutôt qu’un code aléatoire.</translation>
    </message>
    <message>
        <source>--play needs --classroom, with the address at which phones join.</source>
        <translation>--play nécessite --classroom, avec l’adresse à laquelle les téléphones se connectent.</translation>
    </message>
    <message>
        <source>--join-code takes six digits.</source>
        <translation>--join-code attend six chiffres.</translation>
    </message>
    <message>
        <source>Deal every kind of question, whatever the rules say.</source>
        <translation>Poser tous les types de questions, quelles que soient les règles.</translation>
    </message>
    <message>
        <source>classic (the default), marathon, sprint, party, or a rule-set file.</source>
        <translation>classic (par défaut), marathon, sprint, party ou un fichier de règles.</translation>
    </message>
    <message>
        <source>Open the lobby for this game: party or along, or with --classroom everyone or own-pace.</source>
        <translation>Ouvrir la salle d’attente de ce jeu&#xa0;: party ou along, ou avec --classroom, everyone ou own-pace.</translation>
    </message>
    <message>
        <source>--play takes party, along, everyone or own-pace.</source>
        <translation>--play accepte party, along, everyone ou own-pace.</translation>
    </message>
</context>
<context>
    <name>LessonRow</name>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bilan</translation>
    </message>
</context>
<context>
    <name>LevelAdvice</name>
    <message>
        <source>No. %1: %L2 of %L3 were right, so level %L4</source>
        <translation>Nº&#xa0;%1&#xa0;: réussite de %L2 sur %L3, donc niveau %L4</translation>
    </message>
    <message>
        <source>Nothing to suggest. A question needs %L1 answers from lessons on this bank.</source>
        <translation>Rien à suggérer. Il faut %L1 réponses par question, issues de séances avec cette banque.</translation>
    </message>
    <message numerus="yes">
        <source>Your classes’ results suggest another level for %Ln question(s).</source>
        <translation>
            <numerusform>Les résultats de vos classes suggèrent un autre niveau pour %Ln question.</numerusform>
            <numerusform>Les résultats de vos classes suggèrent un autre niveau pour %Ln questions.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LifelineWriter</name>
    <message>
        <source>The audience is split.</source>
        <translation>Le public est partagé.</translation>
    </message>
    <message>
        <source>Most votes go to %1.</source>
        <translation>La réponse %1 arrive en tête.</translation>
    </message>
    <message>
        <source>Simulated audience</source>
        <translation>Public simulé</translation>
    </message>
    <message>
        <source>The audience can be wrong.</source>
        <translation>Le public peut se tromper.</translation>
    </message>
    <message>
        <source>The class says</source>
        <translation>Selon la classe</translation>
    </message>
    <message>
        <source>The web says</source>
        <translation>Selon le web</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Ask the audience</source>
        <translation>Avis du public</translation>
    </message>
    <message>
        <source>The audience is voting…</source>
        <translation>Le public vote…</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>Call or ask anyone you like. Your own clock stands still.</source>
        <translation>Appelez ou consultez qui vous voulez. Votre chrono est arrêté.</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1 (simulation)</translation>
    </message>
    <message>
        <source>Ring, ring…</source>
        <translation>Dring, dring…</translation>
    </message>
    <message>
        <source>The room says</source>
        <translation>La salle dit</translation>
    </message>
</context>
<context>
    <name>LobbyPage</name>
    <message>
        <source>Classroom</source>
        <translation>En classe</translation>
    </message>
    <message>
        <source>Host’s window</source>
        <translation>Fenêtre d’animation</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Bilans</translation>
    </message>
    <message>
        <source>End the lesson</source>
        <translation>Terminer la séance</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Hot seat</source>
        <translation>Sur la sellette</translation>
    </message>
    <message>
        <source>One player answers, and the class is the audience</source>
        <translation>Une personne répond, la classe est le public</translation>
    </message>
    <message>
        <source>Fastest finger</source>
        <translation>Manche éclair</translation>
    </message>
    <message>
        <source>The first right answer takes the hot seat</source>
        <translation>La première bonne réponse mène sur la sellette</translation>
    </message>
    <message>
        <source>Everyone plays</source>
        <translation>Tout le monde joue</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Parties inachevées</translation>
    </message>
    <message>
        <source>Class and teams…</source>
        <translation>Classe et équipes…</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Quiz</translation>
    </message>
    <message>
        <source>Own pace</source>
        <translation>À son rythme</translation>
    </message>
    <message>
        <source>Each phone goes through the questions alone</source>
        <translation>Chaque téléphone parcourt seul les questions</translation>
    </message>
</context>
<context>
    <name>LogScrubber</name>
    <message>
        <source>Deleted pupil</source>
        <translation>Élève supprimé</translation>
    </message>
</context>
<context>
    <name>LogWriter</name>
    <message>
        <source>The disk does not answer. Check the drive or network that holds the data folder.</source>
        <translation>Le disque ne répond pas. Vérifiez le lecteur ou le réseau où se trouve le dossier de données.</translation>
    </message>
    <message>
        <source>This game is not being saved in %1. Check that the disk has room and can be written to; Hot Seat keeps trying.</source>
        <translation>Cette partie ne s’enregistre pas dans %1. Vérifiez que le disque a de la place et qu’il est accessible en écriture&#xa0;; Hot Seat continue d’essayer.</translation>
    </message>
    <message>
        <source>%1 could not be moved or deleted. Check that its folder is not read-only.</source>
        <translation>Impossible de déplacer ou de supprimer %1. Vérifiez que son dossier n’est pas en lecture seule.</translation>
    </message>
</context>
<context>
    <name>Losses</name>
    <message numerus="yes">
        <source>%n draft(s) will be left out.</source>
        <translation>
            <numerusform>%n brouillon sera omis.</numerusform>
            <numerusform>%n brouillons seront omis.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) of other kinds than one right answer will be left out.</source>
        <translation>
            <numerusform>%n question d’un autre type que «&#xa0;Une bonne réponse&#xa0;» sera omise.</numerusform>
            <numerusform>%n questions d’un autre type que «&#xa0;Une bonne réponse&#xa0;» seront omises.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) with an option that is only a picture will be left out.</source>
        <translation>
            <numerusform>%n question dont une option n’est qu’une image sera omise.</numerusform>
            <numerusform>%n questions dont une option n’est qu’une image seront omises.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) with only a picture on the right of a pair will be left out. Pictures on the left can be written.</source>
        <translation>
            <numerusform>%n question n’ayant qu’une image à droite d’une paire sera omise. Les images à gauche peuvent être écrites.</numerusform>
            <numerusform>%n questions n’ayant qu’une image à droite d’une paire seront omises. Les images à gauche peuvent être écrites.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) will be left out.</source>
        <translation>
            <numerusform>%n image sera omise.</numerusform>
            <numerusform>%n images seront omises.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sound(s) will be left out.</source>
        <translation>
            <numerusform>%n son sera omis.</numerusform>
            <numerusform>%n sons seront omis.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The emphasis in %n question(s), such as bold or underlined words, will be left out.</source>
        <translation>
            <numerusform>La mise en forme de %n question, comme les mots en gras ou soulignés, sera omise.</numerusform>
            <numerusform>La mise en forme de %n questions, comme les mots en gras ou soulignés, sera omise.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Emphasis and pictures on the right of the pairs of %n question(s) will be left out.</source>
        <translation>
            <numerusform>La mise en forme et les images à droite des paires de %n question seront omises.</numerusform>
            <numerusform>La mise en forme et les images à droite des paires de %n questions seront omises.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Plain text that looks like LaTeX in %n question(s) will be read back as maths.</source>
        <translation>
            <numerusform>Le texte qui ressemble à du LaTeX dans %n question sera relu comme une formule.</numerusform>
            <numerusform>Le texte qui ressemble à du LaTeX dans %n questions sera relu comme une formule.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The level of %n question(s) will be left out.</source>
        <translation>
            <numerusform>Le niveau de %n question sera omis.</numerusform>
            <numerusform>Le niveau de %n questions sera omis.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The category of %n question(s) will be left out.</source>
        <translation>
            <numerusform>La catégorie de %n question sera omise.</numerusform>
            <numerusform>La catégorie de %n questions sera omise.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n explanation(s) will be left out.</source>
        <translation>
            <numerusform>%n explication sera omise.</numerusform>
            <numerusform>%n explications seront omises.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The explanation of %n question(s) to put in order will be left out.</source>
        <translation>
            <numerusform>L’explication de %n question de mise en ordre sera omise.</numerusform>
            <numerusform>L’explication de %n questions de mise en ordre sera omise.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The time of %n question(s) will be left out.</source>
        <translation>
            <numerusform>La durée de %n question sera omise.</numerusform>
            <numerusform>La durée de %n questions sera omise.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;Do not shuffle&quot; will be left out of %n question(s).</source>
        <translation>
            <numerusform>«&#xa0;Ne pas mélanger&#xa0;» sera omis pour %n question.</numerusform>
            <numerusform>«&#xa0;Ne pas mélanger&#xa0;» sera omis pour %n questions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Accents will count in the answers to %n question(s).</source>
        <translation>
            <numerusform>Les accents compteront dans les réponses à %n question.</numerusform>
            <numerusform>Les accents compteront dans les réponses à %n questions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line breaks in %n question(s) will become spaces.</source>
        <translation>
            <numerusform>Les sauts de ligne de %n question deviendront des espaces.</numerusform>
            <numerusform>Les sauts de ligne de %n questions deviendront des espaces.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Usage: hotseat-cli COMMAND [options]

Commands:
</source>
        <translation>Utilisation&#xa0;: hotseat-cli COMMANDE [options]

Commandes&#xa0;:
</translation>
    </message>
    <message>
        <source>
&quot;hotseat-cli COMMAND --help&quot; lists a command&apos;s options; --version gives the version.</source>
        <translation>
«&#xa0;hotseat-cli COMMANDE --help&#xa0;» liste les options d’une commande&#xa0;; --version donne la version.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Afficher cette aide.</translation>
    </message>
    <message>
        <source>See &quot;hotseat-cli %1 --help&quot;.</source>
        <translation>Voir «&#xa0;hotseat-cli %1 --help&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n argument(s).</source>
        <translation>
            <numerusform>%1 attend %n argument.</numerusform>
            <numerusform>%1 attend %n arguments.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name a command.</source>
        <translation>Indiquez une commande.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a command.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une commande.</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes at least %n argument(s).</source>
        <translation>
            <numerusform>%1 attend au moins %n argument.</numerusform>
            <numerusform>%1 attend au moins %n arguments.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MathJax</name>
    <message>
        <source>The formula has more than %1 characters. Split it up.</source>
        <translation>La formule compte plus de %1 caractères. Divisez-la.</translation>
    </message>
    <message>
        <source>Formulas cannot be shown, because MathJax did not start.</source>
        <translation>Impossible d’afficher les formules, car MathJax n’a pas démarré.</translation>
    </message>
    <message>
        <source>The formula takes too long to set. Make it simpler, or split it up.</source>
        <translation>La formule est trop longue à composer. Simplifiez-la ou divisez-la.</translation>
    </message>
    <message>
        <source>%1 is not a known command. Check its spelling.</source>
        <translation>%1 n’est pas une commande connue. Vérifiez son orthographe.</translation>
    </message>
    <message>
        <source>A { is never closed. Add a }.</source>
        <translation>Une { n’est jamais fermée. Ajoutez une }.</translation>
    </message>
    <message>
        <source>The braces do not match. Each { needs one }.</source>
        <translation>Les accolades ne correspondent pas. Chaque { demande une }.</translation>
    </message>
    <message>
        <source>Something is missing after %1. Put each of its parts between { and }.</source>
        <translation>Il manque quelque chose après %1. Placez chacune de ses parties entre { et }.</translation>
    </message>
    <message>
        <source>Something is missing after ^ or _. Put it between { and }.</source>
        <translation>Il manque quelque chose après ^ ou _. Placez-le entre { et }.</translation>
    </message>
    <message>
        <source>There are two powers or indices in a row. Group them with braces, as in {x^2}^3.</source>
        <translation>Deux exposants ou indices se suivent. Groupez-les avec des accolades, comme dans {x^2}^3.</translation>
    </message>
    <message>
        <source>Each \left needs one \right. Write \right. where no bracket should show.</source>
        <translation>Chaque \left demande un \right. Écrivez \right. là où aucune parenthèse ne doit apparaître.</translation>
    </message>
    <message>
        <source>%1 must be followed by a bracket, such as ( or \{.</source>
        <translation>%1 doit être suivi d’un délimiteur, comme ( ou \{.</translation>
    </message>
    <message>
        <source>\begin{%1} is not known. Check its spelling.</source>
        <translation>\begin{%1} est inconnu. Vérifiez son orthographe.</translation>
    </message>
    <message>
        <source>\begin{%1} needs an \end{%1}.</source>
        <translation>\begin{%1} demande un \end{%1}.</translation>
    </message>
    <message>
        <source>%1 belongs in a table or matrix. For the sign &amp; itself, write \&amp;.</source>
        <translation>%1 s’emploie dans un tableau ou une matrice. Pour le signe &amp; lui-même, écrivez \&amp;.</translation>
    </message>
    <message>
        <source>For the sign #, write \#.</source>
        <translation>Pour le signe #, écrivez \#.</translation>
    </message>
    <message>
        <source>A command keeps expanding. Check that it is not defined by itself.</source>
        <translation>Une commande se développe sans fin. Vérifiez qu’elle n’est pas définie par elle-même.</translation>
    </message>
    <message>
        <source>The formula cannot be read. Check its LaTeX.</source>
        <translation>La formule est illisible. Vérifiez son LaTeX.</translation>
    </message>
    <message>
        <source>The formula cannot be read. MathJax says: %1</source>
        <translation>La formule est illisible. MathJax indique&#xa0;: %1</translation>
    </message>
    <message>
        <source>The formula is too large or too deeply nested. Make it simpler, or split it up.</source>
        <translation>La formule est trop grande ou trop imbriquée. Simplifiez-la ou divisez-la.</translation>
    </message>
</context>
<context>
    <name>MediaStore</name>
    <message>
        <source>A picture or sound of question %1 is missing from the data folder, and is left out. Add it again under Manage Questions.</source>
        <translation>Une image ou un son de la question %1 manque dans le dossier de données et est ignoré. Ajoutez-le de nouveau dans Gérer les questions.</translation>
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
        <translation>Jusqu’où irez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Resume the game</source>
        <translation>Reprendre la partie</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Hall of Fame</source>
        <translation>Palmarès</translation>
    </message>
    <message>
        <source>Manage Questions</source>
        <translation>Gérer les questions</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>F1 lists the keys  ·  F11 fills the screen</source>
        <translation>F1&#xa0;: touches  ·  F11&#xa0;: plein écran</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>En classe</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Parties inachevées</translation>
    </message>
</context>
<context>
    <name>MoodleText</name>
    <message>
        <source>Some texts are in several languages. Only &quot;%1&quot; was kept of them.</source>
        <translation>Certains textes sont en plusieurs langues. Seule la langue «&#xa0;%1&#xa0;» a été conservée.</translation>
    </message>
</context>
<context>
    <name>MoodleXml</name>
    <message>
        <source>the XML of the question that starts on line %1 is damaged (%2), so it was left out. Mend it, or export the bank again.</source>
        <translation>le XML de la question qui commence à la ligne %1 est endommagé (%2)&#xa0;; elle a été ignorée. Corrigez-le ou exportez à nouveau la banque.</translation>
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
        <translation>Nouvelle classe</translation>
    </message>
    <message>
        <source>&amp;Name of the class:</source>
        <translation>&amp;Nom de la classe&#xa0;:</translation>
    </message>
    <message>
        <source>Such as 7B</source>
        <translation>Par exemple 5e B</translation>
    </message>
    <message>
        <source>&amp;Import a file…</source>
        <translation>&amp;Importer un fichier…</translation>
    </message>
    <message>
        <source>Excel, OpenDocument, CSV or text</source>
        <translation>Excel, OpenDocument, CSV ou texte</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Encodage</translation>
    </message>
    <message>
        <source>Choose the encoding in which the names look right.</source>
        <translation>Choisissez l’encodage qui affiche bien les noms.</translation>
    </message>
    <message>
        <source>&amp;Paste or type the names:</source>
        <translation>&amp;Collez ou saisissez les noms&#xa0;:</translation>
    </message>
    <message>
        <source>One on each line, or the columns of a spreadsheet.</source>
        <translation>Un par ligne, ou les colonnes d’un tableur.</translation>
    </message>
    <message>
        <source>The pupils who will be added</source>
        <translation>Les élèves qui seront ajoutés</translation>
    </message>
    <message>
        <source>What was left out or changed</source>
        <translation>Ce qui a été omis ou modifié</translation>
    </message>
</context>
<context>
    <name>NewGamePage</name>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Own rules…</source>
        <translation>Règles perso…</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
    <message>
        <source>Play a file…</source>
        <translation>Utiliser un fichier…</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Chrono</translation>
    </message>
    <message>
        <source>Shuffle the options</source>
        <translation>Mélanger les options</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Several answers, order, match, typed answers, numbers and polls</source>
        <translation>Réponses multiples, ordre, associations, réponses saisies, nombres et sondages</translation>
    </message>
    <message>
        <source>Phones and gamepads</source>
        <translation>Téléphones et manettes</translation>
    </message>
    <message>
        <source>Everybody answers from their seat, and plays along on the others’ turns</source>
        <translation>Chacun répond de sa place et joue aussi pendant le tour des autres</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Téléphones</translation>
    </message>
    <message>
        <source>Scan one QR code. There is nothing to install.</source>
        <translation>Un code QR à scanner. Rien à installer.</translation>
    </message>
    <message>
        <source>Gamepads</source>
        <translation>Manettes</translation>
    </message>
    <message>
        <source>Plug one in and press a button.</source>
        <translation>Branchez, appuyez sur un bouton.</translation>
    </message>
    <message>
        <source>One keyboard</source>
        <translation>Un clavier</translation>
    </message>
    <message>
        <source>Share it, with a few keys each.</source>
        <translation>Quelques touches pour chacun.</translation>
    </message>
</context>
<context>
    <name>Nicknames</name>
    <message>
        <source>Brave,Sunny,Swift,Jolly,Cosmic,Golden,Lucky,Mighty,Nimble,Merry,Bold,Calm,Daring,Eager,Friendly,Gentle,Happy,Keen,Lively,Noble,Polar,Rapid,Silver,Steady,Starry,Witty,Zippy</source>
        <extracomment>Kind words for nicknames, with commas between. Choose your own, which fit all the animals.</extracomment>
        <translation>brave,solaire,rapide,joyeux,cosmique,doré,chanceux,puissant,agile,jovial,hardi,calme,audacieux,vaillant,amical,gentil,heureux,curieux,vif,noble,polaire,argenté,tenace,étoilé,malin,sage,génial</translation>
    </message>
    <message>
        <source>Otter,Falcon,Panda,Lynx,Dolphin,Koala,Tiger,Puffin,Gecko,Heron,Badger,Zebra,Robin,Lemur,Eagle,Penguin,Jaguar,Owl,Gazelle,Dragon,Fox,Toucan,Lion,Raven,Alpaca,Kiwi,Meerkat,Wolf</source>
        <extracomment>Animals for nicknames, with commas between. Choose ones of one gender, and none that is an insult.</extracomment>
        <translation>Faucon,Panda,Lynx,Dauphin,Koala,Tigre,Macareux,Gecko,Héron,Castor,Zèbre,Hérisson,Aigle,Jaguar,Hibou,Dragon,Renard,Toucan,Lion,Alpaga,Kiwi,Suricate,Loup,Colibri,Guépard,Puma,Écureuil,Phénix</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A nickname: %1 is the kind word and %2 the animal.</extracomment>
        <translation>%2 %1</translation>
    </message>
</context>
<context>
    <name>Ods</name>
    <message>
        <source>A picture in sheet %1 is anchored to the page, not to a question&apos;s cell. It was left out.</source>
        <translation>Une image de la feuille %1 est ancrée à la page, et non à la cellule d’une question. Elle a été ignorée.</translation>
    </message>
    <message>
        <source>The text &quot;%1&quot; in sheet %2 is in a shape, not in a cell. It was left out.</source>
        <translation>Le texte «&#xa0;%1&#xa0;» de la feuille %2 est dans une forme, pas dans une cellule. Il a été ignoré.</translation>
    </message>
</context>
<context>
    <name>OptionRow</name>
    <message>
        <source>Term</source>
        <translation>Terme</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Move up (Alt+Up)</source>
        <translation>Monter (Alt+↑)</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Move down (Alt+Down)</source>
        <translation>Descendre (Alt+↓)</translation>
    </message>
    <message>
        <source>Add a picture, move or remove</source>
        <translation>Ajouter une image, déplacer ou retirer</translation>
    </message>
    <message>
        <source>Picture for the &amp;term…</source>
        <translation>Image pour le &amp;terme…</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>&amp;Monter</translation>
    </message>
    <message>
        <source>Move &amp;down</source>
        <translation>&amp;Descendre</translation>
    </message>
    <message>
        <source>&amp;Remove this row</source>
        <translation>&amp;Retirer cette ligne</translation>
    </message>
</context>
<context>
    <name>OwnPaceSceneWriter</name>
    <message>
        <source>Get ready!</source>
        <translation>Préparez-vous&#xa0;!</translation>
    </message>
    <message>
        <source>Take your time: speed earns nothing.</source>
        <translation>Prenez votre temps&#xa0;: la vitesse ne rapporte rien.</translation>
    </message>
    <message>
        <source>The questions come to your phone. Each right answer takes you one rung up.</source>
        <translation>Les questions arrivent sur votre téléphone. Chaque bonne réponse vous fait monter d’un échelon.</translation>
    </message>
    <message>
        <source>The questions are on your phone.</source>
        <translation>Les questions sont sur votre téléphone.</translation>
    </message>
    <message>
        <source>Everyone has finished!</source>
        <translation>Tout le monde a fini&#xa0;!</translation>
    </message>
    <message>
        <source>The class is climbing</source>
        <translation>La classe grimpe</translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished</source>
        <translation>
            <numerusform>%Ln a fini</numerusform>
            <numerusform>%Ln ont fini</numerusform>
        </translation>
    </message>
    <message>
        <source>How much of the class has done each question</source>
        <translation>Part de la classe ayant fait chaque question</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Bonnes réponses</translation>
    </message>
    <message>
        <source>Taking part</source>
        <translation>Participants</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Voir le résultat</translation>
    </message>
    <message>
        <source>End the quiz</source>
        <translation>Terminer le quiz</translation>
    </message>
    <message>
        <source>H opens the host’s window, with everyone’s progress.</source>
        <translation>H ouvre la fenêtre d’animation, avec la progression de chacun.</translation>
    </message>
</context>
<context>
    <name>PairList</name>
    <message>
        <source>Columns %1 and %2 were read as the pairs. The others were left out.</source>
        <translation>Les colonnes %1 et %2 ont été lues comme les paires. Les autres ont été ignorées.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no partner. It was left out.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de correspondant. Ce texte a été ignoré.</translation>
    </message>
    <message>
        <source>The row that starts with &quot;%1&quot; was read as a header.</source>
        <translation>La ligne qui commence par «&#xa0;%1&#xa0;» a été lue comme un en-tête.</translation>
    </message>
    <message>
        <source>question %1&apos;s answer is too long to type. Read the list as choices, or the other way round.</source>
        <translation>la réponse de la question %1 est trop longue à saisir. Lisez la liste en questions à choix, ou dans l’autre sens.</translation>
    </message>
    <message>
        <source>No pairs were found. Write one on each line, with a tab or a dash between its two sides.</source>
        <translation>Aucune paire trouvée. Écrivez-en une par ligne, avec une tabulation ou un tiret entre ses deux côtés.</translation>
    </message>
    <message>
        <source>This is a list of pairs, such as &quot;%1&quot; and &quot;%2&quot;. Say whether to ask them as choices or as typed answers.</source>
        <translation>Ceci est une liste de paires, comme «&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;». Précisez s’il faut en faire des questions à choix ou à réponse saisie.</translation>
    </message>
</context>
<context>
    <name>PairingDialog</name>
    <message>
        <source>Pair your phone</source>
        <translation>Associer votre téléphone</translation>
    </message>
    <message>
        <source>Photograph the cards with your phone</source>
        <translation>Photographiez les cartes avec votre téléphone</translation>
    </message>
    <message>
        <source>The class can see this screen, and whoever scans the code first can send answers. Blank or cover the projector before you show it.</source>
        <translation>La classe voit cet écran, et la première personne à scanner le code pourra envoyer des réponses. Éteignez ou masquez le projecteur avant de l’afficher.</translation>
    </message>
    <message>
        <source>QR code that pairs your phone</source>
        <translation>Code QR pour associer votre téléphone</translation>
    </message>
    <message>
        <source>&amp;Unpair it</source>
        <translation>&amp;Dissocier</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>&amp;Show the code</source>
        <translation>&amp;Afficher le code</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>Printing could not start. Check the printer, or save a PDF instead.</source>
        <translation>Impossible de lancer l’impression. Vérifiez l’imprimante ou enregistrez un PDF.</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Corrigé</translation>
    </message>
    <message>
        <source>Printing was cancelled.</source>
        <translation>L’impression a été annulée.</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nom&#xa0;:</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Sujet %1</translation>
    </message>
    <message>
        <source>Mix %1</source>
        <translation>Tirage %1</translation>
    </message>
</context>
<context>
    <name>PaperQuestion</name>
    <message>
        <source>Listen to the sound clip.</source>
        <translation>Écoutez l’extrait sonore.</translation>
    </message>
    <message>
        <source>Tick all that are right.</source>
        <translation>Cochez toutes les bonnes réponses.</translation>
    </message>
    <message>
        <source>Number the boxes from 1 to %L1.</source>
        <translation>Numérotez les cases de 1 à %L1.</translation>
    </message>
    <message>
        <source>Write the letter of the partner in each box.</source>
        <translation>Écrivez dans chaque case la lettre correspondante.</translation>
    </message>
    <message>
        <source>Choose one. No answer is wrong.</source>
        <translation>Choisissez une réponse. Aucune n’est fausse.</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>Réponse&#xa0;:</translation>
    </message>
    <message>
        <source>Draft: no answer yet</source>
        <translation>Brouillon&#xa0;: pas encore de réponse</translation>
    </message>
    <message>
        <source>Accents do not count.</source>
        <translation>Les accents ne comptent pas.</translation>
    </message>
    <message>
        <source>A poll, which is not marked.</source>
        <translation>Un sondage, qui n’est pas noté.</translation>
    </message>
</context>
<context>
    <name>PartNames</name>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Term %L1</source>
        <translation>Terme %L1</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Bonne réponse</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explication</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Secondes</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>Not shuffled</source>
        <translation>Non mélangé</translation>
    </message>
    <message>
        <source>Accents</source>
        <translation>Accents</translation>
    </message>
    <message>
        <source>Do not count</source>
        <translation>Ne comptent pas</translation>
    </message>
</context>
<context>
    <name>PartySceneWriter</name>
    <message>
        <source>Tie-break</source>
        <translation>Départage</translation>
    </message>
    <message>
        <source>A right answer climbs one rung.</source>
        <translation>Une bonne réponse fait monter d’un échelon.</translation>
    </message>
    <message>
        <source>A wrong one falls to the last safe haven.</source>
        <translation>Une mauvaise ramène au dernier palier.</translation>
    </message>
    <message>
        <source>Not sure? Sit the question out, and keep your rung.</source>
        <translation>Un doute&#xa0;? Passez, et gardez votre échelon.</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>Préparez-vous&#xa0;!</translation>
    </message>
    <message>
        <source>Take your time: speed earns nothing.</source>
        <translation>Prenez votre temps&#xa0;: la vitesse ne rapporte rien.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Afficher la réponse</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Question suivante</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Voir le résultat</translation>
    </message>
    <message>
        <source>Everybody answers</source>
        <translation>Tout le monde répond</translation>
    </message>
    <message>
        <source>For the crown!</source>
        <translation>Pour la couronne&#xa0;!</translation>
    </message>
    <message>
        <source>What do you think?</source>
        <translation>Qu’en pensez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>On attend %1</translation>
    </message>
    <message>
        <source>The answers are in</source>
        <translation>Les réponses sont là</translation>
    </message>
    <message>
        <source>And the answer is…</source>
        <translation>Et la réponse est…</translation>
    </message>
    <message>
        <source>Every answer is kept. Enter shows the right one.</source>
        <translation>Toutes les réponses sont conservées. Entrée affiche la bonne.</translation>
    </message>
    <message>
        <source>The answer is %1</source>
        <translation>La réponse est %1</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>Merci&#xa0;!</translation>
    </message>
    <message>
        <source>Nobody dared</source>
        <translation>Personne n’a osé</translation>
    </message>
    <message>
        <source>Nobody was right</source>
        <translation>Personne n’a trouvé</translation>
    </message>
    <message>
        <source>%1 takes the crown!</source>
        <translation>La couronne pour %1&#xa0;!</translation>
    </message>
    <message>
        <source>%1 for %2!</source>
        <extracomment>The top prize, and one or more names.</extracomment>
        <translation>%1 pour %2&#xa0;!</translation>
    </message>
    <message>
        <source>Everybody climbs!</source>
        <extracomment>%1 is one name, or a list of them.</extracomment>
        <translation>Tout le monde monte&#xa0;!</translation>
    </message>
    <message>
        <source>Only %1 climbs!</source>
        <translation>Ça ne monte que pour %1&#xa0;!</translation>
    </message>
    <message>
        <source>%1 climb!</source>
        <translation>%1 montent&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of you climb!</source>
        <translation>
            <numerusform>%Ln d’entre vous monte&#xa0;!</numerusform>
            <numerusform>%Ln d’entre vous montent&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>The show goes on by itself. Esc pauses it.</source>
        <translation>Le jeu continue tout seul. Échap le met en pause.</translation>
    </message>
    <message>
        <source>The closest number wins.</source>
        <translation>Le nombre le plus proche gagne.</translation>
    </message>
    <message>
        <source>The fastest right order wins.</source>
        <translation>Le bon ordre le plus rapide gagne.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln joueur</numerusform>
            <numerusform>%Ln joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop this question</source>
        <translation>Écarter la question</translation>
    </message>
    <message>
        <source>Last call!</source>
        <translation>Dernier appel&#xa0;!</translation>
    </message>
</context>
<context>
    <name>Pdf</name>
    <message>
        <source>The PDF has no text, only pictures of it, as a scan has. Run it through text recognition (OCR) first, or use the file that it was printed from.</source>
        <translation>Le PDF ne contient pas de texte, seulement des images, comme un scan. Passez-le d’abord à la reconnaissance de texte (OCR), ou utilisez le fichier d’origine.</translation>
    </message>
    <message>
        <source>the page is only a picture, so any questions on it were left out.</source>
        <translation>la page n’est qu’une image&#xa0;; ses éventuelles questions ont été ignorées.</translation>
    </message>
</context>
<context>
    <name>PhonePage</name>
    <message>
        <source>en</source>
        <comment>language code</comment>
        <extracomment>The code of this translation&apos;s language, such as de or pt-BR. It sets the phone page&apos;s direction.</extracomment>
        <translation>fr</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>Rejoindre la partie</translation>
    </message>
    <message>
        <source>Code on the big screen</source>
        <translation>Code sur le grand écran</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Your name and answers go only to your teacher&apos;s computer.</source>
        <translation>Votre nom et vos réponses ne vont que sur l’ordinateur de votre prof.</translation>
    </message>
    <message>
        <source>You are playing in another tab.</source>
        <translation>Vous jouez dans un autre onglet.</translation>
    </message>
    <message>
        <source>Play here</source>
        <translation>Jouer ici</translation>
    </message>
    <message>
        <source>Switch on JavaScript in this browser to play.</source>
        <translation>Activez JavaScript dans ce navigateur pour jouer.</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>No connection. Trying again…</source>
        <translation>Pas de connexion. Nouvel essai…</translation>
    </message>
    <message>
        <source>The game cannot be reached. Check that you are on the class&apos;s Wi-Fi.</source>
        <translation>La partie est injoignable. Vérifiez que vous êtes sur le Wi-Fi de la classe.</translation>
    </message>
    <message>
        <source>You&apos;re in! Watch the big screen.</source>
        <translation>Vous y êtes&#xa0;! Regardez le grand écran.</translation>
    </message>
    <message>
        <source>That&apos;s the end. Thanks for playing!</source>
        <translation>C’est fini. Merci d’avoir joué&#xa0;!</translation>
    </message>
    <message>
        <source>The question&apos;s picture</source>
        <translation>Image de la question</translation>
    </message>
    <message>
        <source>Tap your answer. You have one try.</source>
        <translation>Touchez votre réponse. Vous n’avez qu’un essai.</translation>
    </message>
    <message>
        <source>Sending %1…</source>
        <translation>Envoi de la réponse %1…</translation>
    </message>
    <message>
        <source>Your answer %1 is locked in.</source>
        <translation>Votre réponse %1 est validée.</translation>
    </message>
    <message>
        <source>Voting is closed.</source>
        <translation>Le vote est clos.</translation>
    </message>
    <message>
        <source>Right! The answer is %1.</source>
        <translation>Exact&#xa0;! La réponse est %1.</translation>
    </message>
    <message>
        <source>Not this time. The answer is %1.</source>
        <translation>Pas cette fois. La réponse est %1.</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>La réponse est %1.</translation>
    </message>
    <message>
        <source>That is not the code. Look at the big screen and try again.</source>
        <translation>Ce n’est pas le bon code. Regardez le grand écran et réessayez.</translation>
    </message>
    <message>
        <source>That QR code is from another game. Type the code on the big screen.</source>
        <translation>Ce code QR est celui d’une autre partie. Saisissez le code du grand écran.</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried. Scan the QR code, or wait a minute.</source>
        <translation>Trop de codes erronés. Scannez le code QR ou attendez une minute.</translation>
    </message>
    <message>
        <source>The room is locked. Ask your teacher to unlock it.</source>
        <translation>La salle est verrouillée. Demandez à votre prof de l’ouvrir.</translation>
    </message>
    <message>
        <source>The room is full. Share a phone with a neighbour.</source>
        <translation>La salle est pleine. Partagez un téléphone avec quelqu’un.</translation>
    </message>
    <message>
        <source>Type a name of at most %1 characters.</source>
        <translation>Saisissez un nom de %1 caractères au plus.</translation>
    </message>
    <message>
        <source>That name is taken. Add an initial or, if it is yours, ask your teacher.</source>
        <translation>Ce nom est déjà pris. Ajoutez une initiale ou, si c’est le vôtre, prévenez votre prof.</translation>
    </message>
    <message>
        <source>Your teacher took this phone out of the game.</source>
        <translation>Votre prof a retiré ce téléphone de la partie.</translation>
    </message>
    <message>
        <source>Your answer %1 has arrived, but is not saved yet.</source>
        <translation>Votre réponse %1 est arrivée, mais n’est pas encore enregistrée.</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Secondes restantes</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>La partie est en pause.</translation>
    </message>
    <message>
        <source>Your teacher has replaced the question.</source>
        <translation>Votre prof a changé de question.</translation>
    </message>
    <message>
        <source>Your teacher has gone back a step. Your answers are kept.</source>
        <translation>Votre prof a fait un retour en arrière. Vos réponses sont conservées.</translation>
    </message>
    <message>
        <source>That question was struck out. It counts for nobody.</source>
        <translation>Cette question a été neutralisée. Elle ne compte pour personne.</translation>
    </message>
    <message>
        <source>Your teacher has marked this question again.</source>
        <translation>Votre prof a revu la correction de cette question.</translation>
    </message>
    <message>
        <source>The lesson is over. You can close this page.</source>
        <translation>La séance est terminée. Vous pouvez fermer cette page.</translation>
    </message>
    <message>
        <source>Your teacher has changed your name to %1.</source>
        <translation>Votre prof a changé votre nom en %1.</translation>
    </message>
    <message>
        <source>Your teacher has entered your answer.</source>
        <translation>Votre prof a saisi votre réponse.</translation>
    </message>
    <message>
        <source>Your teacher has entered your team&apos;s answer.</source>
        <translation>Votre prof a saisi la réponse de votre équipe.</translation>
    </message>
    <message>
        <source>Listen: the sound plays on the big screen.</source>
        <translation>Écoutez&#xa0;: le son est joué sur le grand écran.</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Votre réponse</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Moins</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Point décimal</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>Virgule décimale</translation>
    </message>
    <message>
        <source>Fraction bar</source>
        <translation>Barre de fraction</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Enlarged picture</source>
        <translation>Image agrandie</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Enlarge: %1</source>
        <translation>Agrandir&#xa0;: %1</translation>
    </message>
    <message>
        <source>Tap your answer. There is no right or wrong.</source>
        <translation>Touchez votre réponse. Il n’y en a ni de bonne ni de mauvaise.</translation>
    </message>
    <message>
        <source>Tick all the right answers, then lock in.</source>
        <translation>Cochez toutes les bonnes réponses, puis validez.</translation>
    </message>
    <message>
        <source>Tap them in order, then lock in. Tap one again to take it out.</source>
        <translation>Touchez-les dans l’ordre, puis validez. Touchez-en une à nouveau pour la retirer.</translation>
    </message>
    <message>
        <source>Give each its partner, then lock in.</source>
        <translation>Formez les paires, puis validez.</translation>
    </message>
    <message>
        <source>Type your answer, then lock in.</source>
        <translation>Saisissez votre réponse, puis validez.</translation>
    </message>
    <message>
        <source>Type a number, then lock in.</source>
        <translation>Saisissez un nombre, puis validez.</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Position %1</translation>
    </message>
    <message>
        <source>Given to number %1</source>
        <translation>Associée au numéro %1</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Lock in</source>
        <translation>Valider</translation>
    </message>
    <message>
        <source>Locked in</source>
        <translation>Validée</translation>
    </message>
    <message>
        <source>Your answer is not complete yet.</source>
        <translation>Votre réponse n’est pas encore complète.</translation>
    </message>
    <message>
        <source>That answer does not fit the question. Change it and try again.</source>
        <translation>Cette réponse ne convient pas à la question. Modifiez-la et réessayez.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Exact&#xa0;!</translation>
    </message>
    <message>
        <source>Not this time. Here is the right answer.</source>
        <translation>Pas cette fois. Voici la bonne réponse.</translation>
    </message>
    <message>
        <source>Here is the right answer.</source>
        <translation>Voici la bonne réponse.</translation>
    </message>
    <message>
        <source>This is how the class voted.</source>
        <translation>Voici le vote de la classe.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Right, and you ticked it</source>
        <translation>Bonne, et vous l’avez cochée</translation>
    </message>
    <message>
        <source>Right, but you left it out</source>
        <translation>Bonne, mais vous l’avez oubliée</translation>
    </message>
    <message>
        <source>Wrong, but you ticked it</source>
        <translation>Fausse, mais vous l’avez cochée</translation>
    </message>
    <message>
        <source>You had it in place %1</source>
        <translation>Vous l’aviez en position %1</translation>
    </message>
    <message>
        <source>You chose:</source>
        <translation>Votre choix&#xa0;:</translation>
    </message>
    <message>
        <source>Tap your name</source>
        <translation>Touchez votre nom</translation>
    </message>
    <message>
        <source>Not in the list? Type your name.</source>
        <translation>Pas dans la liste&#xa0;? Saisissez votre nom.</translation>
    </message>
    <message>
        <source>Not you?</source>
        <translation>Ce n’est pas vous&#xa0;?</translation>
    </message>
    <message>
        <source>The question&apos;s sound</source>
        <translation>Le son de la question</translation>
    </message>
    <message>
        <source>Hear it again</source>
        <translation>Réécouter</translation>
    </message>
    <message>
        <source>On the big screen, you are %1.</source>
        <translation>Sur le grand écran, vous êtes %1.</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>Le temps est écoulé.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Question suivante</translation>
    </message>
    <message>
        <source>See my result</source>
        <translation>Voir mon résultat</translation>
    </message>
    <message>
        <source>Rung %1 of %2</source>
        <translation>Échelon %1 sur %2</translation>
    </message>
</context>
<context>
    <name>PhoneProtocol</name>
    <message>
        <source>The game is full: at most %L1 can play.</source>
        <translation>La partie est complète&#xa0;: %L1 au maximum.</translation>
    </message>
</context>
<context>
    <name>Photo</name>
    <message>
        <source>The photo cannot be opened (%1). Check its name and folder.</source>
        <translation>Impossible d’ouvrir la photo (%1). Vérifiez son nom et son dossier.</translation>
    </message>
    <message>
        <source>The photo is damaged or of an unknown kind. Use a JPEG or PNG.</source>
        <translation>La photo est endommagée ou d’un type inconnu. Utilisez un JPEG ou un PNG.</translation>
    </message>
    <message>
        <source>The photo is over the limit of %1 megapixels, or of %L2 pixels a side. Set the camera to a smaller size.</source>
        <translation>La photo dépasse %1 mégapixels, ou %L2 pixels de côté. Réglez l’appareil sur une taille plus petite.</translation>
    </message>
    <message>
        <source>The photo is cut off. Copy it again, or take another.</source>
        <translation>La photo est tronquée. Recopiez-la, ou prenez-en une autre.</translation>
    </message>
    <message>
        <source>The photo is over the limit of %1 MiB. Set the camera to a smaller size.</source>
        <translation>La photo dépasse %1 Mio. Réglez l’appareil sur une taille plus petite.</translation>
    </message>
</context>
<context>
    <name>PickDialog</name>
    <message>
        <source>Add questions</source>
        <translation>Ajouter des questions</translation>
    </message>
    <message>
        <source>&amp;Bank</source>
        <translation>&amp;Banque</translation>
    </message>
    <message>
        <source>Select questions and add them. Enter or a double click does that too.</source>
        <translation>Sélectionnez des questions et ajoutez-les, aussi par Entrée ou double-clic.</translation>
    </message>
    <message>
        <source>&amp;Add to the quiz</source>
        <translation>&amp;Ajouter au quiz</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>&amp;Terminé</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>The picture is over the limit of %1 megapixels or %2 MiB. Scale it down first.</source>
        <translation>L’image dépasse la limite de %1 mégapixels ou %2 Mio. Réduisez-la d’abord.</translation>
    </message>
    <message>
        <source>The picture is damaged or of an unknown kind. Save it as PNG or JPEG.</source>
        <translation>L’image est endommagée ou d’un type inconnu. Enregistrez-la en PNG ou JPEG.</translation>
    </message>
</context>
<context>
    <name>PlayerRow</name>
    <message>
        <source>Choose an avatar</source>
        <translation>Choisir un avatar</translation>
    </message>
</context>
<context>
    <name>PlayersPage</name>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Best prizes</source>
        <translation>Meilleurs gains</translation>
    </message>
    <message>
        <source>Right answers by category</source>
        <translation>Bonnes réponses par catégorie</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Forget this player</source>
        <translation>Oublier cette personne</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Badges</translation>
    </message>
</context>
<context>
    <name>Poppler</name>
    <message>
        <source>The PDF could not be read in %1 seconds. Save only the pages with questions, or copy the questions and paste them.</source>
        <translation>Le PDF n’a pas pu être lu en %1 secondes. N’enregistrez que les pages de questions, ou copiez et collez les questions.</translation>
    </message>
    <message>
        <source>the text from here on is damaged, so it was left out.</source>
        <translation>le texte est endommagé à partir d’ici&#xa0;; il a été ignoré.</translation>
    </message>
    <message>
        <source>Reading a PDF needs the free Poppler tools (poppler-utils), which are not installed. Copy the questions and paste them, or open the PDF in Word and save it as .docx.</source>
        <translation>La lecture d’un PDF demande les outils libres Poppler (poppler-utils), qui ne sont pas installés. Copiez et collez les questions, ou ouvrez le PDF dans Word et enregistrez-le en .docx.</translation>
    </message>
    <message>
        <source>The PDF is damaged, has a password, or does not allow its text to be copied. Use the file that it was made from, or save it again without protection.</source>
        <translation>Le PDF est endommagé, a un mot de passe ou interdit la copie de son texte. Utilisez le fichier d’origine, ou réenregistrez-le sans protection.</translation>
    </message>
</context>
<context>
    <name>Pptx</name>
    <message>
        <source>the slide is hidden, so it was left out.</source>
        <translation>la diapositive est masquée&#xa0;; elle a été ignorée.</translation>
    </message>
</context>
<context>
    <name>PrintCardsDialog</name>
    <message>
        <source>Print answer cards</source>
        <translation>Imprimer les cartes-réponses</translation>
    </message>
    <message>
        <source>One card to a page. Print on one side of stiff, matt paper: a shiny sleeve reflects the lights.</source>
        <translation>Une carte par page. Imprimez en recto sur papier rigide et mat&#xa0;: une pochette brillante fait des reflets.</translation>
    </message>
    <message>
        <source>&amp;Everybody</source>
        <translation>&amp;Tout le monde</translation>
    </message>
    <message>
        <source>Cards to print</source>
        <translation>Cartes à imprimer</translation>
    </message>
    <message>
        <source>Preview of the card</source>
        <translation>Aperçu de la carte</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>&amp;Enregistrer en PDF…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
</context>
<context>
    <name>PrintDialog</name>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Contenu à imprimer</translation>
    </message>
    <message>
        <source>Which questions</source>
        <translation>Questions à inclure</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>Enregistrer en P&amp;DF…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Sheet &amp;and key</source>
        <translation>&amp;Sujet et corrigé</translation>
    </message>
    <message>
        <source>Question &amp;sheet only</source>
        <translation>S&amp;ujet seul</translation>
    </message>
    <message>
        <source>Answer &amp;key only</source>
        <translation>&amp;Corrigé seul</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Sujets</translation>
    </message>
    <message>
        <source>A and &amp;B, for neighbours</source>
        <translation>&amp;A et B, pour les voisins</translation>
    </message>
    <message>
        <source>&amp;Mix of B</source>
        <translation>&amp;Tirage de B</translation>
    </message>
    <message>
        <source>The same number gives the same version B again. It is printed on every page of B.</source>
        <translation>Le même numéro redonne le même sujet B. Il figure sur chaque page de B.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
</context>
<context>
    <name>PupilDialog</name>
    <message>
        <source>Pupil</source>
        <translation>Élève</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>Nic&amp;kname:</source>
        <translation>&amp;Pseudo&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Make one up</source>
        <translation>&amp;En inventer un</translation>
    </message>
    <message>
        <source>Answer &amp;card:</source>
        <translation>&amp;Carte-réponse&#xa0;:</translation>
    </message>
    <message>
        <source>Whoever has this card now gets the pupil’s old one.</source>
        <translation>Qui a cette carte reçoit en échange l’ancienne carte de l’élève.</translation>
    </message>
    <message>
        <source>Phone:</source>
        <translation>Téléphone&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Recognise their phone next time</source>
        <translation>&amp;Le reconnaître la prochaine fois</translation>
    </message>
    <message>
        <source>Accommodations</source>
        <translation>Aménagements</translation>
    </message>
    <message>
        <source>They hold in every lesson, and the class never sees them.</source>
        <translation>Ils valent pour chaque séance, et la classe ne les voit jamais.</translation>
    </message>
    <message>
        <source>&amp;Time:</source>
        <translation>&amp;Durée&#xa0;:</translation>
    </message>
    <message>
        <source>As the class</source>
        <translation>Comme la classe</translation>
    </message>
    <message>
        <source>Half as long again</source>
        <translation>Moitié en plus</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Double</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sans chrono</translation>
    </message>
    <message>
        <source>Read questions &amp;aloud on their phone</source>
        <translation>Lire les &amp;questions à voix haute sur son téléphone</translation>
    </message>
    <message>
        <source>One wrong option &amp;fewer</source>
        <translation>&amp;Un mauvais choix en moins</translation>
    </message>
    <message>
        <source>&amp;Large text on their phone</source>
        <translation>&amp;Gros texte sur son téléphone</translation>
    </message>
</context>
<context>
    <name>QProgressDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>Qti</name>
    <message>
        <source>the question is too large, so it was left out.</source>
        <translation>la question est trop volumineuse&#xa0;; elle a été ignorée.</translation>
    </message>
    <message>
        <source>the XML is damaged (%1), so the rest was left out.</source>
        <translation>le XML est endommagé (%1)&#xa0;; la suite a été ignorée.</translation>
    </message>
</context>
<context>
    <name>QuestionCard</name>
    <message>
        <source>The selected question</source>
        <translation>La question sélectionnée</translation>
    </message>
</context>
<context>
    <name>QuestionForm</name>
    <message>
        <source>Preview of the stage</source>
        <translation>Aperçu du plateau</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>&amp;Level:</source>
        <translation>&amp;Niveau&#xa0;:</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>&amp;Category:</source>
        <translation>&amp;Catégorie&#xa0;:</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explication</translation>
    </message>
    <message>
        <source>Explanation, shown after the answer</source>
        <translation>Explication, affichée après la réponse</translation>
    </message>
    <message>
        <source>Kind of question</source>
        <translation>Type de question</translation>
    </message>
    <message>
        <source>Kind of question (Ctrl+T)</source>
        <translation>Type de question (Ctrl+T)</translation>
    </message>
    <message>
        <source>Add a picture</source>
        <translation>Ajouter une image</translation>
    </message>
    <message>
        <source>Add a picture (Ctrl+Shift+I), or paste or drop one</source>
        <translation>Ajoutez une image (Ctrl+Maj+I), ou collez-la ou déposez-la</translation>
    </message>
    <message>
        <source>Add a sound clip</source>
        <translation>Ajouter un son</translation>
    </message>
    <message>
        <source>Add a sound clip (Ctrl+Shift+M), or drop one</source>
        <translation>Ajoutez un son (Ctrl+Maj+M), ou déposez-le</translation>
    </message>
    <message>
        <source>Add a row (Ctrl++)</source>
        <translation>Ajouter une ligne (Ctrl++)</translation>
    </message>
    <message>
        <source>&amp;Do not shuffle</source>
        <translation>Ne pas &amp;mélanger</translation>
    </message>
    <message>
        <source>&amp;Time:</source>
        <translation>Du&amp;rée&#xa0;:</translation>
    </message>
    <message>
        <source>Time for this question, in seconds</source>
        <translation>Durée de cette question, en secondes</translation>
    </message>
    <message>
        <source>This question’s own time, in a game that has a clock</source>
        <translation>La durée propre à cette question, dans une partie avec chrono</translation>
    </message>
    <message>
        <source>As the game says</source>
        <translation>Selon la partie</translation>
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
        <translation>Une bonne réponse</translation>
    </message>
    <message>
        <source>Several right answers</source>
        <translation>Plusieurs bonnes réponses</translation>
    </message>
    <message>
        <source>Put in order</source>
        <translation>Mettre en ordre</translation>
    </message>
    <message>
        <source>Match the pairs</source>
        <translation>Associer les paires</translation>
    </message>
    <message>
        <source>Type the answer</source>
        <translation>Saisir la réponse</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Poll</source>
        <translation>Sondage</translation>
    </message>
</context>
<context>
    <name>QuestionList</name>
    <message>
        <source>Search (Ctrl+F)</source>
        <translation>Rechercher (Ctrl+F)</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Filter by category</source>
        <translation>Filtrer par catégorie</translation>
    </message>
    <message>
        <source>Filter by level</source>
        <translation>Filtrer par niveau</translation>
    </message>
    <message>
        <source>Filter by problem</source>
        <translation>Filtrer par problème</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
</context>
<context>
    <name>QuestionReader</name>
    <message>
        <source>question %1&apos;s &quot;%2&quot; does not have the form that a bank needs, so it was left out.</source>
        <translation>le champ «&#xa0;%2&#xa0;» de la question %1 n’a pas la forme qu’exige une banque&#xa0;; il a été ignoré.</translation>
    </message>
    <message>
        <source>question %1&apos;s &quot;%2&quot; does not have one entry for each option or pair, so it was left out.</source>
        <translation>le champ «&#xa0;%2&#xa0;» de la question %1 n’a pas une entrée par option ou par paire&#xa0;; il a été ignoré.</translation>
    </message>
    <message>
        <source>question %1&apos;s &quot;%2&quot; and its plain text disagree, so the plain text is used. Make them say the same to get its emphasis and maths back.</source>
        <translation>le champ «&#xa0;%2&#xa0;» de la question %1 diffère de son texte brut&#xa0;; c’est donc le texte brut qui est utilisé. Accordez-les pour retrouver la mise en forme et les formules.</translation>
    </message>
    <message>
        <source>question %1&apos;s &quot;%2&quot; has no &quot;data&quot;, so it was left out. Give the file&apos;s bytes in base64.</source>
        <translation>le champ «&#xa0;%2&#xa0;» de la question %1 n’a pas de «&#xa0;data&#xa0;»&#xa0;; il a été ignoré. Donnez les octets du fichier en base64.</translation>
    </message>
</context>
<context>
    <name>QuizBook</name>
    <message>
        <source>Another copy of Hot Seat is busy with this quiz. Try again.</source>
        <translation>Une autre instance de Hot Seat utilise ce quiz. Réessayez.</translation>
    </message>
    <message>
        <source>This quiz has been deleted.</source>
        <translation>Ce quiz a été supprimé.</translation>
    </message>
    <message>
        <source>%1 comes from a newer Hot Seat. Install the newest version to open it.</source>
        <translation>%1 vient d’un Hot Seat plus récent. Installez la dernière version pour l’ouvrir.</translation>
    </message>
    <message>
        <source>%1 is damaged, and was left as it is. Put back a copy, or move it away.</source>
        <translation>%1 est endommagé et a été laissé tel quel. Remettez une copie, ou déplacez-le.</translation>
    </message>
    <message>
        <source>%1 could not be deleted (%2). Check that you may write to its folder.</source>
        <translation>Impossible de supprimer %1 (%2). Vérifiez que vous pouvez écrire dans son dossier.</translation>
    </message>
</context>
<context>
    <name>QuizBuilder</name>
    <message>
        <source>&amp;Add questions…</source>
        <translation>&amp;Ajouter…</translation>
    </message>
    <message>
        <source>Add by &amp;rule…</source>
        <translation>&amp;Par règle…</translation>
    </message>
    <message>
        <source>Undo (Ctrl+Z)</source>
        <translation>Annuler (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Move up (Alt+Up)</source>
        <translation>Monter (Alt+↑)</translation>
    </message>
    <message>
        <source>Move down (Alt+Down)</source>
        <translation>Descendre (Alt+↓)</translation>
    </message>
    <message>
        <source>Take out of the quiz (Del)</source>
        <translation>Retirer du quiz (Suppr)</translation>
    </message>
    <message>
        <source>The quiz’s questions, in their order</source>
        <translation>Les questions du quiz, dans l’ordre</translation>
    </message>
</context>
<context>
    <name>QuizSceneWriter</name>
    <message>
        <source>H opens the host’s window, for hand counts and teams.</source>
        <translation>H ouvre la fenêtre d’animation, pour les mains levées et les équipes.</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>Préparez-vous&#xa0;!</translation>
    </message>
    <message>
        <source>The first right answer takes the hot seat.</source>
        <translation>La première bonne réponse mène sur la sellette.</translation>
    </message>
    <message>
        <source>Take your time: speed earns nothing.</source>
        <translation>Prenez votre temps&#xa0;: la vitesse ne rapporte rien.</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>A répondu</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
    <message>
        <source>The class has</source>
        <translation>Gains de la classe</translation>
    </message>
    <message>
        <source>Strike the question</source>
        <translation>Neutraliser la question</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Afficher la réponse</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Question suivante</translation>
    </message>
    <message>
        <source>Let’s play</source>
        <translation>C’est parti</translation>
    </message>
    <message>
        <source>Try another</source>
        <translation>Autre question</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Voir le résultat</translation>
    </message>
    <message>
        <source>Another question</source>
        <translation>Une autre question</translation>
    </message>
    <message>
        <source>Everyone answers</source>
        <translation>Tout le monde répond</translation>
    </message>
    <message>
        <source>What do you think?</source>
        <translation>Qu’en pensez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Voting is closed</source>
        <translation>Le vote est clos</translation>
    </message>
    <message>
        <source>And the answer is…</source>
        <translation>Et la réponse est…</translation>
    </message>
    <message>
        <source>Every answer is kept. Enter shows the right one.</source>
        <translation>Toutes les réponses sont conservées. Entrée affiche la bonne.</translation>
    </message>
    <message>
        <source>The answer is %1</source>
        <translation>La réponse est %1</translation>
    </message>
    <message>
        <source>The class is right!</source>
        <translation>La classe a trouvé&#xa0;!</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Pas cette fois</translation>
    </message>
    <message>
        <source>Nobody was right</source>
        <translation>Personne n’a trouvé</translation>
    </message>
    <message>
        <source>%1 takes the hot seat!</source>
        <translation>%1 passe sur la sellette&#xa0;!</translation>
    </message>
    <message>
        <source>%L1 seconds</source>
        <translation>%L1 secondes</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The class voted</source>
        <translation>Le vote de la classe</translation>
    </message>
    <message>
        <source>In the lead</source>
        <translation>En tête</translation>
    </message>
    <message>
        <source>%L1 have %2</source>
        <extracomment>A number of pupils or teams, and the prize that each has.</extracomment>
        <translation>%L1 ont %2</translation>
    </message>
    <message>
        <source>Show the votes</source>
        <translation>Afficher les votes</translation>
    </message>
    <message>
        <source>And the class says…</source>
        <translation>Et la classe répond…</translation>
    </message>
    <message>
        <source>The answers are in</source>
        <translation>Les réponses sont là</translation>
    </message>
    <message>
        <source>The favourite</source>
        <translation>Le choix favori</translation>
    </message>
    <message>
        <source>The class is split</source>
        <translation>La classe est partagée</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>Merci&#xa0;!</translation>
    </message>
    <message>
        <source>Did you get it?</source>
        <translation>Aviez-vous trouvé&#xa0;?</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Juste</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Autres</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un instant…</translation>
    </message>
</context>
<context>
    <name>QuizzesPage</name>
    <message>
        <source>Quizzes</source>
        <translation>Quiz</translation>
    </message>
    <message>
        <source>&amp;New quiz</source>
        <translation>&amp;Nouveau quiz</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Dupliquer</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Name of the quiz</source>
        <translation>Nom du quiz</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>&amp;Homework…</source>
        <translation>D&amp;evoir…</translation>
    </message>
    <message>
        <source>Pr&amp;int…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xporter…</translation>
    </message>
</context>
<context>
    <name>RaceView</name>
    <message>
        <source>thinking</source>
        <translation>réfléchit</translation>
    </message>
    <message>
        <source>has decided</source>
        <translation>a choisi</translation>
    </message>
    <message>
        <source>right</source>
        <translation>juste</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>faux</translation>
    </message>
    <message>
        <source>sat out</source>
        <translation>a passé</translation>
    </message>
</context>
<context>
    <name>ReadFlags</name>
    <message>
        <source>--%1 does not take &quot;%2&quot;. Choose from: %3.</source>
        <translation>--%1 n’accepte pas «&#xa0;%2&#xa0;». Choisissez parmi&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Give either --header or --no-header, not both.</source>
        <translation>Indiquez --header ou --no-header, pas les deux.</translation>
    </message>
    <message>
        <source>Use --encoding NAME.</source>
        <translation>Utilisez --encoding NAME.</translation>
    </message>
    <message>
        <source>Use --columns, as in --columns prompt,option,option,option,option,answer, and if need be --separator, --header or --no-header.</source>
        <translation>Utilisez --columns, par exemple --columns prompt,option,option,option,option,answer, et au besoin --separator, --header ou --no-header.</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <translation>Utilisez %1.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> ou </translation>
    </message>
    <message>
        <source>The file&apos;s encoding when it is not UTF-8, such as windows-1252.</source>
        <translation>L’encodage du fichier s’il n’est pas en UTF-8, par exemple windows-1252.</translation>
    </message>
    <message>
        <source>What separates a table&apos;s cells: one character, or %1.</source>
        <translation>Ce qui sépare les cellules d’un tableau&#xa0;: un caractère, ou %1.</translation>
    </message>
    <message>
        <source>The table has a header row.</source>
        <translation>Le tableau a une ligne d’en-tête.</translation>
    </message>
    <message>
        <source>The table has no header row.</source>
        <translation>Le tableau n’a pas de ligne d’en-tête.</translation>
    </message>
    <message>
        <source>What each column holds, separated by commas: %1.</source>
        <translation>Le contenu de chaque colonne, séparé par des virgules&#xa0;: %1.</translation>
    </message>
    <message>
        <source>How the table names the right option: %1.</source>
        <translation>Comment le tableau désigne la bonne option&#xa0;: %1.</translation>
    </message>
    <message>
        <source>sheet %1: %2</source>
        <translation>feuille %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The file has no questions that Hot Seat can play.</source>
        <translation>Le fichier ne contient aucune question jouable dans Hot Seat.</translation>
    </message>
    <message>
        <source>--reverse goes with --pairs.</source>
        <translation>--reverse s’emploie avec --pairs.</translation>
    </message>
    <message>
        <source>Use --pairs choice or --pairs text, and --reverse to ask the second column.</source>
        <translation>Utilisez --pairs choice ou --pairs text, et --reverse pour prendre la deuxième colonne comme question.</translation>
    </message>
    <message>
        <source>Only if it is always the first, use --answers first.</source>
        <translation>Seulement si c’est toujours la première, utilisez --answers first.</translation>
    </message>
    <message>
        <source>Read a two-column list as questions of this kind: %1.</source>
        <translation>Lire une liste à deux colonnes comme des questions de ce type&#xa0;: %1.</translation>
    </message>
    <message>
        <source>With --pairs, ask the second column and answer with the first.</source>
        <translation>Avec --pairs, prendre la deuxième colonne comme question et la première comme réponse.</translation>
    </message>
</context>
<context>
    <name>Readiness</name>
    <message>
        <source>1 player needs %1 questions; this bank has %2.</source>
        <translation>Il faut %1 questions pour 1 joueur&#xa0;; cette banque en a %2.</translation>
    </message>
    <message>
        <source>%1 players need %2 questions; this bank has %3.</source>
        <translation>Il faut %2 questions pour %1 joueurs&#xa0;; cette banque en a %3.</translation>
    </message>
</context>
<context>
    <name>ReadinessStrip</name>
    <message>
        <source>Ready to play?</source>
        <translation>Peut-on jouer&#xa0;?</translation>
    </message>
    <message>
        <source>By level</source>
        <translation>Par niveau</translation>
    </message>
    <message>
        <source>Questions by level</source>
        <translation>Questions par niveau</translation>
    </message>
    <message>
        <source>Questions to fix</source>
        <translation>Questions à corriger</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>%1: missed questions</source>
        <translation>%1&#xa0;: questions manquées</translation>
    </message>
    <message>
        <source>The workbook could not be made (%1). Check that the disk has room.</source>
        <translation>Impossible de créer le classeur (%1). Vérifiez l’espace disque.</translation>
    </message>
    <message>
        <source>Cancelled. No file was written.</source>
        <translation>Annulé. Aucun fichier n’a été écrit.</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Élèves</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Séance</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A lesson&apos;s title and its class.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nº</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Share right</source>
        <translation>Taux de réussite</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Réponses</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Bonne réponse</translation>
    </message>
    <message>
        <source>Most tempting wrong option</source>
        <translation>Erreur la plus fréquente</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>Option %1</translation>
    </message>
    <message>
        <source>Chose %1</source>
        <translation>Ont choisi %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>option</comment>
        <extracomment>An option and the share of the class that chose it.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Bonnes</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Mauvaises</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Sans réponse</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>Q%L1</source>
        <extracomment>Short for &quot;Question 1&quot;, above a narrow column.</extracomment>
        <translation>Q%L1</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Part</translation>
    </message>
    <message>
        <source>Struck out: %1</source>
        <translation>Neutralisée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Poll: %1</source>
        <translation>Sondage&#xa0;: %1</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Wrong answers</source>
        <translation>Mauvaises réponses</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>(near miss)</source>
        <translation>(presque)</translation>
    </message>
    <message>
        <source>Answers given</source>
        <translation>Réponses données</translation>
    </message>
    <message>
        <source>Homework</source>
        <extracomment>Kinds of lesson.</extracomment>
        <translation>Devoir</translation>
    </message>
    <message>
        <source>Own pace</source>
        <translation>À son rythme</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>En direct</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>The format of a day without its year, as QDate::toString() takes it.</extracomment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>absent</translation>
    </message>
    <message>
        <source>Only polls were answered.</source>
        <translation>Seuls des sondages ont reçu des réponses.</translation>
    </message>
    <message>
        <source>No answers were given.</source>
        <translation>Aucune réponse n’a été donnée.</translation>
    </message>
    <message>
        <source>Questions: %L1. Answers: %L2, of which %3 were right.</source>
        <translation>Questions&#xa0;: %L1. Réponses&#xa0;: %L2, dont %3 de justes.</translation>
    </message>
</context>
<context>
    <name>ReportWindow</name>
    <message>
        <source>Report</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>&amp;Questions</source>
        <translation>&amp;Questions</translation>
    </message>
    <message>
        <source>Chart of each question&apos;s share right</source>
        <translation>Graphique du taux de réussite par question</translation>
    </message>
    <message>
        <source>Results by question</source>
        <translation>Résultats par question</translation>
    </message>
    <message>
        <source>&amp;Pupils</source>
        <translation>É&amp;lèves</translation>
    </message>
    <message>
        <source>Results by pupil</source>
        <translation>Résultats par élève</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation>A&amp;nnuler</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exporter</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>&amp;Strike this question</source>
        <translation>Ne&amp;utraliser cette question</translation>
    </message>
    <message>
        <source>The question counts for nobody</source>
        <translation>La question ne compte pour personne</translation>
    </message>
    <message>
        <source>Als&amp;o accept</source>
        <translation>&amp;Accepter aussi</translation>
    </message>
    <message>
        <source>How often each answer was given</source>
        <translation>Combien de fois chaque réponse a été donnée</translation>
    </message>
    <message>
        <source>Marks another answer as right too, and scores again</source>
        <translation>Compte aussi une autre réponse comme bonne et recalcule les scores</translation>
    </message>
    <message>
        <source>Lesson report</source>
        <translation>Bilan de la séance</translation>
    </message>
    <message>
        <source>Took part</source>
        <translation>Participants</translation>
    </message>
    <message>
        <source>Class average</source>
        <translation>Moyenne de classe</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Supprimer…</translation>
    </message>
    <message>
        <source>Delete this lesson</source>
        <translation>Supprimer cette séance</translation>
    </message>
    <message>
        <source>&amp;Keep as a quiz</source>
        <translation>En fa&amp;ire un quiz</translation>
    </message>
    <message>
        <source>Keep the missed questions as a quiz</source>
        <translation>Garder les questions ratées comme quiz</translation>
    </message>
    <message>
        <source>Set as &amp;homework…</source>
        <translation>En &amp;devoir…</translation>
    </message>
    <message>
        <source>Set the missed questions as homework</source>
        <translation>Donner les questions ratées en devoir</translation>
    </message>
    <message>
        <source>Play &amp;again</source>
        <translation>&amp;Rejouer</translation>
    </message>
    <message>
        <source>Play the missed questions again</source>
        <translation>Rejouer les questions ratées</translation>
    </message>
</context>
<context>
    <name>ResultCode</name>
    <message>
        <source>A code that seems to be from “%1” is cut short or mistyped. Ask for it again.</source>
        <translation>Un code qui semble venir de «&#xa0;%1&#xa0;» est tronqué ou mal saisi. Redemandez-le.</translation>
    </message>
    <message>
        <source>The code that begins “%1” is cut short or mistyped. Ask for it again.</source>
        <translation>Le code commençant par «&#xa0;%1&#xa0;» est tronqué ou mal saisi. Redemandez-le.</translation>
    </message>
    <message>
        <source>The code that begins “%1” is from a newer Hot Seat. Install the newest version.</source>
        <translation>Le code commençant par «&#xa0;%1&#xa0;» vient d’un Hot Seat plus récent. Installez la dernière version.</translation>
    </message>
    <message>
        <source>At most %L1 codes and %L2 characters are read at once. Paste fewer at a time.</source>
        <translation>Au plus %L1 codes et %L2 caractères sont lus à la fois. Collez-en moins.</translation>
    </message>
</context>
<context>
    <name>ResultWriter</name>
    <message>
        <source>Hall of Fame</source>
        <translation>Palmarès</translation>
    </message>
    <message>
        <source>Right answers: %L1 of %L2</source>
        <translation>Bonnes réponses&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>The class as a whole: %L1 of %L2 right</source>
        <translation>Bonnes réponses de la classe&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>The class wins %1</source>
        <translation>La classe gagne %1</translation>
    </message>
    <message>
        <source>%L1 joint winners, with %2 each</source>
        <translation>%L1 vainqueurs ex æquo, avec %2 chacun</translation>
    </message>
    <message>
        <source>No prize this time</source>
        <translation>Pas de gain cette fois</translation>
    </message>
    <message>
        <source>%1 wins %2</source>
        <translation>%1 gagne %2</translation>
    </message>
    <message>
        <source>%1 each win %2</source>
        <translation>%1 gagnent %2 par personne</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Bonnes</translation>
    </message>
    <message>
        <source>Wrong: “%1”</source>
        <translation>Faux&#xa0;: «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>Walked away</source>
        <translation>A choisi de partir</translation>
    </message>
    <message>
        <source>The tie-break decided it.</source>
        <translation>Le départage a tranché.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) played</source>
        <translation>
            <numerusform>%Ln question jouée</numerusform>
            <numerusform>%Ln questions jouées</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultsCommand</name>
    <message>
        <source>Print each pupil&apos;s result in every lesson, as JSON.</source>
        <translation>Afficher le résultat de chaque élève à chaque séance, en JSON.</translation>
    </message>
    <message>
        <source>Only this class. An empty name means lessons of no class.</source>
        <translation>Seulement cette classe. Un nom vide désigne les séances sans classe.</translation>
    </message>
    <message>
        <source>%1 has no classes and no lessons.</source>
        <translation>%1 ne contient ni classe ni séance.</translation>
    </message>
    <message>
        <source>Name one of these classes with --class: %1.</source>
        <translation>Indiquez l’une de ces classes avec --class&#xa0;: %1.</translation>
    </message>
    <message>
        <source>An .xlsx or .csv file, or - for CSV on standard output.</source>
        <translation>Un fichier .xlsx ou .csv, ou - pour du CSV sur la sortie standard.</translation>
    </message>
    <message>
        <source>The first day, such as 2026-09-01.</source>
        <translation>Le premier jour, par exemple 2026-09-01.</translation>
    </message>
    <message>
        <source>The last day.</source>
        <translation>Le dernier jour.</translation>
    </message>
    <message>
        <source>--%1 takes a date such as 2026-09-01, not &quot;%2&quot;.</source>
        <translation>--%1 attend une date comme 2026-09-01, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>--from is later than --until. Swap them.</source>
        <translation>--from est postérieur à --until. Inversez-les.</translation>
    </message>
    <message>
        <source>%1 must end in .xlsx or .csv.</source>
        <translation>%1 doit se terminer par .xlsx ou .csv.</translation>
    </message>
    <message>
        <source>Write a class&apos;s marks to a workbook or a CSV file.</source>
        <translation>Écrire les notes d’une classe dans un classeur ou un fichier CSV.</translation>
    </message>
</context>
<context>
    <name>RollCall</name>
    <message>
        <source>Nobody has a card. Choose a class in the lobby.</source>
        <translation>Personne n’a de carte. Choisissez une classe dans la salle d’attente.</translation>
    </message>
    <message>
        <source>Cards cannot be used when pupils go at their own pace.</source>
        <translation>Les cartes ne servent pas quand chacun va à son rythme.</translation>
    </message>
    <message>
        <source>Take a photo once a question is on the stage.</source>
        <translation>Prenez une photo une fois une question affichée.</translation>
    </message>
    <message>
        <source>Cards cannot answer this question. It counts against nobody who answers by card.</source>
        <translation>On ne peut pas répondre par carte à cette question. Elle ne pénalise pas ceux qui en utilisent.</translation>
    </message>
    <message>
        <source>Cards in: %L1 of %L2</source>
        <translation>Cartes reçues&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>%1. No more photos count for this question.</source>
        <translation>%1. Plus aucune photo ne compte pour cette question.</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Manquantes</translation>
    </message>
    <message>
        <source>Held between two answers</source>
        <translation>Tenues entre deux réponses</translation>
    </message>
    <message>
        <source>Seen twice, with different answers</source>
        <translation>Vues deux fois, avec des réponses différentes</translation>
    </message>
    <message>
        <source>Showing a letter that is not on offer</source>
        <translation>Montrent une lettre non proposée</translation>
    </message>
    <message>
        <source>Changed their answer; the first counts</source>
        <translation>Réponse changée&#xa0;; la première compte</translation>
    </message>
    <message>
        <source>Cards that are nobody&apos;s in this class</source>
        <translation>Cartes qui ne sont à personne dans cette classe</translation>
    </message>
    <message>
        <source>Not seen yet, so absent</source>
        <translation>Pas encore vus, donc absents</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>Type a name of at most %1 characters.</source>
        <translation>Saisissez un nom de %1 caractères au plus.</translation>
    </message>
    <message>
        <source>Someone in the room is already called %1. Add an initial.</source>
        <translation>Quelqu’un s’appelle déjà %1 dans la salle. Ajoutez une initiale.</translation>
    </message>
    <message>
        <source>The room is full: its limit is %1. Remove someone first.</source>
        <translation>La salle est pleine&#xa0;: sa limite est de %1. Retirez d’abord quelqu’un.</translation>
    </message>
    <message>
        <source>This pupil is no longer in the room.</source>
        <translation>Cette personne n’est plus dans la salle.</translation>
    </message>
</context>
<context>
    <name>RuleDialog</name>
    <message>
        <source>Add by rule</source>
        <translation>Ajouter par règle</translation>
    </message>
    <message>
        <source>How &amp;many</source>
        <translation>&amp;Combien</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>&amp;Sujet</translation>
    </message>
    <message>
        <source>Any words, such as fractions</source>
        <translation>Des mots, par exemple fractions</translation>
    </message>
    <message>
        <source>From &amp;bank</source>
        <translation>&amp;Banque</translation>
    </message>
    <message>
        <source>&amp;Category</source>
        <translation>C&amp;atégorie</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Niveau</translation>
    </message>
    <message>
        <source>Missed b&amp;y</source>
        <translation>&amp;Ratées par</translation>
    </message>
    <message>
        <source>&amp;When</source>
        <translation>&amp;Quand</translation>
    </message>
    <message>
        <source>The questions that would be added</source>
        <translation>Les questions qui seraient ajoutées</translation>
    </message>
    <message>
        <source>Pick &amp;others</source>
        <translation>&amp;En tirer d’autres</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>Rulebook</name>
    <message>
        <source>This file is over 64 KB, too large for a rule set.</source>
        <translation>Ce fichier dépasse 64 Ko, c’est trop pour un fichier de règles.</translation>
    </message>
    <message>
        <source>Save this file as UTF-8.</source>
        <translation>Enregistrez ce fichier en UTF-8.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON. Correct it there.</source>
        <translation>La ligne %1 n’est pas du JSON valide. Corrigez-la dans le fichier.</translation>
    </message>
    <message>
        <source>There is no rule set “%1”. Use classic, marathon, sprint, party or the path of a rule-set file.</source>
        <translation>Les règles «&#xa0;%1&#xa0;» n’existent pas. Utilisez classic, marathon, sprint, party ou le chemin d’un fichier de règles.</translation>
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
    <message>
        <source>nothing</source>
        <translation>zéro</translation>
    </message>
    <message>
        <source>The rule set&apos;s “%1” is missing or not valid.</source>
        <translation>Dans les règles, «&#xa0;%1&#xa0;» est absent ou non valide.</translation>
    </message>
    <message>
        <source>A ladder has 1 to %L1 rungs.</source>
        <translation>Une échelle compte de 1 à %L1 échelons.</translation>
    </message>
    <message>
        <source>The prize of rung %L1 must be a whole number, higher than the one before.</source>
        <translation>Le gain de l’échelon %L1 doit être un nombre entier, supérieur au précédent.</translation>
    </message>
    <message>
        <source>Rung %L1 needs a prize in words.</source>
        <translation>L’échelon %L1 a besoin d’un gain sous forme de texte.</translation>
    </message>
    <message>
        <source>This rule set comes from a newer Hot Seat. Install the newest version to play it.</source>
        <translation>Ces règles proviennent d’un Hot Seat plus récent. Installez la dernière version pour y jouer.</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>Own rules</source>
        <translation>Règles perso</translation>
    </message>
    <message>
        <source>Rule &amp;set:</source>
        <translation>&amp;Règles&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Rungs:</source>
        <translation>Éc&amp;helons&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Prizes:</source>
        <translation>&amp;Gains&#xa0;:</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Argent</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Devise</translation>
    </message>
    <message>
        <source>&amp;Questions:</source>
        <translation>&amp;Questions&#xa0;:</translation>
    </message>
    <message>
        <source>At random, getting harder</source>
        <translation>Au hasard, de plus en plus difficiles</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>In the bank’s order</source>
        <translation>Dans l’ordre de la banque</translation>
    </message>
    <message>
        <source>&amp;Wrong answer:</source>
        <translation>&amp;Mauvaise réponse&#xa0;:</translation>
    </message>
    <message>
        <source>Play against a &amp;clock</source>
        <translation>Jouer avec un &amp;chrono</translation>
    </message>
    <message>
        <source>&amp;Time is up:</source>
        <translation>&amp;Temps écoulé&#xa0;:</translation>
    </message>
    <message>
        <source>Players may walk &amp;away</source>
        <translation>Autoriser à &amp;partir avec ses gains</translation>
    </message>
    <message>
        <source>Lifelines</source>
        <translation>Jokers</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>L’échelle</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Supprimer…</translation>
    </message>
    <message>
        <source>Deal every &amp;kind of question</source>
        <translation>Poser t&amp;ous les types de questions</translation>
    </message>
</context>
<context>
    <name>SavedQuiz</name>
    <message numerus="yes">
        <source>Added %Ln question(s) to “%1”.</source>
        <translation>
            <numerusform>%Ln question ajoutée à «&#xa0;%1&#xa0;».</numerusform>
            <numerusform>%Ln questions ajoutées à «&#xa0;%1&#xa0;».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A quiz holds %L1, so %Ln did not fit.</source>
        <translation>
            <numerusform>Un quiz en contient %L1 au plus&#xa0;: %Ln n’a pas pu y entrer.</numerusform>
            <numerusform>Un quiz en contient %L1 au plus&#xa0;: %Ln n’ont pas pu y entrer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out as drafts, or as already there: %L1.</source>
        <translation>Omises, car brouillons ou déjà présentes&#xa0;: %L1.</translation>
    </message>
</context>
<context>
    <name>Scan</name>
    <message>
        <source>Photos of one question&apos;s cards, the earliest first.</source>
        <translation>Photos des cartes d’une question, la plus ancienne d’abord.</translation>
    </message>
    <message>
        <source>Card %1 is held between two answers, and was not read. Hold one edge on top.</source>
        <translation>La carte %1 est tenue entre deux réponses et n’a pas été lue. Tenez un côté vers le haut.</translation>
    </message>
    <message>
        <source>Card %1 is there twice with different answers, and was not read. Take one copy away.</source>
        <translation>La carte %1 apparaît deux fois avec des réponses différentes et n’a pas été lue. Retirez un exemplaire.</translation>
    </message>
    <message>
        <source>Card %1 says %2 here, but said %3 in an earlier photo. The first answer counts.</source>
        <translation>La carte %1 indique %2 ici, mais %3 sur une photo précédente. La première réponse compte.</translation>
    </message>
    <message>
        <source>Read the answer cards in photos, and list them as JSON.</source>
        <translation>Lire les cartes-réponses sur des photos et les lister en JSON.</translation>
    </message>
</context>
<context>
    <name>SceneParts</name>
    <message>
        <source>Let’s play</source>
        <translation>C’est parti</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) in this bank</source>
        <translation>
            <numerusform>%n problème dans cette banque</numerusform>
            <numerusform>%n problèmes dans cette banque</numerusform>
        </translation>
    </message>
    <message>
        <source>Ctrl+</source>
        <translation>Ctrl+</translation>
    </message>
    <message>
        <source>The sound is off</source>
        <translation>Le son est coupé</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Écoutez</translation>
    </message>
    <message>
        <source>%1 switches it on</source>
        <translation>%1 pour l’activer</translation>
    </message>
    <message>
        <source>%1 plays it again</source>
        <translation>%1 pour réécouter</translation>
    </message>
    <message>
        <source>Struck out</source>
        <translation>Neutralisée</translation>
    </message>
    <message>
        <source>This question counts for nobody</source>
        <translation>Cette question ne compte pour personne</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>SceneWriter</name>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Final answer</source>
        <translation>Réponse finale</translation>
    </message>
    <message>
        <source>Playing for</source>
        <translation>En jeu</translation>
    </message>
    <message>
        <source>Take the hot seat</source>
        <translation>Prenez place</translation>
    </message>
    <message>
        <source>Welcome, %1!</source>
        <translation>Bienvenue, %1&#xa0;!</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuer à jouer</translation>
    </message>
    <message>
        <source>Walk away</source>
        <translation>Partir</translation>
    </message>
    <message>
        <source>Hang up</source>
        <translation>Raccrocher</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Appeler</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Voir le résultat</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Question suivante</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>À suivre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Walk away with %1</source>
        <translation>Partir avec %1</translation>
    </message>
    <message>
        <source>Switched</source>
        <translation>Question changée</translation>
    </message>
    <message>
        <source>The answer was: %1</source>
        <translation>La réponse était&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your turn, for %1</source>
        <translation>À vous, pour %1</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>Vous confirmez&#xa0;?</translation>
    </message>
    <message>
        <source>Walk away with %1?</source>
        <translation>Partir avec %1&#xa0;?</translation>
    </message>
    <message>
        <source>The clock is still running.</source>
        <translation>Le chrono tourne toujours.</translation>
    </message>
    <message>
        <source>Final answer: %1</source>
        <translation>Réponse finale&#xa0;: %1</translation>
    </message>
    <message>
        <source>Playing for the top prize</source>
        <translation>En jeu&#xa0;: le gros lot</translation>
    </message>
    <message>
        <source>Playing for a safe haven</source>
        <translation>En jeu&#xa0;: un palier</translation>
    </message>
    <message>
        <source>The top prize</source>
        <translation>Le gros lot</translation>
    </message>
    <message>
        <source>Safe haven</source>
        <translation>Palier</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Bonne réponse</translation>
    </message>
    <message>
        <source>%1 You win %2.</source>
        <translation>%1 Vous gagnez %2.</translation>
    </message>
    <message>
        <source>%1 %2 is yours to keep.</source>
        <translation>%1 Gain garanti&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 You have %2.</source>
        <translation>%1 Vous avez %2.</translation>
    </message>
    <message>
        <source>You walked away</source>
        <translation>Vous avez choisi de partir</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>Mauvaise réponse</translation>
    </message>
    <message>
        <source>You leave with %1.</source>
        <translation>Vous repartez avec %1.</translation>
    </message>
    <message>
        <source>You still have %1.</source>
        <translation>Vous avez toujours %1.</translation>
    </message>
    <message>
        <source>The right answer is %1: %2</source>
        <translation>La bonne réponse est %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Not that one. You have one more try.</source>
        <translation>Pas celle-là. Il vous reste un essai.</translation>
    </message>
    <message>
        <source>Double dip: you have two tries.</source>
        <translation>Double chance&#xa0;: vous avez deux essais.</translation>
    </message>
    <message>
        <source>%1 left with %2</source>
        <translation>%1 repart avec %2</translation>
    </message>
    <message>
        <source>%1 has %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Your purse</source>
        <translation>Vos gains</translation>
    </message>
    <message>
        <source>A wrong answer leaves</source>
        <translation>En cas d’erreur</translation>
    </message>
    <message>
        <source>Choose with a letter, then lock in with Enter. F1 lists all keys.</source>
        <translation>Choisissez avec une lettre, puis validez avec Entrée. F1 liste les touches.</translation>
    </message>
    <message>
        <source>Show the votes</source>
        <translation>Afficher les votes</translation>
    </message>
    <message>
        <source>At the reveal</source>
        <translation>À la révélation</translation>
    </message>
    <message>
        <source>What do you think?</source>
        <translation>Qu’en pensez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>The right answer is %1.</source>
        <translation>La bonne réponse est %1.</translation>
    </message>
    <message>
        <source>Call nobody</source>
        <translation>N’appeler personne</translation>
    </message>
    <message>
        <source>You chose %1, but did not lock it in.</source>
        <translation>Vous avez choisi %1, sans valider.</translation>
    </message>
    <message>
        <source>You did not lock your answer in.</source>
        <translation>Vous n’avez pas validé votre réponse.</translation>
    </message>
    <message>
        <source>Whom do you call? Use the arrow keys, or click. At zero, the call goes to the one who is lit.</source>
        <translation>Qui appelez-vous&#xa0;? Flèches ou clic. À zéro, l’appel va à la personne éclairée.</translation>
    </message>
    <message>
        <source>Everybody answers on their own controller, but only the hot seat plays for the prize.</source>
        <translation>Chacun répond sur sa manette, mais seule la personne dont c’est le tour joue pour le gain.</translation>
    </message>
</context>
<context>
    <name>ScoreboardPage</name>
    <message>
        <source>Hall of Fame</source>
        <translation>Palmarès</translation>
    </message>
    <message>
        <source>The best ten results</source>
        <translation>Les dix meilleurs résultats</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Remove entry</source>
        <translation>Retirer le résultat</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Suppr</translation>
    </message>
    <message>
        <source>Clear list</source>
        <translation>Vider la liste</translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Team %L1</source>
        <translation>Équipe %L1</translation>
    </message>
</context>
<context>
    <name>SeatingDialog</name>
    <message>
        <source>Class and teams</source>
        <translation>Classe et équipes</translation>
    </message>
    <message>
        <source>&amp;Class:</source>
        <translation>&amp;Classe&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Edit classes…</source>
        <translation>&amp;Modifier les classes…</translation>
    </message>
    <message>
        <source>&amp;Teams:</source>
        <translation>É&amp;quipes&#xa0;:</translation>
    </message>
    <message>
        <source>No teams</source>
        <translation>Sans équipes</translation>
    </message>
    <message>
        <source>With a class, pupils pick their name on their phone, and their results go into its gradebook.</source>
        <translation>Avec une classe, les élèves choisissent leur nom sur leur téléphone, et leurs résultats vont au carnet de notes.</translation>
    </message>
</context>
<context>
    <name>Sections</name>
    <message>
        <source>The column &quot;%1&quot; names none of the options, so it was read as the right option itself.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» ne désigne aucune des options&#xa0;; elle a donc été lue comme la bonne option elle-même.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; does not hold Easy, Medium, Hard or 1 to 15, so it was left out.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» ne contient ni Facile, ni Moyen, ni Difficile, ni un nombre de 1 à 15&#xa0;; elle a été ignorée.</translation>
    </message>
    <message>
        <source>The row that starts with &quot;%1&quot; was read as a header.</source>
        <translation>La ligne qui commence par «&#xa0;%1&#xa0;» a été lue comme un en-tête.</translation>
    </message>
    <message>
        <source>It is not clear what column %1 holds, so it was left out.</source>
        <translation>Le contenu de la colonne %1 n’est pas clair&#xa0;; elle a été ignorée.</translation>
    </message>
</context>
<context>
    <name>SetHomeworkDialog</name>
    <message>
        <source>Set homework</source>
        <translation>Donner un devoir</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titre</translation>
    </message>
    <message>
        <source>C&amp;lass</source>
        <translation>&amp;Classe</translation>
    </message>
    <message>
        <source>One &amp;file to send to the class</source>
        <translation>&amp;Un fichier à envoyer à la classe</translation>
    </message>
    <message>
        <source>It plays in a browser, offline, and ends in a code that pupils send back to you.</source>
        <translation>Il se joue dans un navigateur, hors ligne, et se termine par un code que les élèves vous renvoient.</translation>
    </message>
    <message>
        <source>A SCORM &amp;zip for Moodle or Canvas</source>
        <translation>Un &amp;zip SCORM pour Moodle ou Canvas</translation>
    </message>
    <message>
        <source>The course gives the names and keeps the scores, so no class is needed here.</source>
        <translation>Le cours fournit les noms et garde les scores&#xa0;: inutile de choisir une classe ici.</translation>
    </message>
    <message>
        <source>A homework file holds its answers, and a pupil can look them up or play again. It is practice, not an exam.</source>
        <translation>Le fichier contient les réponses&#xa0;: un élève peut les chercher ou rejouer. C’est un entraînement, pas un contrôle.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>&amp;Save homework…</source>
        <translation>&amp;Enregistrer…</translation>
    </message>
    <message>
        <source>What happens next</source>
        <translation>Et ensuite</translation>
    </message>
    <message>
        <source>&amp;Try it out</source>
        <translation>E&amp;ssayer</translation>
    </message>
    <message>
        <source>Open its &amp;folder</source>
        <translation>&amp;Ouvrir le dossier</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>Te&amp;rminé</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>The show</source>
        <translation>Le jeu</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Rythme</translation>
    </message>
    <message>
        <source>High contrast, light</source>
        <translation>Contraste élevé, clair</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Animations réduites</translation>
    </message>
    <message>
        <source>High contrast is for projectors in bright rooms.</source>
        <translation>Le contraste élevé sert à projeter dans une salle éclairée.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Couper le son</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Lire à voix haute</translation>
    </message>
    <message>
        <source>The clock waits while a question is read aloud.</source>
        <translation>Le chrono attend pendant la lecture de la question.</translation>
    </message>
    <message>
        <source>Ask the audience</source>
        <translation>Avis du public</translation>
    </message>
    <message>
        <source>Ask the web</source>
        <translation>Interroger le web</translation>
    </message>
    <message>
        <source>Quote the evidence</source>
        <translation>Citer la source</translation>
    </message>
    <message>
        <source>When a player uses this lifeline, the question and its options are sent to Wikipedia, or to the wiki below. Nothing else leaves this computer.</source>
        <translation>Quand ce joker est utilisé, la question et ses options sont envoyées à Wikipédia ou au wiki ci-dessous. Rien d’autre ne quitte cet ordinateur.</translation>
    </message>
    <message>
        <source>Another wiki’s api.php</source>
        <translation>L’api.php d’un autre wiki</translation>
    </message>
    <message>
        <source>Wikipedia</source>
        <translation>Wikipédia</translation>
    </message>
    <message>
        <source>Your contact, for the wiki’s operators</source>
        <translation>Votre contact, pour les responsables du wiki</translation>
    </message>
    <message>
        <source>Optional; Wikipedia then allows more</source>
        <translation>Facultatif&#xa0;; Wikipédia autorise alors davantage</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Back up or move your data</source>
        <translation>Sauvegarder ou déplacer vos données</translation>
    </message>
</context>
<context>
    <name>ShowSheet</name>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
</context>
<context>
    <name>ShowWriter</name>
    <message>
        <source>The final three</source>
        <translation>Les trois dernières</translation>
    </message>
    <message>
        <source>Two to go</source>
        <translation>Plus que deux</translation>
    </message>
    <message>
        <source>For the top prize</source>
        <translation>Pour le gros lot</translation>
    </message>
    <message>
        <source>The last question</source>
        <translation>La dernière question</translation>
    </message>
    <message>
        <source>Playing for</source>
        <translation>En jeu</translation>
    </message>
    <message>
        <source>The top prize!</source>
        <translation>Le gros lot&#xa0;!</translation>
    </message>
    <message>
        <source>Every question right</source>
        <translation>Un sans-faute</translation>
    </message>
    <message>
        <source>Everybody answers! In the lead, and playing for</source>
        <translation>Tout le monde répond&#xa0;! En tête, et en jeu pour</translation>
    </message>
</context>
<context>
    <name>SideFile</name>
    <message>
        <source>%1 is damaged or comes from a newer Hot Seat, and was left as it is. Move it away to start afresh.</source>
        <translation>%1 est endommagé ou provient d’un Hot Seat plus récent, et a été laissé tel quel. Déplacez-le pour repartir de zéro.</translation>
    </message>
</context>
<context>
    <name>Sounds</name>
    <message>
        <source>The sound is in the format %1, which Hot Seat does not play. Save it as MP3, for instance with Audacity.</source>
        <translation>Le son est au format %1, que Hot Seat ne lit pas. Enregistrez-le en MP3, par exemple avec Audacity.</translation>
    </message>
    <message>
        <source>This is a video, or a recording in a video format, which Hot Seat does not play. Save its sound as MP3, for instance with VLC.</source>
        <translation>Ceci est une vidéo, ou un enregistrement dans un format vidéo, que Hot Seat ne lit pas. Enregistrez le son en MP3, par exemple avec VLC.</translation>
    </message>
    <message>
        <source>The sound is over the limit of %1 MiB. Shorten it, or save it as MP3.</source>
        <translation>Le son dépasse la limite de %1 Mio. Raccourcissez-le ou enregistrez-le en MP3.</translation>
    </message>
    <message>
        <source>This WAV file is compressed or damaged, or has more than two channels. Save it as MP3 or as plain 16-bit WAV, for instance with Audacity.</source>
        <translation>Ce fichier WAV est compressé ou endommagé, ou a plus de deux canaux. Enregistrez-le en MP3 ou en simple WAV 16 bits, par exemple avec Audacity.</translation>
    </message>
    <message>
        <source>The sound is damaged or of an unknown kind. Save it as MP3, WAV or Ogg Vorbis.</source>
        <translation>Le son est endommagé ou d’un type inconnu. Enregistrez-le en MP3, WAV ou Ogg Vorbis.</translation>
    </message>
</context>
<context>
    <name>SourcePane</name>
    <message>
        <source>&amp;Next unused line</source>
        <translation>Ligne &amp;inutilisée suivante</translation>
    </message>
    <message>
        <source>The file’s lines, and what each was read as</source>
        <translation>Les lignes du fichier et la façon dont chacune a été lue</translation>
    </message>
    <message>
        <source>This starts a &amp;question</source>
        <translation>Début de &amp;question</translation>
    </message>
    <message>
        <source>Reads every line like the selected one as the start of a question</source>
        <translation>Lit toute ligne semblable à la ligne choisie comme le début d’une question</translation>
    </message>
    <message>
        <source>This &amp;marks the right one</source>
        <translation>Marque la b&amp;onne option</translation>
    </message>
    <message>
        <source>Takes every option that is marked like the selected one for the right one</source>
        <translation>Tient pour bonne toute option marquée comme l’option choisie</translation>
    </message>
    <message>
        <source>&amp;Take back</source>
        <translation>&amp;Revenir</translation>
    </message>
    <message>
        <source>Forgets the last example</source>
        <translation>Oublie le dernier exemple</translation>
    </message>
</context>
<context>
    <name>SpanChooser</name>
    <message>
        <source>Dates</source>
        <translation>Période</translation>
    </message>
    <message>
        <source>This term</source>
        <translation>Ce trimestre</translation>
    </message>
    <message>
        <source>Past month</source>
        <translation>Depuis un mois</translation>
    </message>
    <message>
        <source>All dates</source>
        <translation>Toutes les dates</translation>
    </message>
    <message>
        <source>Own dates</source>
        <translation>Autres dates</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Premier jour</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Dernier jour</translation>
    </message>
</context>
<context>
    <name>StageView</name>
    <message>
        <source>Stage</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Pause (Esc)</source>
        <translation>Pause (Échap)</translation>
    </message>
</context>
<context>
    <name>StandingsPage</name>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>The questions of this game</source>
        <translation>Les questions de cette partie</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Class report</source>
        <translation>Bilan de la classe</translation>
    </message>
    <message>
        <source>Hall of Fame</source>
        <translation>Palmarès</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>The podium</source>
        <translation>Le podium</translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>Trophées</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
</context>
<context>
    <name>StartPage</name>
    <message>
        <source>Start a lesson</source>
        <translation>Lancer une séance</translation>
    </message>
    <message>
        <source>&amp;Quiz</source>
        <translation>&amp;Quiz</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>&amp;Classe</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Lancer</translation>
    </message>
    <message>
        <source>Let &amp;phones join over the Wi-Fi</source>
        <translation>&amp;Accepter les téléphones en Wi-Fi</translation>
    </message>
    <message>
        <source>Three steps to your own lesson</source>
        <translation>Votre séance en trois étapes</translation>
    </message>
    <message>
        <source>1. Bring in questions</source>
        <translation>1. Importez des questions</translation>
    </message>
    <message>
        <source>From Word, Excel, PDF, Kahoot or Moodle</source>
        <translation>De Word, Excel, PDF, Kahoot ou Moodle</translation>
    </message>
    <message>
        <source>2. Make a quiz</source>
        <translation>2. Créez un quiz</translation>
    </message>
    <message>
        <source>Pick from any banks, in your order</source>
        <translation>De toute banque, dans votre ordre</translation>
    </message>
    <message>
        <source>3. Add your class</source>
        <translation>3. Ajoutez votre classe</translation>
    </message>
    <message>
        <source>Paste the names, once for the year</source>
        <translation>Collez les noms, une fois par an</translation>
    </message>
    <message>
        <source>Latest lessons</source>
        <translation>Dernières séances</translation>
    </message>
</context>
<context>
    <name>StyledQuestions</name>
    <message>
        <source>question %1 has a picture beside one option. It was taken as the picture of the whole question.</source>
        <translation>la question %1 a une image à côté d’une seule option. Elle a été prise comme image de toute la question.</translation>
    </message>
    <message>
        <source>question %1 has an equation that cannot be read, such as one from MathType or the old Equation Editor. Convert it to Office Math in Word, or type it again.</source>
        <translation>la question %1 contient une équation illisible, par exemple de MathType ou de l’ancien Éditeur d’équations. Convertissez-la en Office Math dans Word, ou ressaisissez-la.</translation>
    </message>
    <message>
        <source>%1 Its answer is %2.</source>
        <translation>%1 Sa réponse est %2.</translation>
    </message>
</context>
<context>
    <name>StyledText</name>
    <message>
        <source>[equation]</source>
        <translation>[équation]</translation>
    </message>
</context>
<context>
    <name>TableFile</name>
    <message>
        <source>No rows were found. Choose a spreadsheet or a text file, or copy the rows and paste them.</source>
        <translation>Aucune ligne trouvée. Choisissez un classeur ou un fichier texte, ou copiez-collez les lignes.</translation>
    </message>
</context>
<context>
    <name>TableReader</name>
    <message>
        <source>as letters</source>
        <translation>comme des lettres</translation>
    </message>
    <message>
        <source>as positions counted from 1</source>
        <translation>comme des positions comptées à partir de 1</translation>
    </message>
    <message>
        <source>as positions counted from 0</source>
        <translation>comme des positions comptées à partir de 0</translation>
    </message>
    <message>
        <source>as the text of an option</source>
        <translation>comme le texte d’une option</translation>
    </message>
    <message>
        <source>No column says which option is right. Say whether it is always the first, or add a column with the answers.</source>
        <translation>Aucune colonne n’indique la bonne option. Précisez si c’est toujours la première, ou ajoutez une colonne de réponses.</translation>
    </message>
    <message>
        <source>The answers, such as &quot;%1&quot;, can be read %2 or %3. Say which is meant.</source>
        <translation>Les réponses, par exemple «&#xa0;%1&#xa0;», peuvent se lire %2 ou %3. Précisez ce qu’il en est.</translation>
    </message>
    <message>
        <source>question %1 has more cells than the other rows. If a text in it contains the separator, put that text in double quotes.</source>
        <translation>la question %1 a plus de cellules que les autres lignes. Si l’un de ses textes contient le séparateur, mettez-le entre guillemets droits doubles.</translation>
    </message>
    <message>
        <source>The table needs a column of questions and at least two columns of options. Say what each column holds.</source>
        <translation>Le tableau doit avoir une colonne de questions et au moins deux colonnes d’options. Précisez le contenu de chaque colonne.</translation>
    </message>
    <message>
        <source>the table that starts with &quot;%1&quot; has no columns of questions, options and answers. It was left out.</source>
        <translation>le tableau qui commence par «&#xa0;%1&#xa0;» n’a pas de colonnes de questions, d’options et de réponses. Il a été ignoré.</translation>
    </message>
    <message>
        <source>The table has a header and no questions below it. Fill in its rows.</source>
        <translation>Le tableau a un en-tête, mais aucune question en dessous. Remplissez ses lignes.</translation>
    </message>
    <message>
        <source>It is not clear which column says what is right. Say what each column holds.</source>
        <translation>On ne sait pas quelle colonne indique la bonne réponse. Précisez le contenu de chaque colonne.</translation>
    </message>
    <message>
        <source>No column says which option is right, so it is the one that stands out by its colour or its type.</source>
        <translation>Aucune colonne n’indique la bonne option&#xa0;; c’est donc celle qui se distingue par sa couleur ou sa police.</translation>
    </message>
</context>
<context>
    <name>TableWriter</name>
    <message>
        <source>The workbook could not be made (%1). Check that the disk has room, or export as CSV.</source>
        <translation>Impossible de créer le classeur (%1). Vérifiez l’espace disque ou exportez en CSV.</translation>
    </message>
</context>
<context>
    <name>TextAnswers</name>
    <message>
        <source>The answers are numbers, and 1 was taken to be the first option. Check one of them.</source>
        <translation>Les réponses sont des nombres, et 1 a été pris pour la première option. Vérifiez l’une d’elles.</translation>
    </message>
    <message>
        <source>question %1 marks one option, and its answer names another. The answer was followed.</source>
        <translation>la question %1 marque une option, et sa réponse en nomme une autre. La réponse a été retenue.</translation>
    </message>
    <message>
        <source>question %1&apos;s answer was told from a look that few others have. Check it.</source>
        <translation>la réponse de la question %1 a été déduite d’une mise en forme que peu d’autres ont. Vérifiez-la.</translation>
    </message>
    <message>
        <source>Nothing but its place sets that option apart, so the first option of every question was taken as right.</source>
        <translation>Seule sa place distingue ce choix&#xa0;: le premier choix de chaque question a donc été pris pour le bon.</translation>
    </message>
    <message>
        <source>question %1&apos;s answer names none of its options, so the marked one was taken. Check it.</source>
        <translation>la réponse de la question %1 ne désigne aucun de ses choix&#xa0;: celui qui est marqué a été retenu. Vérifiez-la.</translation>
    </message>
    <message>
        <source>question %1 has different marks on different options. Check that the right one was taken.</source>
        <translation>la question %1 porte des marques différentes sur plusieurs choix. Vérifiez que le bon a été retenu.</translation>
    </message>
</context>
<context>
    <name>TextChecks</name>
    <message>
        <source>question %1 skips or repeats the label of an option. Check its answer.</source>
        <translation>la question %1 saute ou répète le repère d’une option. Vérifiez sa réponse.</translation>
    </message>
    <message>
        <source>question %1 comes after number %2. Check that none is missing between them.</source>
        <translation>la question %1 suit le numéro %2. Vérifiez qu’il n’en manque aucune entre les deux.</translation>
    </message>
    <message>
        <source>question %1 has %2 options, where the others have %3. Check that it is complete.</source>
        <translation>la question %1 a %2 options, alors que les autres en ont %3. Vérifiez qu’elle est complète.</translation>
    </message>
    <message>
        <source>question %1 has an option that seems to hold another, or the answer. Check it.</source>
        <translation>la question %1 a un choix qui semble en contenir un autre, ou la réponse. Vérifiez-la.</translation>
    </message>
    <message>
        <source>question %1 may be two questions that ran together. Check it.</source>
        <translation>la question %1 réunit peut-être deux questions. Vérifiez-la.</translation>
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
        <translation>%1 lignes comme « %2 » accompagnent les questions sans en faire partie. Elles ont été ignorées.</translation>
    </message>
</context>
<context>
    <name>TopicPicker</name>
    <message>
        <source>Tick the topics to play</source>
        <translation>Cochez les thèmes à jouer</translation>
    </message>
    <message>
        <source>All topics</source>
        <translation>Tous les thèmes</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Thèmes</translation>
    </message>
</context>
<context>
    <name>TrendPane</name>
    <message>
        <source>Chart of the share right in each lesson</source>
        <translation>Graphique du taux de réussite par séance</translation>
    </message>
    <message>
        <source>The share right in each lesson</source>
        <translation>Taux de réussite par séance</translation>
    </message>
</context>
<context>
    <name>TriviaJson</name>
    <message>
        <source>The list &quot;%1&quot; on line %2 was cut after %3 entries.</source>
        <translation>La liste «&#xa0;%1&#xa0;» de la ligne %2 a été tronquée après %3 éléments.</translation>
    </message>
    <message>
        <source>HTML entities such as &amp;quot; were read as the signs that they stand for.</source>
        <translation>Les entités HTML comme &amp;quot; ont été lues comme les signes qu’elles représentent.</translation>
    </message>
</context>
<context>
    <name>TypedAnswerFields</name>
    <message>
        <source>&amp;Accepted answers, one on each line:</source>
        <translation>Réponses &amp;acceptées, une par ligne&#xa0;:</translation>
    </message>
    <message>
        <source>Accepted answers, one on each line</source>
        <translation>Réponses acceptées, une par ligne</translation>
    </message>
    <message>
        <source>Capitals and extra spaces never count.</source>
        <translation>Les majuscules et les espaces en trop ne comptent jamais.</translation>
    </message>
    <message>
        <source>Accents do &amp;not count</source>
        <translation>&amp;Les accents ne comptent pas</translation>
    </message>
    <message>
        <source>Right &amp;number:</source>
        <translation>Nombre att&amp;endu&#xa0;:</translation>
    </message>
    <message>
        <source>Toler&amp;ance (±):</source>
        <translation>&amp;Tolérance (±)&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Unit:</source>
        <translation>&amp;Unité&#xa0;:</translation>
    </message>
    <message>
        <source>Right number</source>
        <translation>Nombre attendu</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolérance</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
</context>
<context>
    <name>Upgrade</name>
    <message>
        <source>The lessons of an earlier Hot Seat in %1 could not be taken over yet. Close other copies of Hot Seat, and check that the folder is not read-only.</source>
        <translation>Les séances d’un ancien Hot Seat dans %1 n’ont pas encore pu être récupérées. Fermez les autres instances de Hot Seat et vérifiez que le dossier n’est pas en lecture seule.</translation>
    </message>
    <message>
        <source>%1 is damaged, and was left as it is.</source>
        <translation>%1 est endommagé et n’a pas été modifié.</translation>
    </message>
    <message>
        <source>%1 could not be read and was left as it is, so pupils have to join again. You can delete it.</source>
        <translation>%1 n’a pas pu être lu et n’a pas été modifié&#xa0;; les élèves doivent donc se reconnecter. Vous pouvez le supprimer.</translation>
    </message>
</context>
<context>
    <name>WebLookup</name>
    <message>
        <source>not a web address</source>
        <translation>adresse web non valide</translation>
    </message>
    <message>
        <source>no connection</source>
        <translation>pas de connexion</translation>
    </message>
    <message>
        <source>no secure connection</source>
        <translation>pas de connexion sécurisée</translation>
    </message>
    <message>
        <source>no reply in time</source>
        <translation>pas de réponse à temps</translation>
    </message>
    <message>
        <source>the wiki is busy</source>
        <translation>le wiki est occupé</translation>
    </message>
    <message>
        <source>access refused</source>
        <translation>accès refusé</translation>
    </message>
    <message>
        <source>redirected elsewhere</source>
        <translation>redirection vers un autre site</translation>
    </message>
    <message>
        <source>the wiki reported an error</source>
        <translation>le wiki a signalé une erreur</translation>
    </message>
    <message>
        <source>unreadable reply</source>
        <translation>réponse illisible</translation>
    </message>
    <message>
        <source>nothing found</source>
        <translation>aucun résultat</translation>
    </message>
    <message>
        <source>no clear evidence</source>
        <translation>pas d’indice clair</translation>
    </message>
</context>
<context>
    <name>WebServer</name>
    <message>
        <source>Another program is using port %1. Close it, or pick another port.</source>
        <translation>Un autre programme utilise le port %1. Fermez-le ou choisissez un autre port.</translation>
    </message>
    <message>
        <source>This computer does not allow port %1. Pick another, above 1024.</source>
        <translation>Cet ordinateur n’autorise pas le port %1. Choisissez-en un autre, au-dessus de 1024.</translation>
    </message>
    <message>
        <source>Phones cannot join at %1 (%2). Check that this computer is on the network, and pick one of its addresses.</source>
        <translation>Les téléphones ne peuvent pas se connecter à %1 (%2). Vérifiez que cet ordinateur est sur le réseau et choisissez l’une de ses adresses.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>This question has no such option.</source>
        <translation>Cette question n’a pas cette option.</translation>
    </message>
    <message>
        <source>That option is gone. Choose one of the others.</source>
        <translation>Cette option est éliminée. Choisissez-en une autre.</translation>
    </message>
    <message>
        <source>There is no walking away in this game.</source>
        <translation>Ces règles ne permettent pas de partir avec ses gains.</translation>
    </message>
    <message>
        <source>This game does not have that lifeline.</source>
        <translation>Ce joker n’existe pas dans cette partie.</translation>
    </message>
    <message>
        <source>You have already used that lifeline.</source>
        <translation>Vous avez déjà utilisé ce joker.</translation>
    </message>
    <message>
        <source>There are only two options, so you keep that lifeline for later.</source>
        <translation>Il n’y a que deux options&#xa0;: vous gardez ce joker pour plus tard.</translation>
    </message>
    <message>
        <source>After Double dip you must answer.</source>
        <translation>Après la Double chance, vous devez répondre.</translation>
    </message>
    <message>
        <source>This bank has no question to spare.</source>
        <translation>Cette banque n’a aucune question en réserve.</translation>
    </message>
    <message>
        <source>Press Enter to go on.</source>
        <translation>Appuyez sur Entrée pour continuer.</translation>
    </message>
    <message>
        <source>Choose an answer first: press its letter, or click it.</source>
        <translation>Choisissez d’abord une réponse&#xa0;: tapez sa lettre ou cliquez dessus.</translation>
    </message>
    <message>
        <source>50:50</source>
        <translation>50:50</translation>
    </message>
    <message>
        <source>Ask the audience</source>
        <translation>Avis du public</translation>
    </message>
    <message>
        <source>Phone a friend</source>
        <translation>Appel à un proche</translation>
    </message>
    <message>
        <source>Switch the question</source>
        <translation>Changer de question</translation>
    </message>
    <message>
        <source>Double dip</source>
        <translation>Double chance</translation>
    </message>
    <message>
        <source>Audience</source>
        <extracomment>Lifelines, in one word each.</extracomment>
        <translation>Public</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>Appel</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Changer</translation>
    </message>
    <message>
        <source>Guessing</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Fairly sure</source>
        <translation>Pense savoir</translation>
    </message>
    <message>
        <source>Certain</source>
        <translation>Aucun doute</translation>
    </message>
    <message>
        <source>Bravo!</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Congrats!</source>
        <translation>Félicitations&#xa0;!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Bien joué&#xa0;!</translation>
    </message>
    <message>
        <source>Very nice!</source>
        <translation>Superbe&#xa0;!</translation>
    </message>
    <message>
        <source>Proud of you!</source>
        <translation>Chapeau&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s), up to %1</source>
        <translation>
            <numerusform>%n question, jusqu’à %1</numerusform>
            <numerusform>%n questions, jusqu’à %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody is knocked out: every right answer is one rung up.</source>
        <translation>Pas d’élimination&#xa0;: chaque bonne réponse fait monter d’un échelon.</translation>
    </message>
    <message>
        <source>A wrong answer ends the game, but you keep what you have won.</source>
        <translation>Une erreur met fin à la partie, mais vous gardez vos gains.</translation>
    </message>
    <message>
        <source>A wrong answer loses everything.</source>
        <translation>Une erreur fait tout perdre.</translation>
    </message>
    <message>
        <source>A wrong answer drops you to the last safe haven.</source>
        <translation>Une erreur vous ramène au dernier palier.</translation>
    </message>
    <message>
        <source>You may walk away.</source>
        <translation>Vous pouvez partir avec vos gains.</translation>
    </message>
    <message numerus="yes">
        <source>%n lifeline(s).</source>
        <translation>
            <numerusform>%n joker.</numerusform>
            <numerusform>%n jokers.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody has answered yet. Enter again shows the answer anyway.</source>
        <translation>Personne n’a encore répondu. Entrée à nouveau affiche quand même la réponse.</translation>
    </message>
    <message>
        <source>This question is decided. Ctrl+Z takes the answer back, and X then replaces it.</source>
        <translation>Cette question est jouée. Ctrl+Z annule la réponse, puis X change de question.</translation>
    </message>
    <message>
        <source>Question %L1</source>
        <translation>Question %L1</translation>
    </message>
    <message>
        <source>Question %L1 of %L2</source>
        <translation>Question %L1 sur %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s)</source>
        <translation>
            <numerusform>%Ln réponse</numerusform>
            <numerusform>%Ln réponses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %L1 have answered</source>
        <translation>
            <numerusform>%Ln sur %L1 a répondu</numerusform>
            <numerusform>%Ln sur %L1 ont répondu</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2 right</source>
        <translation>Bonnes réponses&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>The letters of two right options.</extracomment>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>Everyone plays</source>
        <translation>Tout le monde joue</translation>
    </message>
    <message>
        <source>Fastest finger</source>
        <translation>Manche éclair</translation>
    </message>
    <message>
        <source>Hot seat</source>
        <translation>Sur la sellette</translation>
    </message>
    <message>
        <source>That lifeline cannot help with this kind of question, so you keep it for later.</source>
        <translation>Ce joker ne sert à rien pour ce type de question&#xa0;; vous le gardez pour plus tard.</translation>
    </message>
    <message>
        <source>Give every option its place first: press its letter, or click it.</source>
        <translation>Placez d’abord chaque option&#xa0;: tapez sa lettre ou cliquez dessus.</translation>
    </message>
    <message>
        <source>Give every number its partner first: press a letter, or click it.</source>
        <translation>Associez d’abord chaque numéro&#xa0;: tapez une lettre ou cliquez dessus.</translation>
    </message>
    <message>
        <source>Type your answer first.</source>
        <translation>Saisissez d’abord votre réponse.</translation>
    </message>
    <message>
        <source>Type a number first, such as 12, 3.5 or 3/4.</source>
        <translation>Saisissez d’abord un nombre, comme 12 ou 3,5 ou 3/4.</translation>
    </message>
    <message>
        <source>Choose every right answer.</source>
        <translation>Choisissez toutes les bonnes réponses.</translation>
    </message>
    <message>
        <source>Choose them in order, from first to last.</source>
        <translation>Choisissez-les dans l’ordre, de la première à la dernière.</translation>
    </message>
    <message>
        <source>Choose the partner of each number in turn.</source>
        <translation>Choisissez tour à tour ce qui va avec chaque numéro.</translation>
    </message>
    <message>
        <source>Type the answer.</source>
        <translation>Saisissez la réponse.</translation>
    </message>
    <message>
        <source>Give a number.</source>
        <translation>Donnez un nombre.</translation>
    </message>
    <message>
        <source>Give a number, in %1.</source>
        <translation>Donnez un nombre, en %1.</translation>
    </message>
    <message>
        <source>A poll: no answer is right or wrong.</source>
        <translation>Un sondage&#xa0;: ni bonne ni mauvaise réponse.</translation>
    </message>
    <message>
        <source>At your own pace</source>
        <translation>À votre rythme</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Devoir</translation>
    </message>
    <message>
        <source>These questions are not in your language.</source>
        <translation>Ces questions ne sont pas dans votre langue.</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Fête</translation>
    </message>
    <message>
        <source>Everybody answers at once</source>
        <translation>Tous répondent à la fois</translation>
    </message>
    <message>
        <source>Risk it or walk away</source>
        <translation>Risquer ou partir</translation>
    </message>
    <message>
        <source>Climb until you slip</source>
        <translation>Grimper jusqu’au faux pas</translation>
    </message>
    <message>
        <source>Keep all that you win</source>
        <translation>Tout gain est acquis</translation>
    </message>
    <message>
        <source>Nobody is knocked out</source>
        <translation>Aucune élimination</translation>
    </message>
    <message>
        <source>Everybody answers at once, and nobody is out.</source>
        <translation>Tous répondent à la fois, sans élimination.</translation>
    </message>
</context>
<context>
    <name>Xls</name>
    <message>
        <source>This is an old Office file that cannot be read, such as a .doc or .ppt, or one with a password. Save it as .docx, .xlsx or .pptx, without a password.</source>
        <translation>Ceci est un ancien fichier Office illisible, comme un .doc ou un .ppt, ou un fichier avec mot de passe. Enregistrez-le en .docx, .xlsx ou .pptx, sans mot de passe.</translation>
    </message>
    <message>
        <source>The pictures of an .xls file are left out. To keep them, save it as .xlsx.</source>
        <translation>Les images d’un fichier .xls sont ignorées. Pour les garder, enregistrez-le en .xlsx.</translation>
    </message>
</context>
<context>
    <name>Xlsx</name>
    <message>
        <source>Excel workbook</source>
        <translation>Classeur Excel</translation>
    </message>
    <message>
        <source>A cell shows the error %1 in place of its value. Look for it in the questions.</source>
        <translation>Une cellule affiche l’erreur %1 au lieu de sa valeur. Cherchez-la dans les questions.</translation>
    </message>
</context>
<context>
    <name>ZipArchive</name>
    <message>
        <source>The file is damaged or incomplete. Open it in the program that made it, and save it again.</source>
        <translation>Le fichier est endommagé ou incomplet. Ouvrez-le dans le programme qui l’a créé et enregistrez-le à nouveau.</translation>
    </message>
</context>
<context>
    <name>hotseat::AccuracyBars</name>
    <message>
        <source>No category</source>
        <translation>Sans catégorie</translation>
    </message>
    <message>
        <source>All others</source>
        <translation>Toutes les autres</translation>
    </message>
    <message>
        <source>%L1% (%L2 of %L3)</source>
        <translation>%L1&#xa0;% (%L2 sur %L3)</translation>
    </message>
</context>
<context>
    <name>hotseat::AnswerEntry</name>
    <message>
        <source>Unless somebody votes, the class answers %1.</source>
        <translation>Si personne ne vote, la classe répond %1.</translation>
    </message>
    <message>
        <source>In this list, press a letter to enter the answer of a team or pupil, and Delete to clear it.</source>
        <translation>Dans cette liste, tapez une lettre pour saisir la réponse d’une équipe ou d’un élève, et Suppr pour l’effacer.</translation>
    </message>
    <message>
        <source>In this list, type all the letters of an answer, such as AC, then Enter. Delete clears it.</source>
        <translation>Dans cette liste, tapez toutes les lettres d’une réponse, comme AC, puis Entrée. Suppr l’efface.</translation>
    </message>
    <message>
        <source>In this list, type the letters from first to last, such as CAB, then Enter. Delete clears it.</source>
        <translation>Dans cette liste, tapez les lettres dans l’ordre, comme CAB, puis Entrée. Suppr les efface.</translation>
    </message>
    <message>
        <source>In this list, type the letters for 1, 2 and so on, such as CAB, then Enter. Delete clears it.</source>
        <translation>Dans cette liste, tapez les lettres pour 1, 2, etc., comme CAB, puis Entrée. Suppr les efface.</translation>
    </message>
    <message>
        <source>In this list, type the answer of a team or pupil, then Enter. Delete clears it.</source>
        <translation>Dans cette liste, tapez la réponse d’une équipe ou d’un élève, puis Entrée. Suppr l’efface.</translation>
    </message>
    <message>
        <source>The class’s answer</source>
        <translation>Réponse de la classe</translation>
    </message>
    <message>
        <source>Answer of %1</source>
        <translation>Réponse de %1</translation>
    </message>
    <message>
        <source>%1 has answered on a phone. Replace that answer with %2? The phone will say so.</source>
        <translation>%1 a répondu sur un téléphone. Remplacer cette réponse par %2&#xa0;? Le téléphone l’indiquera.</translation>
    </message>
    <message>
        <source>%1 has answered on phones. Let %2 count for the team instead? The phones will say so.</source>
        <translation>%1 a répondu sur des téléphones. Compter plutôt %2 pour l’équipe&#xa0;? Les téléphones l’indiqueront.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Reads as %1</source>
        <translation>Lu comme %1</translation>
    </message>
    <message>
        <source>the class</source>
        <translation>la classe</translation>
    </message>
    <message>
        <source>Entered for %1 – %2</source>
        <translation>Saisi pour %1 – %2</translation>
    </message>
    <message>
        <source>That option is not on offer.</source>
        <translation>Ce choix n’est pas proposé.</translation>
    </message>
    <message>
        <source>%1 has answered with a card. Replace that answer with %2?</source>
        <translation>%1 a répondu par carte. Remplacer cette réponse par %2&#xa0;?</translation>
    </message>
</context>
<context>
    <name>hotseat::AttachmentField</name>
    <message>
        <source>Loading…</source>
        <translation>Chargement…</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>L’opération a échoué</translation>
    </message>
</context>
<context>
    <name>hotseat::Attendance</name>
    <message>
        <source>This computer is on no network. Connect it to your phone&apos;s Wi-Fi or hotspot.</source>
        <translation>Cet ordinateur n’est sur aucun réseau. Connectez-le au Wi-Fi ou au partage de connexion de votre téléphone.</translation>
    </message>
</context>
<context>
    <name>hotseat::AvatarPicker</name>
    <message>
        <source>An avatar for %1</source>
        <translation>Un avatar pour %1</translation>
    </message>
</context>
<context>
    <name>hotseat::BadgeCase</name>
    <message>
        <source>%1, earned: %2</source>
        <extracomment>A badge, and what it takes</extracomment>
        <translation>%1, obtenu&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1, still to earn: %2</source>
        <translation>%1, à obtenir&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>hotseat::BankActions</name>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>My questions</source>
        <translation>Mes questions</translation>
    </message>
    <message>
        <source>New bank</source>
        <translation>Nouvelle banque</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copie)</translation>
    </message>
    <message>
        <source>Make a copy</source>
        <translation>Créer une copie</translation>
    </message>
    <message>
        <source>Change title or language</source>
        <translation>Modifier le titre ou la langue</translation>
    </message>
    <message>
        <source>Remove bank</source>
        <translation>Retirer la banque</translation>
    </message>
    <message>
        <source>“%1” was removed. Undo brings it back.</source>
        <translation>La banque «&#xa0;%1&#xa0;» a été retirée. Annuler permet de la récupérer.</translation>
    </message>
    <message>
        <source>Set these levels</source>
        <translation>Appliquer ces niveaux</translation>
    </message>
    <message>
        <source>No backup: start an empty library</source>
        <translation>Aucune sauvegarde&#xa0;: créer une bibliothèque vide</translation>
    </message>
    <message>
        <source>There is no backup yet. One is made every ten minutes while you edit.</source>
        <translation>Il n’y a pas encore de sauvegarde. Il s’en crée une toutes les dix minutes pendant vos modifications.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>%1, just before a restore</source>
        <translation>%1, juste avant une restauration</translation>
    </message>
    <message>
        <source>All your banks go back to how they were then, for everyone who uses this library.
The present library is kept among the backups.</source>
        <translation>Toutes vos banques reviennent à leur état d’alors, pour toutes les personnes qui utilisent cette bibliothèque.
La bibliothèque actuelle est conservée parmi les sauvegardes.</translation>
    </message>
    <message>
        <source>Renumber</source>
        <translation>Renuméroter</translation>
    </message>
    <message>
        <source>The numbers already run from 1.</source>
        <translation>Les numéros se suivent déjà à partir de 1.</translation>
    </message>
</context>
<context>
    <name>hotseat::BankHealth</name>
    <message>
        <source>No. %1: %2</source>
        <translation>Nº&#xa0;%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>hotseat::BankListModel</name>
    <message>
        <source>%1 (built in)</source>
        <translation>%1 (intégrée)</translation>
    </message>
    <message>
        <source>Other languages</source>
        <translation>Autres langues</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Intégrées</translation>
    </message>
</context>
<context>
    <name>hotseat::ButtonLegend</name>
    <message>
        <source>Buttons</source>
        <translation>Boutons</translation>
    </message>
</context>
<context>
    <name>hotseat::CardDesk</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>hotseat::CardsPanel</name>
    <message>
        <source>Reading the cards…</source>
        <translation>Lecture des cartes…</translation>
    </message>
    <message>
        <source>Open photos of the cards</source>
        <translation>Ouvrir des photos des cartes</translation>
    </message>
    <message>
        <source>Photos (*.jpg *.jpeg *.png)</source>
        <translation>Photos (*.jpg *.jpeg *.png)</translation>
    </message>
</context>
<context>
    <name>hotseat::ChangedQuestionsModel</name>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Keep the old one</source>
        <translation>Garder l’ancienne</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Garder les deux</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>Option %1</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Question in the bank</source>
        <translation>Question de la banque</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>Différences</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Action</translation>
    </message>
</context>
<context>
    <name>hotseat::ChangesDialog</name>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Old, in the bank</source>
        <translation>Ancienne, dans la banque</translation>
    </message>
    <message>
        <source>New, from the file</source>
        <translation>Nouvelle, du fichier</translation>
    </message>
    <message>
        <source>Changed in the file: %L1. To be replaced in the bank: %L2.</source>
        <translation>Modifiées dans le fichier&#xa0;: %L1. À remplacer dans la banque&#xa0;: %L2.</translation>
    </message>
</context>
<context>
    <name>hotseat::ClassActions</name>
    <message>
        <source>Rename the class</source>
        <translation>Renommer la classe</translation>
    </message>
    <message>
        <source>&amp;New name:</source>
        <translation>&amp;Nouveau nom&#xa0;:</translation>
    </message>
    <message>
        <source>The class is back.</source>
        <translation>La classe est restaurée.</translation>
    </message>
    <message>
        <source>Archived. Its results stay.</source>
        <translation>Archivée. Ses résultats sont conservés.</translation>
    </message>
    <message>
        <source>Next time, everybody picks their name again.</source>
        <translation>La prochaine fois, chacun choisira de nouveau son nom.</translation>
    </message>
    <message>
        <source>Delete the class</source>
        <translation>Supprimer la classe</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>Who else is %1? The two become one pupil, with the results of both, under the name that you choose. This cannot be undone.</source>
        <translation>Qui d’autre est %1&#xa0;? Les deux deviennent un seul élève, avec tous leurs résultats, sous le nom que vous choisissez. C’est irréversible.</translation>
    </message>
    <message>
        <source>Merged.</source>
        <translation>Fusion effectuée.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Move %1 to which class? Their results go with them, and so does their card, unless somebody there has its number.</source>
        <translation>Déplacer %1 vers quelle classe&#xa0;? Les résultats suivent, la carte aussi, sauf si quelqu’un y a déjà ce numéro.</translation>
    </message>
    <message>
        <source>Moved.</source>
        <translation>Déplacement effectué.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>Suppression…</translation>
    </message>
    <message>
        <source>Deleted from every file.</source>
        <translation>Supprimé de tous les fichiers.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more of this kind.</source>
        <translation>
            <numerusform>%Ln autre du même type.</numerusform>
            <numerusform>%Ln autres du même type.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not everything was deleted</source>
        <translation>Tout n’a pas été supprimé</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln élève</numerusform>
            <numerusform>%Ln élèves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %1 and its %Ln pupil(s) for good?

Their lessons, homework, answers and accommodations are removed from all of Hot Seat’s files, and so is what stands under their names in the hall of fame. Pupils who have moved to another class keep their results. All data from before a restore is deleted too. Exports and backups that you saved elsewhere are yours to delete.

This cannot be undone. To keep the results, archive the class instead.</source>
        <translation>
            <numerusform>Supprimer définitivement %1 et %Ln élève&#xa0;?

Leurs séances, devoirs, réponses et aménagements sont retirés de tous les fichiers de Hot Seat, ainsi que ce qui figure à leur nom au palmarès. Les élèves passés dans une autre classe gardent leurs résultats. Toutes les données d’avant une restauration sont aussi supprimées. À vous de supprimer les exports et sauvegardes enregistrés ailleurs.

Cette action est irréversible. Pour garder les résultats, archivez plutôt la classe.</numerusform>
            <numerusform>Supprimer définitivement %1 et ses %Ln élèves&#xa0;?

Leurs séances, devoirs, réponses et aménagements sont retirés de tous les fichiers de Hot Seat, ainsi que ce qui figure à leur nom au palmarès. Les élèves passés dans une autre classe gardent leurs résultats. Toutes les données d’avant une restauration sont aussi supprimées. À vous de supprimer les exports et sauvegardes enregistrés ailleurs.

Cette action est irréversible. Pour garder les résultats, archivez plutôt la classe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete %1 for good?

Their name, answers, homework and accommodations are removed from all of Hot Seat’s files, and so is what stands under their name in the hall of fame. The other pupils keep their results. All data from before a restore is deleted too. Exports and backups that you saved elsewhere are yours to delete.

This cannot be undone.</source>
        <translation>Supprimer définitivement %1&#xa0;?

Son nom, ses réponses, devoirs et aménagements sont retirés de tous les fichiers de Hot Seat, ainsi que ce qui figure à son nom au palmarès. Les autres élèves gardent leurs résultats. Toutes les données d’avant une restauration sont aussi supprimées. À vous de supprimer les exports et sauvegardes enregistrés ailleurs.

Cette action est irréversible.</translation>
    </message>
</context>
<context>
    <name>hotseat::ClassesPage</name>
    <message>
        <source>No classes yet</source>
        <translation>Pas encore de classe</translation>
    </message>
    <message>
        <source>Paste a list of names, or drop a spreadsheet here. Pupils then pick their name on their phone, and their results add up from week to week.</source>
        <translation>Collez une liste de noms, ou déposez un classeur ici. Les élèves choisiront leur nom sur leur téléphone, et leurs résultats se cumuleront de semaine en semaine.</translation>
    </message>
    <message>
        <source>Create a class…</source>
        <translation>Créer une classe…</translation>
    </message>
    <message>
        <source>No pupils yet</source>
        <translation>Pas encore d’élèves</translation>
    </message>
    <message>
        <source>Paste or import their names. You can also let them join a lesson, and add them from the host’s window.</source>
        <translation>Collez ou importez leurs noms. Ils peuvent aussi rejoindre une séance, et vous les ajoutez depuis la fenêtre d’animation.</translation>
    </message>
    <message>
        <source>Add pupils…</source>
        <translation>Ajouter des élèves…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renommer…</translation>
    </message>
    <message>
        <source>&amp;Forget all phones</source>
        <translation>&amp;Oublier tous les téléphones</translation>
    </message>
    <message>
        <source>&amp;Delete the class…</source>
        <translation>Supprimer &amp;la classe…</translation>
    </message>
    <message>
        <source>Restore from the &amp;archive</source>
        <translation>Désar&amp;chiver</translation>
    </message>
    <message>
        <source>&amp;Archive</source>
        <translation>Arc&amp;hiver</translation>
    </message>
    <message>
        <source>Archived</source>
        <translation>Archivée</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln élève</numerusform>
            <numerusform>%Ln élèves</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (archived)</source>
        <translation>%1 (archivée)</translation>
    </message>
</context>
<context>
    <name>hotseat::ClassroomFlow</name>
    <message>
        <source>Classroom</source>
        <translation>En classe</translation>
    </message>
    <message>
        <source>Phones cannot join</source>
        <translation>Les téléphones ne peuvent pas se connecter</translation>
    </message>
    <message>
        <source>End the lesson?</source>
        <translation>Terminer la séance&#xa0;?</translation>
    </message>
    <message>
        <source>The phones are disconnected. The reports stay.</source>
        <translation>Les téléphones seront déconnectés. Les bilans sont conservés.</translation>
    </message>
    <message>
        <source>End the lesson</source>
        <translation>Terminer la séance</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Is this the same class?</source>
        <translation>Est-ce la même classe ?</translation>
    </message>
    <message>
        <source>None of the phones in the room was in this game. The same class finds its seats by name; another class is sent away.</source>
        <translation>Aucun des téléphones de la salle n’a participé à cette partie. La même classe retrouve ses places par le nom ; une autre classe est déconnectée.</translation>
    </message>
    <message>
        <source>The same class</source>
        <translation>La même classe</translation>
    </message>
    <message>
        <source>Another class</source>
        <translation>Une autre classe</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Not all of the list came in</source>
        <translation>La liste n’a pas été ajoutée en entier</translation>
    </message>
</context>
<context>
    <name>hotseat::ClipButton</name>
    <message>
        <source>Play the sound again</source>
        <translation>Rejouer le son</translation>
    </message>
</context>
<context>
    <name>hotseat::ClockDial</name>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>%n seconde restante</numerusform>
            <numerusform>%n secondes restantes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>second(s)</source>
        <translation>
            <numerusform>seconde</numerusform>
            <numerusform>secondes</numerusform>
        </translation>
    </message>
    <message>
        <source>Get ready</source>
        <translation>Préparez-vous</translation>
    </message>
</context>
<context>
    <name>hotseat::ColumnTable</name>
    <message>
        <source>Ignore</source>
        <translation>Ignorer</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Numéro</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>Right option</source>
        <translation>Bonne option</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Corrigé</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explication</translation>
    </message>
    <message>
        <source>What column %L1 holds</source>
        <translation>Contenu de la colonne %L1</translation>
    </message>
</context>
<context>
    <name>hotseat::ContentField</name>
    <message>
        <source>That is too much text</source>
        <translation>Ce texte est trop long</translation>
    </message>
    <message>
        <source>A field holds %L1 characters, so nothing was added.</source>
        <translation>Un champ contient au plus %L1 caractères&#xa0;; rien n’a donc été ajouté.</translation>
    </message>
</context>
<context>
    <name>hotseat::DataPage</name>
    <message>
        <source>Backing up…</source>
        <translation>Sauvegarde…</translation>
    </message>
    <message>
        <source>Hot Seat backups (*.%1)</source>
        <translation>Sauvegardes Hot Seat (*.%1)</translation>
    </message>
    <message>
        <source>Back up everything</source>
        <translation>Tout sauvegarder</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
        <source>Where should your data be?</source>
        <translation>Où placer vos données&#xa0;?</translation>
    </message>
    <message>
        <source>A portable copy, or --data-dir, decides where the data is.</source>
        <translation>Une copie portable, ou --data-dir, fixe l’emplacement des données.</translation>
    </message>
    <message>
        <source>This computer has other data of yours in %1. It is not in use, and deleting a pupil does not reach it.</source>
        <translation>Cet ordinateur a d’autres données à vous dans %1. Elles ne sont pas utilisées, et supprimer un élève ne les touche pas.</translation>
    </message>
    <message>
        <source>On another computer, choose Move and then this folder.</source>
        <translation>Sur un autre ordinateur, choisissez «&#xa0;Déplacer&#xa0;», puis ce dossier.</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Vos données</translation>
    </message>
    <message>
        <source>Everything is backed up in %1.</source>
        <translation>Tout est sauvegardé dans %1.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Go back to %1?

All questions, quizzes, classes, results, players and settings become as they were then, and pupils whom you have deleted since come back. What is here now is kept, so that you can put it back.</source>
        <translation>Revenir à cet état&#xa0;: %1&#xa0;?

Questions, quiz, classes, résultats, joueurs et réglages redeviennent ce qu’ils étaient, et les élèves supprimés depuis réapparaissent. Les données actuelles sont conservées pour que vous puissiez les rétablir.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>%1 holds data of Hot Seat already. Use that from now on?

Nothing is moved or merged: your present data stays in %2.</source>
        <translation>%1 contient déjà des données de Hot Seat. Les utiliser désormais&#xa0;?

Rien n’est déplacé ni fusionné&#xa0;: vos données actuelles restent dans %2.</translation>
    </message>
    <message>
        <source>Use that data</source>
        <translation>Utiliser ces données</translation>
    </message>
    <message>
        <source>Move all your data to %1?

It holds pupils’ names and results, so choose a place that only you can read.</source>
        <translation>Déplacer toutes vos données vers %1&#xa0;?

Elles contiennent des noms et résultats d’élèves&#xa0;: choisissez un emplacement que personne d’autre ne peut lire.</translation>
    </message>
    <message>
        <source>Deleted.</source>
        <translation>Suppression terminée.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Delete the data from before the restore of %1 for good?</source>
        <translation>Supprimer définitivement les données d’avant la restauration du %1&#xa0;?</translation>
    </message>
</context>
<context>
    <name>hotseat::DoorView</name>
    <message>
        <source>This computer only, to try it out</source>
        <translation>Cet ordinateur seulement, pour essayer</translation>
    </message>
    <message>
        <source>%1  (virtual: %2)</source>
        <translation>%1  (virtuel&#xa0;: %2)</translation>
    </message>
    <message>
        <source>Stop phones</source>
        <translation>Déconnecter les téléphones</translation>
    </message>
    <message>
        <source>Let phones join</source>
        <translation>Accepter les téléphones</translation>
    </message>
</context>
<context>
    <name>hotseat::EditorWindow</name>
    <message>
        <source>Changing the library…</source>
        <translation>Modification de la bibliothèque…</translation>
    </message>
    <message>
        <source>&amp;Save to %1</source>
        <translation>&amp;Enregistrer dans %1</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Manage Questions – Hot Seat</source>
        <translation>Gérer les questions – Hot Seat</translation>
    </message>
    <message>
        <source>%1 – Hot Seat</source>
        <translation>%1 – Hot Seat</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Annuler&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Rétablir&#xa0;: %1</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>L’opération a échoué</translation>
    </message>
    <message>
        <source>The pages are ready.</source>
        <translation>Les pages sont prêtes.</translation>
    </message>
    <message>
        <source>The library is in use. Your changes will be saved as soon as it is free.</source>
        <translation>La bibliothèque est occupée. Vos modifications seront enregistrées dès qu’elle sera libre.</translation>
    </message>
    <message>
        <source>Waiting for another program that is using the library…</source>
        <translation>En attente d’un autre programme qui utilise la bibliothèque…</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Pas encore enregistré</translation>
    </message>
    <message>
        <source>Another program is using the library, so your last changes are not saved yet. They will be as soon as it is free, if this window stays open.</source>
        <translation>Un autre programme utilise la bibliothèque&#xa0;; vos dernières modifications ne sont donc pas encore enregistrées. Elles le seront dès qu’elle sera libre, si cette fenêtre reste ouverte.</translation>
    </message>
    <message>
        <source>Close and lose them</source>
        <translation>Fermer et les perdre</translation>
    </message>
    <message>
        <source>Bring your own questions</source>
        <translation>Apportez vos propres questions</translation>
    </message>
    <message>
        <source>Drop a file here: Excel, Word, CSV, plain text, Moodle, or a sheet made for Kahoot, Quizizz, Blooket or Gimkit. You see what will come in before anything is added.</source>
        <translation>Déposez un fichier ici&#xa0;: Excel, Word, CSV, texte brut, Moodle, ou un tableau conçu pour Kahoot, Quizizz, Blooket ou Gimkit. Un aperçu s’affiche avant tout ajout.</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln question(s) in the table</source>
        <translation>
            <numerusform>%Ln question du tableau</numerusform>
            <numerusform>Les %Ln questions du tableau</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln selected question(s)</source>
        <translation>
            <numerusform>%Ln question sélectionnée</numerusform>
            <numerusform>Les %Ln questions sélectionnées</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::EntryPlate</name>
    <message>
        <source>Your answer</source>
        <translation>Votre réponse</translation>
    </message>
</context>
<context>
    <name>hotseat::FileActions</name>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>Open a file of questions</source>
        <translation>Ouvrir un fichier de questions</translation>
    </message>
    <message>
        <source>Nothing to paste. Copy questions in Word or a spreadsheet first.</source>
        <translation>Rien à coller. Copiez d’abord des questions dans Word ou un tableur.</translation>
    </message>
    <message>
        <source>Added: %L1. Updated: %L2.</source>
        <translation>Ajouts&#xa0;: %L1. Mises à jour&#xa0;: %L2.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Every change is already kept in your library. Do you want this bank as a file too?</source>
        <translation>Chaque modification est déjà enregistrée dans votre bibliothèque. Voulez-vous aussi cette banque sous forme de fichier&#xa0;?</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>Le fichier a changé</translation>
    </message>
    <message>
        <source>%1 was changed by something else after you opened it. Saving would replace those changes.</source>
        <translation>%1 a été modifié ailleurs depuis son ouverture. L’enregistrer remplacerait ces modifications.</translation>
    </message>
    <message>
        <source>Look at its changes…</source>
        <translation>Voir les modifications…</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>Les remplacer</translation>
    </message>
    <message>
        <source>This format cannot hold everything</source>
        <translation>Ce format ne peut pas tout contenir</translation>
    </message>
    <message>
        <source>%1 cannot hold all of this bank. Your library keeps everything.</source>
        <translation>%1 ne peut pas contenir toute cette banque. Votre bibliothèque conserve tout.</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Enregistrer quand même</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Fichier enregistré&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>hotseat::FileOpener</name>
    <message>
        <source>Reading the questions…</source>
        <translation>Lecture des questions…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>This file could not be added</source>
        <translation>Impossible d’ajouter ce fichier</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) in this file.</source>
        <translation>
            <numerusform>%Ln question dans ce fichier.</numerusform>
            <numerusform>%Ln questions dans ce fichier.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has changed since you added it. Edit shows what is new.</source>
        <translation>Il a changé depuis son ajout. Choisissez Modifier pour voir les nouveautés.</translation>
    </message>
    <message>
        <source>It is already one of your banks.</source>
        <translation>Il fait déjà partie de vos banques.</translation>
    </message>
    <message>
        <source>It is now one of your banks.</source>
        <translation>Il fait maintenant partie de vos banques.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
</context>
<context>
    <name>hotseat::FormBinding</name>
    <message>
        <source>Edit question</source>
        <translation>Modifier la question</translation>
    </message>
    <message>
        <source>You typed:
%1</source>
        <translation>Vous avez saisi&#xa0;:
%1</translation>
    </message>
    <message>
        <source>Your change was not saved</source>
        <translation>Votre modification n’a pas été enregistrée</translation>
    </message>
    <message>
        <source>Save mine</source>
        <translation>Enregistrer la mienne</translation>
    </message>
</context>
<context>
    <name>hotseat::FormatBar</name>
    <message>
        <source>&amp;Bold</source>
        <extracomment>The letter on the button for bold</extracomment>
        <translation>&amp;Gras</translation>
    </message>
    <message>
        <source>B</source>
        <translation>G</translation>
    </message>
    <message>
        <source>&amp;Italic</source>
        <extracomment>The letter on the button for italic</extracomment>
        <translation>&amp;Italique</translation>
    </message>
    <message>
        <source>I</source>
        <translation>I</translation>
    </message>
    <message>
        <source>&amp;Underline</source>
        <extracomment>The letter on the button for underline</extracomment>
        <translation>&amp;Souligné</translation>
    </message>
    <message>
        <source>U</source>
        <translation>S</translation>
    </message>
    <message>
        <source>&amp;Subscript</source>
        <translation>I&amp;ndice</translation>
    </message>
    <message>
        <source>Su&amp;perscript</source>
        <translation>&amp;Exposant</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>&amp;Code</translation>
    </message>
    <message>
        <source>&amp;Formula…</source>
        <translation>&amp;Formule…</translation>
    </message>
</context>
<context>
    <name>hotseat::GamePage</name>
    <message>
        <source>That key does nothing here. F1 lists the keys.</source>
        <translation>Cette touche est sans effet ici. F1 affiche les touches.</translation>
    </message>
</context>
<context>
    <name>hotseat::GameRunner</name>
    <message>
        <source>These banks have too many questions in common.</source>
        <translation>Ces banques ont trop de questions en commun.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>hotseat::GameSheets</name>
    <message>
        <source>Reading the questions…</source>
        <translation>Lecture des questions…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>These questions could not be read</source>
        <translation>Impossible de lire ces questions</translation>
    </message>
    <message>
        <source>Not enough questions</source>
        <translation>Pas assez de questions</translation>
    </message>
    <message>
        <source>Choose other questions</source>
        <translation>Choisir d’autres questions</translation>
    </message>
    <message>
        <source>A game on a shorter ladder stays out of the Hall of Fame.</source>
        <translation>Une partie sur une échelle plus courte n’entre pas au palmarès.</translation>
    </message>
    <message numerus="yes">
        <source>Play with these %n</source>
        <translation>
            <numerusform>Jouer avec %n question</numerusform>
            <numerusform>Jouer avec ces %n questions</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no game to resume</source>
        <translation>Aucune partie à reprendre</translation>
    </message>
    <message>
        <source>This game cannot be resumed</source>
        <translation>Impossible de reprendre cette partie</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conserver</translation>
    </message>
    <message>
        <source>Stop offering it</source>
        <translation>Ne plus la proposer</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>The question is hidden and the clock stands still.</source>
        <translation>La question est masquée et le chrono est arrêté.</translation>
    </message>
    <message>
        <source>If you leave, the menu lets you resume this game.</source>
        <translation>Si vous quittez, vous pourrez reprendre cette partie depuis le menu.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Sound on</source>
        <translation>Activer le son</translation>
    </message>
    <message>
        <source>Sound off</source>
        <translation>Couper le son</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Retour au menu</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>The result was not entered</source>
        <translation>Le résultat n’a pas été enregistré</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Go on without it</source>
        <translation>Continuer sans enregistrer</translation>
    </message>
    <message numerus="yes">
        <source>These rules leave out %Ln question(s) of other kinds.</source>
        <translation>
            <numerusform>Ces règles écartent %Ln question d’un autre type.</numerusform>
            <numerusform>Ces règles écartent %Ln questions d’autres types.</numerusform>
        </translation>
    </message>
    <message>
        <source>Include them</source>
        <translation>Les inclure</translation>
    </message>
    <message>
        <source>Correct the file…</source>
        <translation>Corriger le fichier…</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
</context>
<context>
    <name>hotseat::Gamepads</name>
    <message>
        <source>Gamepads will not work until SDL 2 does: %1</source>
        <translation>Les manettes ne marcheront pas sans SDL 2&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>hotseat::GatheringPage</name>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Play on your phones: everybody scans one QR code. It needs no app and no internet, only the same Wi-Fi as this computer.</source>
        <translation>Jouez sur vos téléphones&#xa0;: tout le monde scanne un code QR. Ni appli ni Internet, juste le même Wi-Fi que cet ordinateur.</translation>
    </message>
    <message>
        <source>This computer is on no network, so phones cannot join. Connect it to your Wi-Fi or to a phone’s hotspot. Gamepads and the keyboard play without one.</source>
        <translation>Cet ordinateur n’est sur aucun réseau&#xa0;: les téléphones ne peuvent pas rejoindre. Connectez-le à votre Wi-Fi ou à un partage de connexion. Manettes et clavier s’en passent.</translation>
    </message>
    <message>
        <source>Phones cannot join</source>
        <translation>Les téléphones ne peuvent pas se connecter</translation>
    </message>
    <message>
        <source>Nobody is in yet</source>
        <translation>Personne pour l’instant</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln joueur</numerusform>
            <numerusform>%Ln joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a player to rename or remove them.</source>
        <translation>Choisissez un joueur à renommer ou retirer.</translation>
    </message>
    <message>
        <source>not connected</source>
        <translation>hors connexion</translation>
    </message>
    <message>
        <source>plays along</source>
        <translation>joue aussi</translation>
    </message>
    <message>
        <source>at the computer</source>
        <translation>à l’ordinateur</translation>
    </message>
    <message>
        <source>Nobody gets through?</source>
        <translation>Personne ne se connecte&#xa0;?</translation>
    </message>
    <message>
        <source>Phones must be on the same Wi-Fi as this computer, and not on a guest network or mobile data. If this computer’s firewall asks, let Hot Seat in on port %1. One phone’s hotspot can serve as the Wi-Fi for all.</source>
        <translation>Les téléphones doivent être sur le même Wi-Fi que cet ordinateur, pas sur un réseau invité ni en données mobiles. Si le pare-feu le demande, autorisez Hot Seat sur le port %1. Le partage de connexion d’un téléphone peut servir de Wi-Fi à tous.</translation>
    </message>
    <message>
        <source>If Windows’ question was dismissed, it goes on blocking: tick Hot Seat under “Allow an app through Windows Firewall”.</source>
        <translation>Si la question de Windows a été ignorée, le blocage continue&#xa0;: cochez Hot Seat dans «&#xa0;Autoriser une application via le Pare-feu Windows&#xa0;».</translation>
    </message>
</context>
<context>
    <name>hotseat::GradebookPage</name>
    <message>
        <source>&amp;Workbook (xlsx)…</source>
        <translation>&amp;Classeur (xlsx)…</translation>
    </message>
    <message>
        <source>Workbooks (*.xlsx)</source>
        <translation>Classeurs (*.xlsx)</translation>
    </message>
    <message>
        <source>Marks as &amp;CSV…</source>
        <translation>Notes en CS&amp;V…</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Fichiers CSV (*.csv)</translation>
    </message>
    <message>
        <source>Delete every lesson and every class? This cannot be undone. Files that you have exported stay where they are.</source>
        <translation>Supprimer toutes les séances et toutes les classes&#xa0;? C’est irréversible. Les fichiers exportés restent où ils sont.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>S&amp;upprimer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) could not be read…</source>
        <translation>
            <numerusform>%Ln fichier illisible…</numerusform>
            <numerusform>%Ln fichiers illisibles…</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading was stopped</source>
        <translation>La lecture a été arrêtée</translation>
    </message>
    <message>
        <source>It goes on from where it was, and is quick from then on.</source>
        <translation>Elle reprend où elle en était, et sera rapide ensuite.</translation>
    </message>
    <message>
        <source>&amp;Go on reading</source>
        <translation>Re&amp;prendre la lecture</translation>
    </message>
    <message>
        <source>No lessons in these dates</source>
        <translation>Aucune séance sur cette période</translation>
    </message>
    <message>
        <source>The latest was on %1.</source>
        <translation>La dernière date du %1.</translation>
    </message>
    <message>
        <source>Show &amp;all dates</source>
        <translation>Vo&amp;ir toutes les dates</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>Pas encore de résultats</translation>
    </message>
    <message>
        <source>Play a quiz with a class, or set it as homework. Each pupil&apos;s marks and each topic&apos;s trend then appear here by themselves.</source>
        <translation>Jouez un quiz avec une classe, ou donnez-le en devoir. Les notes de chaque élève et la tendance de chaque thème apparaîtront ici d’elles-mêmes.</translation>
    </message>
    <message>
        <source>Export the gradebook</source>
        <translation>Exporter le carnet de notes</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Fichier enregistré&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>Suppression…</translation>
    </message>
    <message>
        <source>Deleted.</source>
        <translation>Suppression terminée.</translation>
    </message>
</context>
<context>
    <name>hotseat::GridPanel</name>
    <message>
        <source>Everyone’s progress</source>
        <translation>Progression de chacun</translation>
    </message>
    <message>
        <source>It shows who got what right, and the answers. The stage is on this screen too, so the class may be able to see it.</source>
        <translation>On y voit qui a réussi quoi, et les réponses. Le plateau est aussi sur cet écran&#xa0;: la classe peut donc le voir.</translation>
    </message>
    <message>
        <source>Only I can see this screen</source>
        <translation>Personne d’autre ne voit cet écran</translation>
    </message>
    <message>
        <source>No question stands out as hard so far.</source>
        <translation>Aucune question ne paraît difficile pour l’instant.</translation>
    </message>
</context>
<context>
    <name>hotseat::HallOfFameModel</name>
    <message>
        <source>%1, line %2: “%3” is not a prize and a name in UTF-8, such as “1000 Sarah”. It stays in the file, where you can correct it.</source>
        <translation>%1, ligne %2&#xa0;: «&#xa0;%3&#xa0;» n’est pas un gain suivi d’un nom en UTF-8, comme «&#xa0;1000 Sarah&#xa0;». La ligne reste dans le fichier, où vous pouvez la corriger.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Nouveau&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>hotseat::HandInDialog</name>
    <message>
        <source>Paste codes, or drop result files here</source>
        <translation>Collez des codes, ou déposez ici des fichiers de résultat</translation>
    </message>
    <message>
        <source>Each is marked again and matched to a pupil. You see them all before any counts.</source>
        <translation>Chacun est recorrigé et attribué à un élève. Vous les voyez tous avant qu’ils comptent.</translation>
    </message>
    <message numerus="yes">
        <source>Not taken in yet: %Ln result(s).</source>
        <translation>
            <numerusform>Pas encore relevé&#xa0;: %Ln résultat.</numerusform>
            <numerusform>Pas encore relevés&#xa0;: %Ln résultats.</numerusform>
        </translation>
    </message>
    <message>
        <source>Close without them</source>
        <translation>Fermer sans relever</translation>
    </message>
    <message>
        <source>Add result files</source>
        <translation>Ajouter des fichiers de résultat</translation>
    </message>
    <message>
        <source>&amp;Take in</source>
        <translation>&amp;Relever</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Take in %Ln result(s)</source>
        <translation>
            <numerusform>Re&amp;lever %Ln résultat</numerusform>
            <numerusform>Re&amp;lever %Ln résultats</numerusform>
        </translation>
    </message>
    <message>
        <source>In the gradebook: %L1</source>
        <translation>Dans le carnet&#xa0;: %L1</translation>
    </message>
    <message>
        <source>To settle: %L1</source>
        <translation>À régler&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Second hand-ins: %L1</source>
        <translation>Seconds envois&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Not usable: %L1</source>
        <translation>Inutilisables&#xa0;: %L1</translation>
    </message>
    <message>
        <source>“%1” is not in the gradebook yet. Which class has it?</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas encore dans le carnet de notes. Quelle classe a ce devoir&#xa0;?</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>hotseat::HandInModel</name>
    <message>
        <source>%1, as a guest of %2</source>
        <translation>%1, invité en %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Texte collé</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Devoir</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Élève</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Réussite</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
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
        <translation>Seulement si cette fenêtre est sur un écran que la classe ne voit pas</translation>
    </message>
    <message>
        <source>Un&amp;strike</source>
        <translation>Réta&amp;blir</translation>
    </message>
    <message>
        <source>&amp;Strike</source>
        <translation>Ne&amp;utraliser</translation>
    </message>
</context>
<context>
    <name>hotseat::ImportDialog</name>
    <message>
        <source>Paste questions</source>
        <translation>Coller des questions</translation>
    </message>
    <message>
        <source>Use these questions</source>
        <translation>Utiliser ces questions</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>A new bank</source>
        <translation>Une nouvelle banque</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Virgule</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Point-virgule</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulation</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Barre verticale</translation>
    </message>
    <message>
        <source>A letter</source>
        <translation>Une lettre</translation>
    </message>
    <message>
        <source>A number, from 1</source>
        <translation>Un numéro, à partir de 1</translation>
    </message>
    <message>
        <source>A number, from 0</source>
        <translation>Un numéro, à partir de 0</translation>
    </message>
    <message>
        <source>The option’s text</source>
        <translation>Le texte de l’option</translation>
    </message>
    <message>
        <source>Always the first option</source>
        <translation>Toujours la première option</translation>
    </message>
    <message>
        <source>This file is not in UTF-8. If letters look wrong below, choose another encoding.</source>
        <translation>Ce fichier n’est pas en UTF-8. Si des lettres s’affichent mal ci-dessous, choisissez un autre encodage.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) found.</source>
        <translation>
            <numerusform>%Ln question trouvée.</numerusform>
            <numerusform>%Ln questions trouvées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s), listed below.</source>
        <translation>
            <numerusform>%Ln problème, indiqué ci-dessous.</numerusform>
            <numerusform>%Ln problèmes, indiqués ci-dessous.</numerusform>
        </translation>
    </message>
    <message>
        <source>New: %L1. Changed: %L2. Already in the bank: %L3.</source>
        <translation>Nouvelles&#xa0;: %L1. Modifiées&#xa0;: %L2. Déjà dans la banque&#xa0;: %L3.</translation>
    </message>
    <message>
        <source>Questions with options</source>
        <translation>Questions avec options</translation>
    </message>
    <message>
        <source>A list, asked as choices</source>
        <translation>Liste, en questions à choix</translation>
    </message>
    <message>
        <source>A list, with typed answers</source>
        <translation>Liste, à réponses saisies</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draft(s) with no answer</source>
        <translation>
            <numerusform>%Ln brouillon sans réponse</numerusform>
            <numerusform>%Ln brouillons sans réponse</numerusform>
        </translation>
    </message>
    <message>
        <source>What will come in</source>
        <translation>Ce qui sera importé</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) that the file no longer has will stay.</source>
        <translation>
            <numerusform>%Ln question que le fichier ne contient plus sera conservée.</numerusform>
            <numerusform>%Ln questions que le fichier ne contient plus seront conservées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Review the changes…</source>
        <translation>Voir les changements…</translation>
    </message>
    <message>
        <source>No answer is missing now</source>
        <translation>Il ne manque plus aucune réponse</translation>
    </message>
</context>
<context>
    <name>hotseat::ImportSession</name>
    <message>
        <source>Pasted questions</source>
        <translation>Questions collées</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Europe occidentale</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europe centrale</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cyrillique</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Grec</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turc</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hébreu</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabe</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Balte</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamien</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Thaï</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonais</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chinois simplifié</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chinois traditionnel</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coréen</translation>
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
        <translation>[Image] %1</translation>
    </message>
    <message>
        <source>(draft)</source>
        <translation>(brouillon)</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Bonne réponse</translation>
    </message>
    <message>
        <source>Other options</source>
        <translation>Autres options</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>[Sound] %1</source>
        <translation>[Son] %1</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
</context>
<context>
    <name>hotseat::InterruptedPage</name>
    <message>
        <source>Discard this game?</source>
        <translation>Abandonner cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>It cannot go on afterwards. Its answers stay in the reports.</source>
        <translation>Elle ne pourra plus être reprise. Ses réponses restent dans les bilans.</translation>
    </message>
    <message>
        <source>It cannot go on afterwards.</source>
        <translation>Elle ne pourra plus être reprise.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conserver</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Take this game over?</source>
        <translation>Reprendre cette partie ici ?</translation>
    </message>
    <message>
        <source>It is open on the computer %1. Take it over only if Hot Seat crashed there, or that computer is off.</source>
        <translation>Elle est ouverte sur l’ordinateur %1. Ne la reprenez que si Hot Seat y a planté ou si cet ordinateur est éteint.</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>La laisser</translation>
    </message>
    <message>
        <source>Take it over</source>
        <translation>La reprendre ici</translation>
    </message>
</context>
<context>
    <name>hotseat::KeyDialog</name>
    <message>
        <source>This question has no option %1.</source>
        <translation>Cette question n’a pas d’option %1.</translation>
    </message>
    <message>
        <source>Question %1: which option is right?</source>
        <translation>Question %1&#xa0;: quelle est la bonne option&#xa0;?</translation>
    </message>
    <message>
        <source>The answer to question %1 is %2.</source>
        <translation>La réponse à la question %1 est %2.</translation>
    </message>
    <message>
        <source>All have an answer. Press Enter.</source>
        <translation>Toutes ont une réponse. Appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>Faites&#xa0;: %L1 sur %L2</translation>
    </message>
</context>
<context>
    <name>hotseat::LadderModel</name>
    <message>
        <source>Prize</source>
        <translation>Gain</translation>
    </message>
    <message>
        <source>Safe haven</source>
        <translation>Palier</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Secondes</translation>
    </message>
</context>
<context>
    <name>hotseat::LadderView</name>
    <message>
        <source>Prize ladder: rung %L1 of %L2</source>
        <translation>Échelle des gains&#xa0;: échelon %L1 sur %L2</translation>
    </message>
    <message>
        <source>SAFE</source>
        <translation>PALIER</translation>
    </message>
</context>
<context>
    <name>hotseat::LessonRow</name>
    <message numerus="yes">
        <source>Homework, %Ln handed in</source>
        <translation>
            <numerusform>Devoir, %Ln rendu</numerusform>
            <numerusform>Devoir, %Ln rendus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln élève</numerusform>
            <numerusform>%Ln élèves</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1% right</source>
        <translation>%L1&#xa0;% de réussite</translation>
    </message>
    <message>
        <source>Play again: %1</source>
        <translation>Rejouer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Report: %1</source>
        <translation>Bilan&#xa0;: %1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Hier</translation>
    </message>
</context>
<context>
    <name>hotseat::LevelChart</name>
    <message numerus="yes">
        <source>No level: %Ln question(s)</source>
        <translation>
            <numerusform>Sans niveau&#xa0;: %Ln question</numerusform>
            <numerusform>Sans niveau&#xa0;: %Ln questions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Level %L1: %Ln question(s)</source>
        <translation>
            <numerusform>Niveau %L1&#xa0;: %Ln question</numerusform>
            <numerusform>Niveau %L1&#xa0;: %Ln questions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::LibraryEditor</name>
    <message>
        <source>Restoring…</source>
        <translation>Restauration…</translation>
    </message>
    <message>
        <source>Opening the question library… If another program is using it, it opens as soon as it is free.</source>
        <translation>Ouverture de la bibliothèque de questions… Si un autre programme l’utilise, elle s’ouvrira dès qu’elle sera libre.</translation>
    </message>
</context>
<context>
    <name>hotseat::LobbyPage</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Phones cannot join</source>
        <translation>Les téléphones ne peuvent pas se connecter</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln élève</numerusform>
            <numerusform>%Ln élèves</numerusform>
        </translation>
    </message>
    <message>
        <source>locked</source>
        <translation>salle verrouillée</translation>
    </message>
    <message>
        <source>Names appear here as phones join, or from a class list.</source>
        <translation>Les noms s’affichent ici quand les téléphones se connectent, ou à partir d’une liste de classe.</translation>
    </message>
    <message>
        <source>Our quiz program Hot Seat serves a web page to pupils’ phones from my computer, at %1. Please allow incoming TCP connections to port %2 for the program %3, and let devices on the pupils’ Wi-Fi reach my computer. It needs no internet.</source>
        <translation>Notre logiciel de quiz Hot Seat fournit une page web aux téléphones des élèves depuis mon ordinateur, à l’adresse %1. Merci d’autoriser les connexions TCP entrantes sur le port %2 pour le programme %3, et de permettre aux appareils du Wi-Fi des élèves de joindre mon ordinateur. Aucun accès à Internet n’est nécessaire.</translation>
    </message>
    <message>
        <source>Nobody gets through?</source>
        <translation>Personne ne se connecte&#xa0;?</translation>
    </message>
    <message>
        <source>Phones must be on the same Wi-Fi as this computer. A guest Wi-Fi often keeps devices apart, and a firewall may block us until an administrator opens it. Here is a note for your IT staff.</source>
        <translation>Les téléphones doivent être sur le même Wi-Fi que cet ordinateur. Un Wi-Fi invité isole souvent les appareils, et un pare-feu peut bloquer l’accès tant qu’un administrateur ne l’a pas ouvert. Voici un message pour votre service informatique.</translation>
    </message>
    <message>
        <source>Keep waiting</source>
        <translation>Attendre encore</translation>
    </message>
    <message>
        <source>Copy the note</source>
        <translation>Copier le message</translation>
    </message>
    <message>
        <source>Play with hand counts</source>
        <translation>Jouer à main levée</translation>
    </message>
    <message>
        <source>Questions drawn from a bank</source>
        <translation>Questions tirées d’une banque</translation>
    </message>
    <message>
        <source>%L1 joined</source>
        <translation>Connectés&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Pupils can answer on their phones, over the school’s Wi-Fi, with no internet and no accounts. Or play without phones, and count hands.</source>
        <translation>Les élèves peuvent répondre sur leur téléphone, par le Wi-Fi de l’école, sans Internet ni compte. Ou jouez sans téléphones, à main levée.</translation>
    </message>
    <message>
        <source>This computer is on no network, so phones cannot join. Connect it to the school’s Wi-Fi, or play without phones and count hands.</source>
        <translation>Cet ordinateur n’est sur aucun réseau&#xa0;: les téléphones ne peuvent pas rejoindre. Connectez-le au Wi-Fi de l’école, ou jouez sans téléphones et comptez les mains levées.</translation>
    </message>
    <message>
        <source>On Windows, dismissing the firewall’s prompt, or starting without administrator rights, leaves rules that block the program, and a rule that allows it does not override them. Please first delete the program’s blocking rules under Inbound Rules in wf.msc.</source>
        <translation>Sous Windows, ignorer l’invite du pare-feu ou démarrer sans droits d’administrateur laisse des règles qui bloquent le programme, et une règle d’autorisation ne les annule pas. Merci de supprimer d’abord ces règles de blocage sous «&#xa0;Règles de trafic entrant&#xa0;» dans wf.msc.</translation>
    </message>
</context>
<context>
    <name>hotseat::MoodBadge</name>
    <message>
        <source>Wrong</source>
        <translation>Faux</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Exact</translation>
    </message>
</context>
<context>
    <name>hotseat::NamesDialog</name>
    <message>
        <source>Add pupils to %1</source>
        <translation>Ajouter des élèves à %1</translation>
    </message>
    <message>
        <source>Create the class</source>
        <translation>Créer la classe</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Give the class a name.</source>
        <translation>Donnez un nom à la classe.</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>Importer une liste de classe</translation>
    </message>
    <message>
        <source>Class lists (*.xlsx *.xls *.ods *.csv *.tsv *.txt);;All files (*)</source>
        <translation>Listes de classe (*.xlsx *.xls *.ods *.csv *.tsv *.txt);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>This file does not say how its letters are stored. Check the names, and choose another encoding above if they look wrong.</source>
        <translation>Ce fichier n’indique pas son encodage. Vérifiez les noms, et choisissez-en un autre ci-dessus s’ils s’affichent mal.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) are in the class already, and stay as they are. Give a namesake an initial.</source>
        <translation>
            <numerusform>%Ln nom est déjà dans la classe et ne change pas. Ajoutez une initiale aux homonymes.</numerusform>
            <numerusform>%Ln noms sont déjà dans la classe et ne changent pas. Ajoutez une initiale aux homonymes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln élève</numerusform>
            <numerusform>%Ln élèves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::NewGamePage</name>
    <message>
        <source>Play a file of questions</source>
        <translation>Jouer avec un fichier de questions</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) in this bank</source>
        <translation>
            <numerusform>%n problème dans cette banque</numerusform>
            <numerusform>%n problèmes dans cette banque</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s), ready to play.</source>
        <translation>
            <numerusform>%Ln question, tout est prêt.</numerusform>
            <numerusform>%Ln questions, tout est prêt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 to %L2 players join on the next page</source>
        <translation>%L1 à %L2 joueurs rejoignent à la page suivante</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Phones and gamepads join on the next page.</source>
        <translation>Téléphones et manettes rejoignent à la page suivante.</translation>
    </message>
    <message>
        <source>Type your names, or just start.</source>
        <translation>Tapez vos noms, ou lancez-vous.</translation>
    </message>
    <message>
        <source>Gather the players</source>
        <translation>Réunir les joueurs</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Lancer la partie</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>This game needs %L1 questions; these topics have %L2. Tick another.</source>
        <translation>Cette partie demande %L1 questions&#xa0;; ces thèmes en ont %L2. Cochez-en un autre.</translation>
    </message>
    <message>
        <source>These questions need sound. Switch it on in Settings.</source>
        <translation>Ces questions ont besoin du son. Activez-le dans les Réglages.</translation>
    </message>
    <message numerus="yes">
        <source>Also ask %Ln of other kinds</source>
        <translation>
            <numerusform>Aussi %Ln d’autres types</numerusform>
            <numerusform>Aussi %Ln d’autres types</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::NightFlow</name>
    <message>
        <source>Phones cannot join</source>
        <translation>Les téléphones ne peuvent pas se connecter</translation>
    </message>
    <message>
        <source>Choose another address</source>
        <translation>Choisir une autre adresse</translation>
    </message>
    <message>
        <source>End the game night?</source>
        <translation>Terminer la soirée jeux&#xa0;?</translation>
    </message>
    <message>
        <source>Everybody will have to join again for another game.</source>
        <translation>Tout le monde devra rejoindre à nouveau pour une autre partie.</translation>
    </message>
    <message>
        <source>End the game night</source>
        <translation>Terminer la soirée</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>hotseat::OptionButton</name>
    <message>
        <source>selected</source>
        <translation>sélectionnée</translation>
    </message>
    <message>
        <source>final answer</source>
        <translation>réponse finale</translation>
    </message>
    <message>
        <source>right answer</source>
        <translation>bonne réponse</translation>
    </message>
    <message>
        <source>wrong answer</source>
        <translation>mauvaise réponse</translation>
    </message>
    <message>
        <source>%1: empty</source>
        <translation>%1&#xa0;: vide</translation>
    </message>
</context>
<context>
    <name>hotseat::OptionRow</name>
    <message>
        <source>Term %L1</source>
        <translation>Terme %L1</translation>
    </message>
    <message>
        <source>More for row %L1</source>
        <translation>Plus d’actions pour la ligne %L1</translation>
    </message>
    <message>
        <source>%1 is the right answer</source>
        <translation>%1 est la bonne réponse</translation>
    </message>
    <message>
        <source>%1 is a right answer</source>
        <translation>%1 est une bonne réponse</translation>
    </message>
    <message>
        <source>Mark as right (Ctrl+%1, or start the option with *)</source>
        <translation>Marquer comme bonne (Ctrl+%1, ou commencez l’option par *)</translation>
    </message>
    <message>
        <source>Picture for the &amp;partner…</source>
        <translation>Image pour le &amp;correspondant…</translation>
    </message>
    <message>
        <source>&amp;Picture for this option…</source>
        <translation>&amp;Image pour cette option…</translation>
    </message>
    <message>
        <source>Its partner</source>
        <translation>Son correspondant</translation>
    </message>
    <message>
        <source>Partner %1</source>
        <translation>Correspondant %1</translation>
    </message>
    <message>
        <source>Place %1 in the right order</source>
        <translation>Position %1 dans le bon ordre</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>Option %1</translation>
    </message>
</context>
<context>
    <name>hotseat::OwnPaceSession</name>
    <message>
        <source>Choose the question in the host’s window, which H opens.</source>
        <translation>Choisissez la question dans la fenêtre d’animation, qui s’ouvre avec H.</translation>
    </message>
    <message>
        <source>The last correction was taken back.</source>
        <translation>La dernière correction a été annulée.</translation>
    </message>
    <message>
        <source>Not everyone has finished. Press again to end the quiz all the same.</source>
        <translation>Tout le monde n’a pas fini. Appuyez de nouveau pour terminer quand même.</translation>
    </message>
    <message>
        <source>The questions are answered on the phones.</source>
        <translation>On répond aux questions sur les téléphones.</translation>
    </message>
</context>
<context>
    <name>hotseat::PairingDialog</name>
    <message>
        <source>A phone is paired. If yours does not show “Take a photo”, it is somebody else&apos;s: unpair it.</source>
        <translation>Un téléphone est associé. Si le vôtre n’affiche pas «&#xa0;Prendre une photo&#xa0;», c’est celui de quelqu’un d’autre&#xa0;: dissociez-le.</translation>
    </message>
    <message>
        <source>Your phone has to be on the same Wi-Fi as this computer. It needs no app.</source>
        <translation>Votre téléphone doit être sur le même Wi-Fi que cet ordinateur. Aucune appli n’est nécessaire.</translation>
    </message>
    <message>
        <source>Point your phone&apos;s camera at the code, and open the link. It pairs one phone only.</source>
        <translation>Visez le code avec votre téléphone et ouvrez le lien. Il n’associe qu’un seul téléphone.</translation>
    </message>
</context>
<context>
    <name>hotseat::PartySession</name>
    <message>
        <source>To keep your rung, sit the question out.</source>
        <translation>Pour garder votre échelon, passez la question.</translation>
    </message>
    <message>
        <source>Each phone has a 50:50 of its own.</source>
        <translation>Chaque téléphone a son propre 50:50.</translation>
    </message>
    <message>
        <source>Everybody answers on their own phone, gamepad or keys.</source>
        <translation>Chacun répond sur son téléphone, sa manette ou ses touches.</translation>
    </message>
</context>
<context>
    <name>hotseat::PhoneServer</name>
    <message>
        <source>%1 is not a numeric address such as 192.168.1.20.</source>
        <translation>%1 n’est pas une adresse numérique comme 192.168.1.20.</translation>
    </message>
</context>
<context>
    <name>hotseat::PickDialog</name>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>&amp;Add these %L1</source>
        <translation>Ajouter &amp;ces %L1</translation>
    </message>
    <message>
        <source>&amp;Add to the quiz</source>
        <translation>Ajouter au &amp;quiz</translation>
    </message>
    <message>
        <source>It now has %L1.</source>
        <translation>Il en compte maintenant %L1.</translation>
    </message>
</context>
<context>
    <name>hotseat::PictureField</name>
    <message>
        <source>Choose a picture</source>
        <translation>Choisir une image</translation>
    </message>
    <message>
        <source>Description of the picture</source>
        <translation>Description de l’image</translation>
    </message>
    <message>
        <source>Describe the picture</source>
        <translation>Décrivez l’image</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>Retirer l’image</translation>
    </message>
    <message>
        <source>Choose another picture</source>
        <translation>Choisir une autre image</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Images (%1)</translation>
    </message>
</context>
<context>
    <name>hotseat::PictureView</name>
    <message>
        <source>The question’s picture</source>
        <translation>Image de la question</translation>
    </message>
    <message>
        <source>This picture is missing: %1</source>
        <translation>Cette image est manquante&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>hotseat::PlayerList</name>
    <message>
        <source>Name of player %L1</source>
        <translation>Nom du joueur %L1</translation>
    </message>
    <message>
        <source>Remove player %L1</source>
        <translation>Retirer le joueur %L1</translation>
    </message>
    <message>
        <source>Questions for player %L1</source>
        <translation>Questions du joueur %L1</translation>
    </message>
    <message>
        <source>Clock for player %L1</source>
        <translation>Chrono du joueur %L1</translation>
    </message>
    <message>
        <source>Usual time</source>
        <translation>Temps normal</translation>
    </message>
    <message>
        <source>%L1 s extra</source>
        <translation>%L1&#xa0;s de plus</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sans chrono</translation>
    </message>
    <message>
        <source>Same questions</source>
        <translation>Mêmes questions</translation>
    </message>
    <message>
        <source>Avatar of player %L1</source>
        <translation>Avatar du joueur %L1</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Joueur %L1</translation>
    </message>
</context>
<context>
    <name>hotseat::PlayersPage</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Aucun pour l’instant</translation>
    </message>
    <message>
        <source>Play a game, and your record appears here.</source>
        <translation>Jouez une partie et votre historique s’affichera ici.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) finished</source>
        <translation>
            <numerusform>%Ln partie terminée</numerusform>
            <numerusform>%Ln parties terminées</numerusform>
        </translation>
    </message>
    <message>
        <source>Right answers: %L1 of %L2</source>
        <translation>Bonnes réponses&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>The record is still there</source>
        <translation>L’historique n’a pas été supprimé</translation>
    </message>
    <message>
        <source>Forget %1?</source>
        <translation>Oublier %1&#xa0;?</translation>
    </message>
    <message>
        <source>Their record and the questions that they have met are deleted. The Hall of Fame stays.</source>
        <translation>Son historique et la liste des questions déjà vues seront supprimés. Le palmarès est conservé.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conserver</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Oublier</translation>
    </message>
    <message>
        <source>Badges: %L1 of %L2</source>
        <translation>Badges&#xa0;: %L1 sur %L2</translation>
    </message>
</context>
<context>
    <name>hotseat::PrintCardsDialog</name>
    <message>
        <source>Pages: %L1</source>
        <translation>Pages&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Enregistrer en PDF</translation>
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
        <translation>Mise en page…</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Enregistrer en PDF</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>%1 - answer key</source>
        <translation>%1 - corrigé</translation>
    </message>
    <message>
        <source>These are the first %L1 pages of each part. All are printed.</source>
        <translation>Voici les %L1 premières pages de chaque partie. Toutes seront imprimées.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln page</numerusform>
            <numerusform>%Ln pages</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::ProblemListModel</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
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
        <translation>question %L1 (%L2&#xa0;% de réussite)</translation>
    </message>
    <message>
        <source>Hard so far: %1</source>
        <translation>Difficile jusqu’ici&#xa0;: %1</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Pas encore</translation>
    </message>
    <message>
        <source>Working on it</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>Juste&#xa0;: %1</translation>
    </message>
    <message>
        <source>Wrong: %1</source>
        <translation>Faux&#xa0;: %1</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>Voted: %1</source>
        <translation>Vote&#xa0;: %1</translation>
    </message>
    <message>
        <source>Struck out</source>
        <translation>Neutralisée</translation>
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
        <translation>Questions faites par tous&#xa0;: %L1 sur %L2</translation>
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
        <translation>Aucun n’est encore mémorisé</translation>
    </message>
</context>
<context>
    <name>hotseat::PupilModel</name>
    <message>
        <source>Remembered</source>
        <translation>Mémorisé</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Nickname</source>
        <translation>Pseudo</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Téléphone</translation>
    </message>
    <message>
        <source>Accommodations</source>
        <translation>Aménagements</translation>
    </message>
    <message>
        <source>Time × 1½</source>
        <translation>Temps × 1½</translation>
    </message>
    <message>
        <source>Time × 2</source>
        <translation>Temps × 2</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sans chrono</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Lire à voix haute</translation>
    </message>
    <message>
        <source>One option fewer</source>
        <translation>Un choix en moins</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>Gros texte</translation>
    </message>
</context>
<context>
    <name>hotseat::QuestionActions</name>
    <message>
        <source>The bank’s order</source>
        <translation>Ordre de la banque</translation>
    </message>
    <message>
        <source>New question</source>
        <translation>Nouvelle question</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln question(s)</source>
        <translation>
            <numerusform>Retirer %Ln question</numerusform>
            <numerusform>Retirer %Ln questions</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed. Undo brings it back.</source>
        <translation>Sélection retirée. Annuler permet de la récupérer.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Level of the selected questions:</source>
        <translation>Niveau des questions sélectionnées&#xa0;:</translation>
    </message>
    <message>
        <source>Set level</source>
        <translation>Définir le niveau</translation>
    </message>
    <message>
        <source>Category of the selected questions:</source>
        <translation>Catégorie des questions sélectionnées&#xa0;:</translation>
    </message>
    <message>
        <source>Set category</source>
        <translation>Définir la catégorie</translation>
    </message>
    <message>
        <source>Number of the question:</source>
        <translation>Numéro de la question&#xa0;:</translation>
    </message>
    <message>
        <source>This bank has no question %1.</source>
        <translation>Cette banque n’a pas de question %1.</translation>
    </message>
</context>
<context>
    <name>hotseat::QuestionCard</name>
    <message>
        <source>Answer: %1</source>
        <translation>Réponse&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>hotseat::QuestionForm</name>
    <message>
        <source>+ Pair</source>
        <translation>+ Paire</translation>
    </message>
    <message>
        <source>+ Option</source>
        <translation>+ Option</translation>
    </message>
    <message>
        <source>The formula in red shows as its source. %1</source>
        <translation>La formule en rouge s’affiche sous forme de code source. %1</translation>
    </message>
</context>
<context>
    <name>hotseat::QuestionList</name>
    <message>
        <source>All levels</source>
        <translation>Tous les niveaux</translation>
    </message>
    <message>
        <source>All questions</source>
        <translation>Toutes les questions</translation>
    </message>
    <message>
        <source>With a problem</source>
        <translation>Avec un problème</translation>
    </message>
    <message>
        <source>All categories</source>
        <translation>Toutes les catégories</translation>
    </message>
    <message>
        <source>No category</source>
        <translation>Sans catégorie</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>%Ln question</numerusform>
            <numerusform>%Ln questions</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
    <message>
        <source>No questions yet</source>
        <translation>Pas encore de questions</translation>
    </message>
    <message>
        <source>Type one, paste some from Word or another bank, or drop a file here.</source>
        <translation>Saisissez-en une, collez-en depuis Word ou une autre banque, ou déposez un fichier ici.</translation>
    </message>
    <message>
        <source>Type a question</source>
        <translation>Saisir une question</translation>
    </message>
    <message>
        <source>Nothing fits</source>
        <translation>Aucun résultat</translation>
    </message>
    <message>
        <source>No question of this bank passes the search and the filters.</source>
        <translation>Aucune question de cette banque ne correspond à la recherche et aux filtres.</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Tout afficher</translation>
    </message>
</context>
<context>
    <name>hotseat::QuestionMime</name>
    <message>
        <source>Answer: %1</source>
        <translation>Réponse&#xa0;: %1</translation>
    </message>
    <message>
        <source>Explanation: %1</source>
        <translation>Explication&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>hotseat::QuestionTableModel</name>
    <message>
        <source>No.</source>
        <extracomment>&quot;No.&quot; is short for number.</extracomment>
        <translation>Nº</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
</context>
<context>
    <name>hotseat::QuizBuilder</name>
    <message>
        <source>No questions yet</source>
        <translation>Pas encore de questions</translation>
    </message>
    <message>
        <source>Pick them by hand from any of your banks, or by a rule such as “five on fractions” or “three that 7B missed last month”.</source>
        <translation>Choisissez-les à la main dans vos banques, ou par une règle comme «&#xa0;cinq sur les fractions&#xa0;» ou «&#xa0;trois ratées par la 5e B le mois dernier&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more like this.</source>
        <translation>
            <numerusform>%Ln autre dans ce cas.</numerusform>
            <numerusform>%Ln autres dans ce cas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::QuizDocument</name>
    <message>
        <source>Only in this quiz</source>
        <translation>Seulement dans ce quiz</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Banque</translation>
    </message>
</context>
<context>
    <name>hotseat::QuizSession</name>
    <message>
        <source>The class has voted, so its votes decide.</source>
        <translation>La classe a voté : ce sont ses votes qui décident.</translation>
    </message>
    <message>
        <source>A correction to an earlier question was taken back.</source>
        <translation>Une correction d’une question précédente a été annulée.</translation>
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
    <message>
        <source>Make your first quiz</source>
        <translation>Créez votre premier quiz</translation>
    </message>
    <message>
        <source>A quiz is the questions that you choose, from any banks, in your order. Play it, set it as homework or print it, as often as you like.</source>
        <translation>Un quiz réunit les questions de votre choix, de n’importe quelle banque, dans votre ordre. Jouez-le, donnez-le en devoir ou imprimez-le à volonté.</translation>
    </message>
    <message>
        <source>New quiz</source>
        <translation>Nouveau quiz</translation>
    </message>
    <message>
        <source>Quiz of %1</source>
        <translation>Quiz du %1</translation>
    </message>
    <message>
        <source>Working on the quiz…</source>
        <translation>Préparation du quiz…</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copie)</translation>
    </message>
    <message>
        <source>Delete the quiz</source>
        <translation>Supprimer le quiz</translation>
    </message>
    <message>
        <source>Delete “%1”? Its questions stay in their banks, and its lessons in the gradebook.</source>
        <translation>Supprimer «&#xa0;%1&#xa0;»&#xa0;? Ses questions restent dans leurs banques, et ses séances dans le carnet de notes.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Something is missing</source>
        <translation>Il manque quelque chose</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>The pages are ready.</source>
        <translation>Les pages sont prêtes.</translation>
    </message>
    <message>
        <source>This format cannot hold everything</source>
        <translation>Ce format ne peut pas tout contenir</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Enregistrer quand même</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Fichier enregistré&#xa0;: %1</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>L’opération a échoué</translation>
    </message>
</context>
<context>
    <name>hotseat::RaceView</name>
    <message>
        <source>The race up the ladder</source>
        <translation>La course sur l’échelle</translation>
    </message>
    <message>
        <source>SAFE</source>
        <translation>PALIER</translation>
    </message>
</context>
<context>
    <name>hotseat::RankingModel</name>
    <message>
        <source>Place</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Remarque</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>Gain</translation>
    </message>
</context>
<context>
    <name>hotseat::ReadinessStrip</name>
    <message>
        <source>Nothing to fix</source>
        <translation>Rien à corriger</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) to fix</source>
        <translation>
            <numerusform>%Ln question à corriger</numerusform>
            <numerusform>%Ln questions à corriger</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: needs %n more</source>
        <translation>
            <numerusform>%1&#xa0;: il en manque %n</numerusform>
            <numerusform>%1&#xa0;: il en manque %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: up to %n player(s)</source>
        <translation>
            <numerusform>%1&#xa0;: jusqu’à %n joueur</numerusform>
            <numerusform>%1&#xa0;: jusqu’à %n joueurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n player(s), with all kinds</source>
        <translation>
            <numerusform>%1&#xa0;: %n joueur, avec tous les types</numerusform>
            <numerusform>%1&#xa0;: %n joueurs, avec tous les types</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::ReportWindow</name>
    <message>
        <source>&amp;Workbook (xlsx)…</source>
        <translation>&amp;Classeur (xlsx)…</translation>
    </message>
    <message>
        <source>Workbooks (*.xlsx)</source>
        <translation>Classeurs (*.xlsx)</translation>
    </message>
    <message>
        <source>&amp;PDF…</source>
        <translation>&amp;PDF…</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Fichiers PDF (*.pdf)</translation>
    </message>
    <message>
        <source>P&amp;upils as CSV…</source>
        <translation>É&amp;lèves en CSV…</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Fichiers CSV (*.csv)</translation>
    </message>
    <message>
        <source>&amp;Questions as CSV…</source>
        <translation>&amp;Questions en CSV…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot; of %2, with its names and answers? This cannot be undone.</source>
        <translation>Supprimer «&#xa0;%1&#xa0;» du %2, avec ses noms et ses réponses&#xa0;? Cette action est irréversible.</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>L’export a été annulé.</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>Exporter le bilan</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Fichier enregistré&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Enregistrement de %1…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>S&amp;upprimer</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>Suppression…</translation>
    </message>
    <message>
        <source>This lesson is not saved yet.</source>
        <translation>Cette séance n’est pas encore enregistrée.</translation>
    </message>
    <message>
        <source>Reading the lesson…</source>
        <translation>Lecture de la séance…</translation>
    </message>
    <message>
        <source>No lessons yet</source>
        <translation>Pas encore de séance</translation>
    </message>
    <message>
        <source>After a game with a class, its report is here.</source>
        <translation>Après une partie avec une classe, son bilan est ici.</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>Fer&amp;mer</translation>
    </message>
    <message>
        <source>This lesson cannot be shown</source>
        <translation>Impossible d’afficher cette séance</translation>
    </message>
    <message numerus="yes">
        <source>%Ln missed question(s):</source>
        <translation>
            <numerusform>%Ln question ratée&#xa0;:</numerusform>
            <numerusform>%Ln questions ratées&#xa0;:</numerusform>
        </translation>
    </message>
    <message>
        <source>No question was missed.</source>
        <translation>Aucune question n’a été ratée.</translation>
    </message>
    <message>
        <source>Kept under Quizzes as &quot;%1&quot;.</source>
        <translation>Gardé dans Quiz sous le nom «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>hotseat::Room</name>
    <message>
        <source>Join at %1 with the code %2</source>
        <translation>Participez sur %1 avec le code %2</translation>
    </message>
</context>
<context>
    <name>hotseat::RoomAudience</name>
    <message>
        <source>nobody in the room voted</source>
        <translation>personne n’a voté dans la salle</translation>
    </message>
    <message>
        <source>nobody in the class voted</source>
        <translation>personne n’a voté dans la classe</translation>
    </message>
    <message>
        <source>Everybody else: answer now!</source>
        <translation>Tous les autres&#xa0;: répondez&#xa0;!</translation>
    </message>
    <message>
        <source>The class is voting. Enter shows the result.</source>
        <translation>La classe vote. Entrée affiche le résultat.</translation>
    </message>
</context>
<context>
    <name>hotseat::RosterModel</name>
    <message>
        <source>Online</source>
        <translation>En ligne</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Hors ligne</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Téléphone</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>A répondu</translation>
    </message>
    <message>
        <source>%1, by you</source>
        <translation>%1, par vous</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Bonnes</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
</context>
<context>
    <name>hotseat::RosterPanel</name>
    <message>
        <source>%1, code %2</source>
        <translation>%1, code %2</translation>
    </message>
    <message>
        <source>New name:</source>
        <translation>Nouveau nom&#xa0;:</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>Remove %1? Their answers will count in none of the games since you opened the classroom.</source>
        <translation>Retirer %1&#xa0;? Ses réponses ne compteront dans aucune des parties jouées depuis l’ouverture de la classe.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Who else is %1? The two become one pupil, under the name that you choose, or the one on the class’s list. Where both have answered, the first answer counts.</source>
        <translation>Qui d’autre est %1&#xa0;? Les deux deviennent un seul élève, sous le nom que vous choisissez ou celui de la liste de la classe. Si les deux ont répondu, la première réponse compte.</translation>
    </message>
</context>
<context>
    <name>hotseat::RuleDialog</name>
    <message>
        <source>Any bank</source>
        <translation>Toutes les banques</translation>
    </message>
    <message>
        <source>Any category</source>
        <translation>Toutes les catégories</translation>
    </message>
    <message>
        <source>Any level</source>
        <translation>Tous les niveaux</translation>
    </message>
    <message>
        <source>Missed or not</source>
        <translation>Ratées ou non</translation>
    </message>
    <message>
        <source>Questions that most of a class got wrong in a lesson.</source>
        <translation>Questions ratées par la majorité d’une classe lors d’une séance.</translation>
    </message>
    <message>
        <source>In the last week</source>
        <translation>Depuis une semaine</translation>
    </message>
    <message>
        <source>In the last month</source>
        <translation>Depuis un mois</translation>
    </message>
    <message>
        <source>In the last three months</source>
        <translation>Depuis trois mois</translation>
    </message>
    <message>
        <source>In the last year</source>
        <translation>Depuis un an</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>No question fits this rule.</source>
        <translation>Aucune question ne répond à cette règle.</translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln question(s) of the %L1 that you asked for.</source>
        <translation>
            <numerusform>Seulement %Ln question sur les %L1 demandées.</numerusform>
            <numerusform>Seulement %Ln questions sur les %L1 demandées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln question(s) that fit</source>
        <translation>
            <numerusform>%L1 sur %Ln question correspondante</numerusform>
            <numerusform>%L1 sur %Ln questions correspondantes</numerusform>
        </translation>
    </message>
    <message>
        <source>Loosen the rule to find more.</source>
        <translation>Élargissez la règle pour en trouver plus.</translation>
    </message>
    <message numerus="yes">
        <source>The quiz already has %Ln more that fit.</source>
        <translation>
            <numerusform>Le quiz en contient déjà %Ln autre qui correspond.</numerusform>
            <numerusform>Le quiz en contient déjà %Ln autres qui correspondent.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln question(s)</source>
        <translation>
            <numerusform>Ajouter %Ln question</numerusform>
            <numerusform>Ajouter %Ln questions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::RulesDialog</name>
    <message>
        <source>Out, with the last safe haven</source>
        <translation>Élimination, avec le dernier palier</translation>
    </message>
    <message>
        <source>Out, with the prize so far</source>
        <translation>Élimination, avec les gains acquis</translation>
    </message>
    <message>
        <source>Play goes on</source>
        <translation>La partie continue</translation>
    </message>
    <message>
        <source>Save and use</source>
        <translation>Enregistrer et utiliser</translation>
    </message>
    <message>
        <source>New, from %1</source>
        <translation>Nouvelles, d’après %1</translation>
    </message>
    <message>
        <source>Our rules</source>
        <translation>Nos règles</translation>
    </message>
    <message>
        <source>Your rules get a Hall of Fame of their own.</source>
        <translation>Vos règles auront leur propre palmarès.</translation>
    </message>
    <message>
        <source>Kept in %1. Other prizes start a new Hall of Fame.</source>
        <translation>Enregistrées dans %1. Modifier les gains ouvre un nouveau palmarès.</translation>
    </message>
    <message>
        <source>These rules were not saved</source>
        <translation>Ces règles n’ont pas été enregistrées</translation>
    </message>
    <message>
        <source>Delete the rule set “%1”?</source>
        <translation>Supprimer les règles «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>hotseat::ScoreboardPage</name>
    <message>
        <source>Nobody yet. The seat is waiting for you.</source>
        <translation>Personne pour l’instant. Le fauteuil vous attend.</translation>
    </message>
    <message>
        <source>What could not be read</source>
        <translation>Ce qui n’a pas pu être lu</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problème</numerusform>
            <numerusform>%n problèmes</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove this entry?</source>
        <translation>Retirer ce résultat&#xa0;?</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, avec %2</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conserver</translation>
    </message>
    <message>
        <source>Clear this list?</source>
        <translation>Vider cette liste&#xa0;?</translation>
    </message>
    <message>
        <source>All entries for %1 will be gone for good.</source>
        <translation>Tous les résultats du mode %1 seront définitivement supprimés.</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Conserver</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>Vider la liste</translation>
    </message>
    <message>
        <source>The list was not changed</source>
        <translation>La liste n’a pas été modifiée</translation>
    </message>
</context>
<context>
    <name>hotseat::SeatGrid</name>
    <message>
        <source>Free seat</source>
        <translation>Place libre</translation>
    </message>
</context>
<context>
    <name>hotseat::SeatingDialog</name>
    <message>
        <source>No class: pupils type a name</source>
        <translation>Sans classe&#xa0;: les élèves saisissent un nom</translation>
    </message>
</context>
<context>
    <name>hotseat::SetHomeworkDialog</name>
    <message numerus="yes">
        <source>%Ln question(s) on a ladder of their own, with no clock.</source>
        <translation>
            <numerusform>%Ln question sur sa propre échelle, sans chrono.</numerusform>
            <numerusform>%Ln questions sur leur propre échelle, sans chrono.</numerusform>
        </translation>
    </message>
    <message>
        <source>Packing the homework…</source>
        <translation>Préparation du devoir…</translation>
    </message>
    <message>
        <source>Save homework</source>
        <translation>Enregistrer le devoir</translation>
    </message>
    <message>
        <source>Homework (*.%1)</source>
        <translation>Devoir (*.%1)</translation>
    </message>
    <message>
        <source>The homework is ready</source>
        <translation>Le devoir est prêt</translation>
    </message>
    <message>
        <source>Saved as %1 (%2).</source>
        <translation>Enregistré sous %1 (%2).</translation>
    </message>
    <message>
        <source>1. Send the file to your pupils, by mail, chat or a shared folder. For an iPhone or iPad, put it on a web site and send the link.

2. They open it in a browser, play, and send back the code that it ends in.

3. Paste the codes under Results, in “Take in homework…”.</source>
        <translation>1. Envoyez le fichier aux élèves par e-mail, messagerie ou dossier partagé. Pour un iPhone ou un iPad, mettez-le sur un site web et envoyez le lien.

2. Ils l’ouvrent dans un navigateur, jouent et renvoient le code final.

3. Collez les codes dans Résultats, sous «&#xa0;Relever les devoirs…&#xa0;».</translation>
    </message>
    <message>
        <source>1. Upload the zip as it is: in Moodle as a SCORM package, in Canvas under SCORM.

2. Pupils play it in the course, and can stop and go on later.

3. Their scores appear in the course’s own gradebook, as percentages.</source>
        <translation>1. Déposez le zip tel quel&#xa0;: dans Moodle comme paquetage SCORM, dans Canvas sous SCORM.

2. Les élèves y jouent dans le cours, et peuvent arrêter puis reprendre.

3. Leurs scores apparaissent en pourcentage dans le carnet de notes du cours.</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more like these.</source>
        <translation>
            <numerusform>Et %Ln autre du même type.</numerusform>
            <numerusform>Et %Ln autres du même type.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::SettingsPage</name>
    <message>
        <source>The system’s language</source>
        <translation>Langue du système</translation>
    </message>
    <message>
        <source>Full suspense</source>
        <translation>Suspense total</translation>
    </message>
    <message>
        <source>Brisk</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>No waiting</source>
        <translation>Sans attente</translation>
    </message>
    <message>
        <source>Volume: %L1%</source>
        <translation>Volume&#xa0;: %L1&#xa0;%</translation>
    </message>
    <message>
        <source>This computer has no voice that Hot Seat can read aloud with.</source>
        <translation>Cet ordinateur n’a aucune voix que Hot Seat puisse utiliser pour la lecture.</translation>
    </message>
    <message>
        <source>A wiki’s address starts with https:// and ends in api.php.</source>
        <translation>L’adresse d’un wiki commence par https:// et se termine par api.php.</translation>
    </message>
</context>
<context>
    <name>hotseat::ShareChart</name>
    <message>
        <source>class average</source>
        <translation>moyenne de classe</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>moins de %1</translation>
    </message>
    <message>
        <source>Share right</source>
        <translation>Taux de réussite</translation>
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
        <translation>Essai – Hot Seat</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>Answers would be lost</source>
        <translation>Des réponses seraient perdues</translation>
    </message>
    <message>
        <source>Keep trying</source>
        <translation>Essayer encore</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Fermer quand même</translation>
    </message>
</context>
<context>
    <name>hotseat::SofaView</name>
    <message>
        <source>%2: %L1, has answered</source>
        <translation>%2&#xa0;: %L1, a répondu</translation>
    </message>
    <message>
        <source>%2: %L1</source>
        <translation>%2&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Side scores</source>
        <translation>Scores annexes</translation>
    </message>
    <message>
        <source>Playing along</source>
        <translation>Jouent aussi</translation>
    </message>
</context>
<context>
    <name>hotseat::SoundField</name>
    <message>
        <source>Choose a sound clip</source>
        <translation>Choisir un son</translation>
    </message>
    <message>
        <source>Description of the sound clip</source>
        <translation>Description du son</translation>
    </message>
    <message>
        <source>Describe the sound clip</source>
        <translation>Décrivez le son</translation>
    </message>
    <message>
        <source>Remove the sound clip</source>
        <translation>Retirer le son</translation>
    </message>
    <message>
        <source>Sound clips (%1)</source>
        <translation>Sons (%1)</translation>
    </message>
    <message>
        <source>Stop the sound clip</source>
        <translation>Arrêter le son</translation>
    </message>
    <message>
        <source>Play the sound clip</source>
        <translation>Écouter le son</translation>
    </message>
</context>
<context>
    <name>hotseat::SourceLineModel</name>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>✓ Right</source>
        <translation>✓ Bonne option</translation>
    </message>
    <message>
        <source>✓ Answer</source>
        <translation>✓ Réponse</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explication</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>✗ Not used</source>
        <translation>✗ Inutilisée</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Lue comme</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>Dans le fichier</translation>
    </message>
</context>
<context>
    <name>hotseat::SourcePane</name>
    <message numerus="yes">
        <source>%Ln line(s) not used</source>
        <translation>
            <numerusform>%Ln ligne inutilisée</numerusform>
            <numerusform>%Ln lignes inutilisées</numerusform>
        </translation>
    </message>
    <message>
        <source>Every line is used</source>
        <translation>Toutes les lignes sont utilisées</translation>
    </message>
    <message>
        <source>Misread? Select one line and say what it is. The rest will follow.</source>
        <translation>Mal lu&#xa0;? Choisissez une ligne et dites ce qu’elle est. Le reste suivra.</translation>
    </message>
    <message>
        <source>Lines like line %1 start a question.</source>
        <translation>Les lignes comme la ligne %1 commencent une question.</translation>
    </message>
    <message>
        <source>Options like that in line %1 are right.</source>
        <translation>Les options comme celle de la ligne %1 sont bonnes.</translation>
    </message>
</context>
<context>
    <name>hotseat::StageView</name>
    <message>
        <source>used</source>
        <translation>utilisé</translation>
    </message>
</context>
<context>
    <name>hotseat::StandingsPage</name>
    <message>
        <source>Classroom</source>
        <translation>En classe</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>Le résultat</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Who’s playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
</context>
<context>
    <name>hotseat::StartPage</name>
    <message>
        <source>No lessons yet</source>
        <translation>Pas encore de séance</translation>
    </message>
    <message>
        <source>Press Start to try one with the built-in questions. Every lesson is kept here, with its report.</source>
        <translation>Appuyez sur Lancer pour essayer avec les questions intégrées. Chaque séance est gardée ici, avec son bilan.</translation>
    </message>
    <message>
        <source>Reading your lessons…</source>
        <translation>Lecture de vos séances…</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln question(s))</source>
        <translation>
            <numerusform>%1 (%Ln question)</numerusform>
            <numerusform>%1 (%Ln questions)</numerusform>
        </translation>
    </message>
    <message>
        <source>Questions drawn from a bank</source>
        <translation>Questions tirées d’une banque</translation>
    </message>
    <message>
        <source>Whoever joins</source>
        <translation>Qui se connecte</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
</context>
<context>
    <name>hotseat::TopicPicker</name>
    <message>
        <source>All topics</source>
        <translation>Tous les thèmes</translation>
    </message>
    <message numerus="yes">
        <source>%Ln topic(s)</source>
        <translation>
            <numerusform>%Ln thème</numerusform>
            <numerusform>%Ln thèmes</numerusform>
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
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Select at most %L1 questions for this. To take more to another bank, drag them onto it.</source>
        <translation>Sélectionnez %L1 questions au plus. Pour en mettre davantage dans une autre banque, faites-les glisser dessus.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln question(s).</source>
        <translation>
            <numerusform>%Ln question copiée.</numerusform>
            <numerusform>%Ln questions copiées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>Cut. Paste puts it into any bank of yours.</source>
        <translation>Coupé. Vous pouvez coller dans n’importe laquelle de vos banques.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Open a bank of your own, or make a new one, and paste there.</source>
        <translation>Ouvrez l’une de vos banques, ou créez-en une, et collez-y.</translation>
    </message>
    <message>
        <source>The copied questions could not be read. Copy them again.</source>
        <translation>Impossible de lire les questions copiées. Recopiez-les.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln question(s) to “%1”.</source>
        <translation>
            <numerusform>%Ln question ajoutée à «&#xa0;%1&#xa0;».</numerusform>
            <numerusform>%Ln questions ajoutées à «&#xa0;%1&#xa0;».</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no other bank yet. Make one with New bank.</source>
        <translation>Vous n’avez pas encore d’autre banque. Créez-en une avec Nouvelle banque.</translation>
    </message>
    <message>
        <source>Move the selected questions to:</source>
        <translation>Déplacer les questions sélectionnées vers&#xa0;:</translation>
    </message>
    <message>
        <source>Move to another bank</source>
        <translation>Déplacer vers une autre banque</translation>
    </message>
    <message numerus="yes">
        <source>Moved %Ln question(s) to “%1”.</source>
        <translation>
            <numerusform>%Ln question déplacée vers «&#xa0;%1&#xa0;».</numerusform>
            <numerusform>%Ln questions déplacées vers «&#xa0;%1&#xa0;».</numerusform>
        </translation>
    </message>
    <message>
        <source>The last change is still being saved. Try again in a moment.</source>
        <translation>La dernière modification est en cours d’enregistrement. Réessayez dans un instant.</translation>
    </message>
    <message>
        <source>Add the selected questions to:</source>
        <translation>Ajouter les questions sélectionnées à&#xa0;:</translation>
    </message>
    <message>
        <source>A new quiz</source>
        <translation>Un nouveau quiz</translation>
    </message>
</context>
<context>
    <name>hotseat::TrendPane</name>
    <message>
        <source>Nothing to follow yet</source>
        <translation>Rien à suivre pour l’instant</translation>
    </message>
    <message>
        <source>This needs answers from phones, cards or homework, or ones that you enter.</source>
        <translation>Il faut des réponses venant de téléphones, de cartes ou de devoirs, ou saisies par vous.</translation>
    </message>
</context>
<context>
    <name>hotseat::Trophy</name>
    <message>
        <source>The winner’s cup</source>
        <translation>La coupe de la victoire</translation>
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
        <translation>Juste&#xa0;: de %1 à %2.</translation>
    </message>
    <message>
        <source>Right: exactly %1.</source>
        <translation>Juste&#xa0;: exactement %1.</translation>
    </message>
    <message>
        <source>“%1” is not a number, so it is ignored. Write it as 3.14, 22/7 or 3e8, with the unit in its own field.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre et est ignoré. Écrivez 3.14, 22/7 ou 3e8, avec l’unité dans son propre champ.</translation>
    </message>
</context>
<context>
    <name>hotseat::TypedAnswerList</name>
    <message>
        <source>Right</source>
        <translation>Juste</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Acceptée</translation>
    </message>
    <message>
        <source>Near miss</source>
        <translation>Presque</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Fausse</translation>
    </message>
    <message>
        <source>Accept “%1” (F2)</source>
        <translation>Accepter «&#xa0;%1&#xa0;» (F2)</translation>
    </message>
    <message>
        <source>No near miss to accept</source>
        <translation>Aucune réponse proche</translation>
    </message>
    <message>
        <source>(The right answer)</source>
        <translation>(La bonne réponse)</translation>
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
        <translation>Vote en cours</translation>
    </message>
</context>
<context>
    <name>hotseat::WebAudience</name>
    <message>
        <source>This lifeline sends the question and its options to %1, and nothing else. Settings can switch it off.</source>
        <translation>Ce joker envoie la question et ses options à %1, et rien d’autre. Vous pouvez le désactiver dans les réglages.</translation>
    </message>
    <message>
        <source>Searching %1…</source>
        <translation>Recherche sur %1…</translation>
    </message>
    <message>
        <source>The clock stands still.</source>
        <translation>Le chrono est arrêté.</translation>
    </message>
    <message>
        <source>The web cannot see a question’s picture or hear its sound.</source>
        <translation>Le Web ne peut ni voir l’image d’une question ni entendre son extrait sonore.</translation>
    </message>
</context>
<context>
    <name>hotseat::Windows</name>
    <message>
        <source>Answers would be lost</source>
        <translation>Des réponses seraient perdues</translation>
    </message>
    <message>
        <source>Go on without them</source>
        <translation>Continuer sans elles</translation>
    </message>
</context>
<context>
    <name>hotseat::WriteQueue</name>
    <message>
        <source>Another copy of Hot Seat has restored a backup, so your banks are now as they were then. The library as it was just before, with your work, is kept: see File &gt; Restore a backup.</source>
        <translation>Une autre instance de Hot Seat a restauré une sauvegarde&#xa0;; vos banques sont donc revenues à leur état d’alors. La bibliothèque telle qu’elle était juste avant, avec votre travail, est conservée&#xa0;: voir Fichier &gt; Restaurer une sauvegarde.</translation>
    </message>
</context>
</TS>
