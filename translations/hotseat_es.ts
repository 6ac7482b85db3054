<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>AnswerLines</name>
    <message>
        <source>Lines like &quot;%1&quot; were taken to give the right option. Check that they do.</source>
        <translation>Se entendió que líneas como “%1” indican la opción correcta. Compruébalo.</translation>
    </message>
</context>
<context>
    <name>Ask</name>
    <message>
        <source>The question.</source>
        <translation>La pregunta.</translation>
    </message>
    <message>
        <source>Its four options.</source>
        <translation>Sus cuatro opciones.</translation>
    </message>
    <message>
        <source>The api.php of a MediaWiki to ask instead of Wikipedia.</source>
        <translation>El api.php de un MediaWiki que consultar en lugar de Wikipedia.</translation>
    </message>
    <message>
        <source>The language of the question (en by default).</source>
        <translation>El idioma de la pregunta (en, si no se indica).</translation>
    </message>
    <message>
        <source>A web or e-mail address at which the wiki&apos;s operators can reach you.</source>
        <translation>Una dirección web o de correo para que quienes administran la wiki puedan contactarte.</translation>
    </message>
    <message>
        <source>--lookup-url takes an address that begins with http:// or https://.</source>
        <translation>--lookup-url requiere una dirección que empiece por http:// o https://.</translation>
    </message>
    <message>
        <source>Ask the web a question, as the audience lifeline does.</source>
        <translation>Hace una pregunta a la web, como el comodín del público.</translation>
    </message>
</context>
<context>
    <name>Avatar</name>
    <message>
        <source>Fox</source>
        <translation>Zorro</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Búho</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pingüino</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Conejo</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>León</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Pulpo</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monstruo</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Turquesa</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violeta</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>Celeste</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>Lima</translation>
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
        <translation>Plata</translation>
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
        <translation>Elegir un avatar</translation>
    </message>
    <message>
        <source>Figure: left and right arrows</source>
        <translation>Figura: flechas izquierda y derecha</translation>
    </message>
    <message>
        <source>Colour: up and down arrows</source>
        <translation>Color: flechas arriba y abajo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>That’s me</source>
        <translation>Así soy yo</translation>
    </message>
</context>
<context>
    <name>BackupCommands</name>
    <message>
        <source>The backup, such as june.hotseat-backup.</source>
        <translation>La copia de seguridad, como junio.hotseat-backup.</translation>
    </message>
    <message>
        <source>Saved in %1. Deleting a pupil does not reach this file: it is yours to delete.</source>
        <translation>Se guardó en %1. Eliminar a un estudiante no afecta a este archivo: te toca a ti borrarlo.</translation>
    </message>
    <message>
        <source>Restored.</source>
        <translation>Datos restaurados.</translation>
    </message>
    <message>
        <source>Restored. What was there is kept in %1.</source>
        <translation>Datos restaurados. Los anteriores se conservan en %1.</translation>
    </message>
    <message>
        <source>Write all stored data into one file.</source>
        <translation>Escribir todos los datos guardados en un archivo.</translation>
    </message>
    <message>
        <source>Put a backup in place of all stored data, which is kept.</source>
        <translation>Reemplazar todos los datos por una copia de seguridad; los anteriores se conservan.</translation>
    </message>
</context>
<context>
    <name>BackupManifest</name>
    <message>
        <source>%1 was made by a newer Hot Seat. Update this one, and try again.</source>
        <translation>%1 se creó con un Hot Seat más reciente. Actualiza este y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a backup of Hot Seat. Nothing was changed. Try another backup.</source>
        <translation>%1 está dañado o no es una copia de seguridad de Hot Seat. No se cambió nada. Prueba con otra copia.</translation>
    </message>
</context>
<context>
    <name>BackupReader</name>
    <message>
        <source>The backup needs %1, and the disk of the data folder has less. Make room, and try again.</source>
        <translation>La copia necesita %1 y el disco de la carpeta de datos tiene menos. Libera espacio y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>The questions in %1 are damaged, or come from a newer Hot Seat. Nothing was changed. Try another backup.</source>
        <translation>Las preguntas de %1 están dañadas o vienen de un Hot Seat más reciente. No se cambió nada. Prueba con otra copia.</translation>
    </message>
</context>
<context>
    <name>BackupWriter</name>
    <message>
        <source>There is nothing to back up in %1.</source>
        <translation>No hay nada que copiar en %1.</translation>
    </message>
    <message>
        <source>A backup in the data folder would be lost with it. Choose another place.</source>
        <translation>Una copia en la carpeta de datos se perdería con ella. Elige otro lugar.</translation>
    </message>
    <message>
        <source>%1 is not a backup that can be read, and was left as it is. Choose another name.</source>
        <translation>%1 no es una copia de seguridad legible y se dejó como estaba. Elige otro nombre.</translation>
    </message>
    <message>
        <source>%1 has a name that not every system allows. Rename it, and try again.</source>
        <translation>%1 tiene un nombre que no todos los sistemas admiten. Cámbialo y vuelve a intentarlo.</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>No backup could be made in %1. Check that the disk has room.</source>
        <translation>No se pudo crear una copia de seguridad en %1. Comprueba que haya espacio en el disco.</translation>
    </message>
    <message>
        <source>%1 could not be restored, and the library was left as it is. Try another backup, and check that the disk has room.</source>
        <translation>No se pudo restaurar %1 y la biblioteca quedó como estaba. Prueba con otra copia de seguridad y comprueba que haya espacio en el disco.</translation>
    </message>
    <message>
        <source>%1 could not be moved. Close other copies of Hot Seat, and check that the folder is not read-only.</source>
        <translation>No se pudo mover %1. Cierra las otras instancias de Hot Seat y comprueba que la carpeta no sea de solo lectura.</translation>
    </message>
    <message>
        <source>%1 could not be replaced. Close other copies of Hot Seat, and try again.</source>
        <translation>No se pudo reemplazar %1. Cierra las otras instancias de Hot Seat e inténtalo de nuevo.</translation>
    </message>
</context>
<context>
    <name>Badge</name>
    <message>
        <source>Debut</source>
        <translation>Debut</translation>
    </message>
    <message>
        <source>Finish a game</source>
        <translation>Termina una partida</translation>
    </message>
    <message>
        <source>Safe ground</source>
        <translation>Tierra firme</translation>
    </message>
    <message>
        <source>Reach a safe haven</source>
        <translation>Llega a un seguro</translation>
    </message>
    <message>
        <source>Party animal</source>
        <translation>Alma de la fiesta</translation>
    </message>
    <message>
        <source>Play a party to the end</source>
        <translation>Juega una fiesta hasta el final</translation>
    </message>
    <message>
        <source>Daily dose</source>
        <translation>Dosis diaria</translation>
    </message>
    <message>
        <source>Finish a daily ladder</source>
        <translation>Termina una escalera del día</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Beat all the other players</source>
        <translation>Gana a todos los demás</translation>
    </message>
    <message>
        <source>Reflexes</source>
        <translation>Reflejos</translation>
    </message>
    <message>
        <source>Be right within 2 seconds</source>
        <translation>Acierta en 2 segundos</translation>
    </message>
    <message>
        <source>Last gasp</source>
        <translation>Por un pelo</translation>
    </message>
    <message>
        <source>Be right in the last 3 seconds</source>
        <translation>Acierta en los últimos 3 segundos</translation>
    </message>
    <message>
        <source>One of a kind</source>
        <translation>Sin igual</translation>
    </message>
    <message>
        <source>Be the only one right, out of 3 or more</source>
        <translation>Acierta solo tú, entre 3 o más</translation>
    </message>
    <message>
        <source>Bounce back</source>
        <translation>Rebote</translation>
    </message>
    <message>
        <source>Climb 5 rungs after a fall</source>
        <translation>Sube 5 peldaños tras una caída</translation>
    </message>
    <message>
        <source>Wise exit</source>
        <translation>Retirada a tiempo</translation>
    </message>
    <message>
        <source>Walk away or sit out on rung 8 or higher</source>
        <translation>Plántate o pasa en el peldaño 8 o más</translation>
    </message>
    <message>
        <source>Ten in a row</source>
        <translation>Diez al hilo</translation>
    </message>
    <message>
        <source>Give 10 right answers in a row</source>
        <translation>Acierta 10 veces seguidas</translation>
    </message>
    <message>
        <source>All my own work</source>
        <translation>Mérito propio</translation>
    </message>
    <message>
        <source>Reach rung 10 and leave your lifelines unused</source>
        <translation>Llega al peldaño 10 sin usar tus comodines</translation>
    </message>
    <message>
        <source>All-rounder</source>
        <translation>Todoterreno</translation>
    </message>
    <message>
        <source>Be right in 10 different categories</source>
        <translation>Acierta en 10 categorías distintas</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>De la casa</translation>
    </message>
    <message>
        <source>Finish 10 games</source>
        <translation>Termina 10 partidas</translation>
    </message>
    <message>
        <source>Century</source>
        <translation>Centena</translation>
    </message>
    <message>
        <source>Give 100 right answers in all</source>
        <translation>Suma 100 aciertos</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>Cumbre</translation>
    </message>
    <message>
        <source>Win the top prize, on 7 rungs or more</source>
        <translation>Gana el gran premio, con 7 peldaños o más</translation>
    </message>
</context>
<context>
    <name>BankBuilder</name>
    <message>
        <source>sheet %1, row %2</source>
        <translation>hoja %1, fila %2</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>fila %1</translation>
    </message>
    <message>
        <source>paragraph %1</source>
        <translation>párrafo %1</translation>
    </message>
    <message>
        <source>essay</source>
        <translation>ensayo</translation>
    </message>
    <message>
        <source>description</source>
        <translation>descripción</translation>
    </message>
    <message>
        <source>The file is too large when unpacked (%1 MiB in all, %2 MiB for one text).</source>
        <translation>El archivo es demasiado grande al descomprimirlo (%1 MiB en total, %2 MiB por texto).</translation>
    </message>
    <message>
        <source>The file is nested more than %1 levels deep.</source>
        <translation>El archivo tiene más de %1 niveles de anidación.</translation>
    </message>
    <message>
        <source>The file has more than %1 lines.</source>
        <translation>El archivo tiene más de %1 líneas.</translation>
    </message>
    <message>
        <source>The file has more than %1 cells or values, or more than %2 columns.</source>
        <translation>El archivo tiene más de %1 celdas o valores, o más de %2 columnas.</translation>
    </message>
    <message>
        <source>The file has more than %1 questions or problems.</source>
        <translation>El archivo tiene más de %1 preguntas o problemas.</translation>
    </message>
    <message>
        <source>%1 That is over the limit; if it is a question bank, split it into smaller files.</source>
        <translation>%1 Eso supera el límite; si es un banco de preguntas, divídelo en archivos más pequeños.</translation>
    </message>
    <message>
        <source>question %1&apos;s answer &quot;%2&quot; is not one of its options.</source>
        <translation>la respuesta “%2” de la pregunta %1 no está entre sus opciones.</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Verdadero</translation>
    </message>
    <message>
        <source>False</source>
        <translation>Falso</translation>
    </message>
    <message>
        <source>question %1 has no prompt.</source>
        <translation>la pregunta %1 no tiene enunciado.</translation>
    </message>
    <message>
        <source>question %1 has fewer than two options.</source>
        <translation>la pregunta %1 tiene menos de dos opciones.</translation>
    </message>
    <message>
        <source>question %1 does not say which option is right.</source>
        <translation>la pregunta %1 no indica cuál es la opción correcta.</translation>
    </message>
    <message>
        <source>%1 It was kept as a draft.</source>
        <translation>%1 Se guardó como borrador.</translation>
    </message>
    <message>
        <source>question %1 has a blank option, which was left out.</source>
        <translation>la pregunta %1 tiene una opción vacía, que se omitió.</translation>
    </message>
    <message>
        <source>question %1&apos;s picture was left out. %2</source>
        <translation>se omitió la imagen de la pregunta %1. %2</translation>
    </message>
    <message>
        <source>question %1&apos;s level &quot;%2&quot; is not Easy, Medium, Hard or 1 to 15, so it has no level.</source>
        <translation>el nivel “%2” de la pregunta %1 no es Fácil, Medio, Difícil ni un número del 1 al 15, así que queda sin nivel.</translation>
    </message>
    <message>
        <source>question %1 comes with &quot;%2&quot;, which the game cannot show. Check that the question makes sense without it.</source>
        <translation>la pregunta %1 incluye “%2”, que el juego no puede mostrar. Comprueba que se entienda sin ese elemento.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is of a kind that the game cannot play (%2). It was left out.</source>
        <translation>“%1” es de un tipo que el juego no admite (%2). Se omitió.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not belong to any question. It was left out.</source>
        <translation>“%1” no pertenece a ninguna pregunta. Se omitió.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Se canceló la lectura.</translation>
    </message>
    <message>
        <source>The file needs more memory than there is.</source>
        <translation>El archivo necesita más memoria de la disponible.</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>página %1</translation>
    </message>
    <message>
        <source>slide %1</source>
        <translation>diapositiva %1</translation>
    </message>
    <message>
        <source>item %1</source>
        <translation>elemento %1</translation>
    </message>
    <message>
        <source>several gaps</source>
        <translation>varios huecos</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB, not counting the pictures and sounds of a Hot Seat bank or of Moodle XML.</source>
        <translation>El archivo ocupa más de %1 MiB, sin contar las imágenes y los sonidos de un banco de Hot Seat o de Moodle XML.</translation>
    </message>
    <message>
        <source>question %1 has several options marked as right, so all of them must be chosen.</source>
        <translation>la pregunta %1 tiene varias opciones marcadas como correctas, así que hay que elegirlas todas.</translation>
    </message>
    <message>
        <source>question %1&apos;s tolerance &quot;%2&quot; is not a number such as 0.5, so it has none.</source>
        <translation>la tolerancia “%2” de la pregunta %1 no es un número como 0.5, así que queda sin tolerancia.</translation>
    </message>
    <message>
        <source>question %1&apos;s answer &quot;%2&quot; is not a number such as 1500 or 1.5.</source>
        <translation>la respuesta “%2” de la pregunta %1 no es un número como 1500 o 1.5.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more than %2 options, %3 accepted answers or %4 characters in a text. It was left out.</source>
        <translation>“%1” tiene más de %2 opciones, %3 respuestas aceptadas o %4 caracteres en un texto. Se omitió.</translation>
    </message>
    <message>
        <source>question %1 has fewer than two pairs.</source>
        <translation>la pregunta %1 tiene menos de dos parejas.</translation>
    </message>
    <message>
        <source>question %1 has a pair that lacks one side.</source>
        <translation>la pregunta %1 tiene una pareja a la que le falta un lado.</translation>
    </message>
    <message>
        <source>question %1 does not say which answers are accepted.</source>
        <translation>la pregunta %1 no indica qué respuestas se aceptan.</translation>
    </message>
    <message>
        <source>question %1 does not say which number is right.</source>
        <translation>la pregunta %1 no indica cuál es el número correcto.</translation>
    </message>
    <message>
        <source>question %1 does not say which options are right.</source>
        <translation>la pregunta %1 no indica cuáles son las opciones correctas.</translation>
    </message>
    <message>
        <source>question %1&apos;s sound was left out. %2</source>
        <translation>se omitió el sonido de la pregunta %1. %2</translation>
    </message>
    <message>
        <source>question %1&apos;s time &quot;%2&quot; is not a whole number of seconds from 1 to %3, so it has no time of its own.</source>
        <translation>el tiempo “%2” de la pregunta %1 no es un número entero de segundos del 1 al %3, así que queda sin tiempo propio.</translation>
    </message>
    <message>
        <source>A temporary copy of the file could not be written. Free some disk space, and try again.</source>
        <translation>No se pudo guardar una copia temporal del archivo. Libera espacio en el disco e inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>The hidden rows of the sheet &quot;%1&quot; were left out: %2 in all. To import them, show them and save again.</source>
        <translation>Se omitieron las filas ocultas de la hoja “%1”: %2 en total. Para importarlas, muéstralas y guarda de nuevo.</translation>
    </message>
    <message>
        <source>Nearly all the answers are %1 (%2 of %3). Check that they were read rightly.</source>
        <translation>Casi todas las respuestas son %1 (%2 de %3). Comprueba que se leyeron bien.</translation>
    </message>
</context>
<context>
    <name>BankDialog</name>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Título:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Idioma:</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Sin definir</translation>
    </message>
    <message>
        <source>Ask the audience searches in this language, and read-aloud speaks it.</source>
        <translation>El comodín del público y la lectura en voz alta usan este idioma.</translation>
    </message>
</context>
<context>
    <name>BankFile</name>
    <message>
        <source>No questions were found. Use a spreadsheet with a question in each row, or numbered questions with lettered options.</source>
        <translation>No se encontraron preguntas. Usa una hoja de cálculo con una pregunta por fila, o preguntas numeradas con una letra por opción.</translation>
    </message>
    <message>
        <source>The file is empty. Choose one with questions.</source>
        <translation>El archivo está vacío. Elige uno con preguntas.</translation>
    </message>
    <message>
        <source>This is a picture. Choose a file with questions.</source>
        <translation>Esto es una imagen. Elige un archivo con preguntas.</translation>
    </message>
    <message>
        <source>RTF files cannot be read. Copy the questions and paste them, or save as .docx.</source>
        <translation>No se pueden leer archivos RTF. Copia las preguntas y pégalas, o guarda como .docx.</translation>
    </message>
</context>
<context>
    <name>BankOutput</name>
    <message>
        <source>The file to write, or - for standard output.</source>
        <translation>El archivo de destino, o - para la salida estándar.</translation>
    </message>
    <message>
        <source>One of %1. By default OUT&apos;s extension decides, and - is json.</source>
        <translation>Uno de estos: %1. Si no se indica, decide la extensión de OUT, y - equivale a json.</translation>
    </message>
    <message>
        <source>Say which format to write with --to: %1.</source>
        <translation>Indica el formato de destino con --to: %1.</translation>
    </message>
</context>
<context>
    <name>BankSource</name>
    <message>
        <source>Your banks (cannot be read)</source>
        <translation>Tus bancos (no se pueden leer)</translation>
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
        <translation>línea %1</translation>
    </message>
</context>
<context>
    <name>BankWriting</name>
    <message>
        <source>&quot;%1&quot; is not a format that can be written. Choose one of: %2.</source>
        <translation>No se puede escribir en el formato “%1”. Elige uno de estos: %2.</translation>
    </message>
    <message>
        <source>A picture or sound of question %1 is damaged or cannot be read, so the bank was not written. Replace or remove it, and try again.</source>
        <translation>Una imagen o un sonido de la pregunta %1 está dañado o no se puede leer, así que no se guardó el banco. Reemplázalo o quítalo e inténtalo de nuevo.</translation>
    </message>
</context>
<context>
    <name>Banks</name>
    <message>
        <source>List the library&apos;s banks as JSON.</source>
        <translation>Muestra los bancos de la biblioteca en JSON.</translation>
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
        <translation>faltó</translation>
    </message>
    <message>
        <source>you: %1</source>
        <extracomment>The letter of the option that the player put in this place.</extracomment>
        <translation>tú: %1</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>Escribe un número</translation>
    </message>
    <message>
        <source>Type your answer</source>
        <translation>Escribe tu respuesta</translation>
    </message>
    <message>
        <source>Answer on your phone, or press Space to type here</source>
        <translation>Responde en tu teléfono o presiona Espacio para escribir aquí</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>La clase</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Respuesta correcta</translation>
    </message>
    <message>
        <source>Answer on your phone</source>
        <translation>Respondan en su teléfono</translation>
    </message>
</context>
<context>
    <name>BuiltIns</name>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Maratón</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Canada</source>
        <translation>Canadá</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Fiesta</translation>
    </message>
    <message>
        <source>Children, 5 to 7</source>
        <translation>Infantil, de 5 a 7</translation>
    </message>
    <message>
        <source>Children, 8 to 10</source>
        <translation>Infantil, de 8 a 10</translation>
    </message>
    <message>
        <source>Children, 11 to 13</source>
        <translation>Infantil, de 11 a 13</translation>
    </message>
</context>
<context>
    <name>ButtonGlyph</name>
    <message>
        <source>lower button</source>
        <translation>botón inferior</translation>
    </message>
    <message>
        <source>right button</source>
        <translation>botón derecho</translation>
    </message>
    <message>
        <source>left button</source>
        <translation>botón izquierdo</translation>
    </message>
    <message>
        <source>upper button</source>
        <translation>botón superior</translation>
    </message>
    <message>
        <source>left shoulder</source>
        <translation>botón lateral izquierdo</translation>
    </message>
    <message>
        <source>right shoulder</source>
        <translation>botón lateral derecho</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>naranja</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarillo</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rojo</translation>
    </message>
    <message>
        <source>Start button</source>
        <translation>botón Start</translation>
    </message>
    <message>
        <source>Select button</source>
        <translation>botón Select</translation>
    </message>
    <message>
        <source>down on the cross</source>
        <translation>abajo en la cruceta</translation>
    </message>
    <message>
        <source>the cross</source>
        <translation>la cruceta</translation>
    </message>
</context>
<context>
    <name>CameraPage</name>
    <message>
        <source>Answer cards</source>
        <translation>Tarjetas de respuesta</translation>
    </message>
    <message>
        <source>Take a photo</source>
        <translation>Tomar una foto</translation>
    </message>
    <message>
        <source>Photos go only to your computer, which reads the cards and keeps no picture.</source>
        <translation>Las fotos solo van a tu computadora, que lee las tarjetas y no guarda ninguna imagen.</translation>
    </message>
    <message>
        <source>Switch on JavaScript in this browser to take photos.</source>
        <translation>Activa JavaScript en este navegador para tomar fotos.</translation>
    </message>
    <message>
        <source>Sending the photo…</source>
        <translation>Enviando la foto…</translation>
    </message>
    <message>
        <source>Reading the cards…</source>
        <translation>Leyendo las tarjetas…</translation>
    </message>
    <message>
        <source>No connection. Trying again…</source>
        <translation>Sin conexión. Reintentando…</translation>
    </message>
    <message>
        <source>The photo did not arrive. Check the Wi-Fi, and take another.</source>
        <translation>La foto no llegó. Revisa el wifi y toma otra.</translation>
    </message>
    <message>
        <source>The photo was not used: too many came at once. Wait a moment, and take another.</source>
        <translation>No se usó la foto: llegaron demasiadas a la vez. Espera un momento y toma otra.</translation>
    </message>
    <message>
        <source>This phone is not paired. Choose “Pair phone” in the host&apos;s window, and scan the new code.</source>
        <translation>Este teléfono no está vinculado. Elige “Vincular” en la ventana de control y escanea el nuevo código.</translation>
    </message>
</context>
<context>
    <name>CardSheets</name>
    <message>
        <source>Answer cards</source>
        <translation>Tarjetas de respuesta</translation>
    </message>
    <message>
        <source>Answer cards for %1</source>
        <translation>Tarjetas de respuesta de %1</translation>
    </message>
    <message>
        <source>There is no card %1. Cards have the numbers 1 to %2.</source>
        <translation>No existe la tarjeta %1. Las tarjetas van del 1 al %2.</translation>
    </message>
    <message>
        <source>The cards could not be printed. Check the printer, or save them as a PDF.</source>
        <translation>No se pudieron imprimir las tarjetas. Revisa la impresora o guárdalas como PDF.</translation>
    </message>
    <message>
        <source>Card %L1</source>
        <translation>Tarjeta %L1</translation>
    </message>
    <message>
        <source>Cut or fold along the dashed lines, so that the card is square.</source>
        <translation>Corta o dobla por las líneas discontinuas para que la tarjeta quede cuadrada.</translation>
    </message>
    <message>
        <source>Turn your letter to the top. Hold the white margin, and keep your fingers off the black.</source>
        <translation>Pon tu letra arriba. Sujeta el margen blanco, sin tapar lo negro con los dedos.</translation>
    </message>
</context>
<context>
    <name>CardSource</name>
    <message>
        <source>The answers are not saved yet. Look at the computer.</source>
        <translation>Las respuestas aún no están guardadas. Mira la computadora.</translation>
    </message>
    <message>
        <source>The photo was not used: no question is waiting for cards.</source>
        <translation>No se usó la foto: ninguna pregunta espera tarjetas.</translation>
    </message>
    <message>
        <source>The photo was not used: it was begun during another question. Take a new one.</source>
        <translation>No se usó la foto: se empezó durante otra pregunta. Toma una nueva.</translation>
    </message>
    <message>
        <source>The photo was not used: its game ended before it was read.</source>
        <translation>No se usó la foto: la partida terminó antes de leerla.</translation>
    </message>
    <message>
        <source>The photo was not used: it has counted for another question. Take a new one.</source>
        <translation>No se usó la foto: ya contó para otra pregunta. Toma una nueva.</translation>
    </message>
    <message>
        <source>No card was found in the photo. Go closer, and hold the camera still.</source>
        <translation>No se encontró ninguna tarjeta en la foto. Acércate y no muevas la cámara.</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>The PDF to write, or - for standard output.</source>
        <translation>El PDF que se escribirá, o - para la salida estándar.</translation>
    </message>
    <message>
        <source>How many cards, from 1 to %1.</source>
        <translation>Cuántas tarjetas, de 1 a %1.</translation>
    </message>
    <message>
        <source>Give --count a number from 1 to %1.</source>
        <translation>--count requiere un número de 1 a %1.</translation>
    </message>
    <message>
        <source>Write answer cards, numbered from 1, as a PDF.</source>
        <translation>Escribe tarjetas de respuesta, numeradas desde 1, en un PDF.</translation>
    </message>
</context>
<context>
    <name>CardsPanel</name>
    <message>
        <source>Answer cards</source>
        <translation>Tarjetas de respuesta</translation>
    </message>
    <message>
        <source>For pupils without a phone. When the time is up, the answer waits until you have taken your photos.</source>
        <translation>Para estudiantes sin teléfono. Al acabar el tiempo, la respuesta espera a que tomes las fotos.</translation>
    </message>
    <message>
        <source>Pair phone…</source>
        <translation>Vincular…</translation>
    </message>
    <message>
        <source>Take the photos with your own phone</source>
        <translation>Toma las fotos con tu propio teléfono</translation>
    </message>
    <message>
        <source>Photos…</source>
        <translation>Fotos…</translation>
    </message>
    <message>
        <source>Open photos of the cards, or drop them on this window</source>
        <translation>Abre fotos de las tarjetas o suéltalas en esta ventana</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Print the cards</source>
        <translation>Imprimir las tarjetas</translation>
    </message>
    <message>
        <source>Whose cards are in, missing and unclear</source>
        <translation>Tarjetas recibidas, faltantes y dudosas</translation>
    </message>
</context>
<context>
    <name>Categories</name>
    <message>
        <source>Art</source>
        <translation>Arte</translation>
    </message>
    <message>
        <source>Film</source>
        <translation>Cine</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Comida</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Juegos</translation>
    </message>
    <message>
        <source>Geography</source>
        <translation>Geografía</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lengua</translation>
    </message>
    <message>
        <source>Literature</source>
        <translation>Literatura</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>Mythology</source>
        <translation>Mitología</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Naturaleza</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Science</source>
        <translation>Ciencia</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Sport</source>
        <translation>Deporte</translation>
    </message>
    <message>
        <source>Technology</source>
        <translation>Tecnología</translation>
    </message>
    <message>
        <source>Television</source>
        <translation>Televisión</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Mapas</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Banderas</translation>
    </message>
    <message>
        <source>Night sky</source>
        <translation>Cielo nocturno</translation>
    </message>
    <message>
        <source>Signs and shapes</source>
        <translation>Señales y formas</translation>
    </message>
    <message>
        <source>Picture riddles</source>
        <translation>Acertijos visuales</translation>
    </message>
    <message>
        <source>Songs</source>
        <translation>Canciones</translation>
    </message>
    <message>
        <source>Classical music</source>
        <translation>Música clásica</translation>
    </message>
    <message>
        <source>Opera and ballet</source>
        <translation>Ópera y ballet</translation>
    </message>
</context>
<context>
    <name>CeremonyWriter</name>
    <message>
        <source>Personal best!</source>
        <translation>¡Récord personal!</translation>
    </message>
    <message>
        <source>New badge: %1</source>
        <translation>Nueva insignia: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new badge(s)</source>
        <translation>
            <numerusform>%Ln insignia nueva</numerusform>
            <numerusform>%Ln insignias nuevas</numerusform>
        </translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation>Impecable</translation>
    </message>
    <message>
        <source>%L1 right, and none wrong</source>
        <translation>Aciertos: %L1, y ni un error</translation>
    </message>
    <message>
        <source>Lone genius</source>
        <translation>Golpe de genio</translation>
    </message>
    <message numerus="yes">
        <source>The only one right, %Ln time(s)</source>
        <translation>
            <numerusform>El único acierto, %Ln vez</numerusform>
            <numerusform>El único acierto, %Ln veces</numerusform>
        </translation>
    </message>
    <message>
        <source>The comeback</source>
        <translation>La remontada</translation>
    </message>
    <message numerus="yes">
        <source>Up %Ln rung(s) after a fall</source>
        <translation>
            <numerusform>Subió %Ln peldaño tras caer</numerusform>
            <numerusform>Subió %Ln peldaños tras caer</numerusform>
        </translation>
    </message>
    <message>
        <source>Nerves of steel</source>
        <translation>Nervios de acero</translation>
    </message>
    <message>
        <source>Right in the last seconds</source>
        <translation>Acertó en los últimos segundos</translation>
    </message>
    <message>
        <source>On fire</source>
        <translation>En racha</translation>
    </message>
    <message>
        <source>%L1 right in a row</source>
        <translation>%L1 aciertos seguidos</translation>
    </message>
    <message>
        <source>Cool head</source>
        <translation>Cabeza fría</translation>
    </message>
    <message>
        <source>Played it safe with %1</source>
        <translation>Fue a lo seguro con %1</translation>
    </message>
    <message>
        <source>Specialist</source>
        <extracomment>%2 is a category</extracomment>
        <translation>Especialista</translation>
    </message>
    <message>
        <source>%2: all %L1 right</source>
        <translation>%2: %L1 de %L1</translation>
    </message>
    <message>
        <source>Out in front</source>
        <translation>En cabeza</translation>
    </message>
    <message numerus="yes">
        <source>Led for %Ln question(s)</source>
        <translation>
            <numerusform>Lideró durante %Ln pregunta</numerusform>
            <numerusform>Lideró durante %Ln preguntas</numerusform>
        </translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Relámpago</translation>
    </message>
    <message numerus="yes">
        <source>Right in about %Ln second(s)</source>
        <translation>
            <numerusform>Acertó en cerca de %Ln segundo</numerusform>
            <numerusform>Acertó en unos %Ln segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>Nutcracker</source>
        <translation>Cascanueces</translation>
    </message>
    <message>
        <source>Cracked question %L1</source>
        <translation>Descifró la pregunta %L1</translation>
    </message>
    <message>
        <source>Strong finish</source>
        <translation>Gran final</translation>
    </message>
    <message>
        <source>The last %L1 right</source>
        <translation>Acertó las últimas %L1</translation>
    </message>
    <message>
        <source>Flying start</source>
        <translation>Salida de cohete</translation>
    </message>
    <message>
        <source>The first %L1 right</source>
        <translation>Acertó las primeras %L1</translation>
    </message>
    <message>
        <source>No help needed</source>
        <translation>Sin ayuda</translation>
    </message>
    <message>
        <source>%L1 right without a lifeline</source>
        <translation>%L1 aciertos sin comodín</translation>
    </message>
    <message>
        <source>High flyer</source>
        <translation>Altos vuelos</translation>
    </message>
    <message>
        <source>Was up at %1</source>
        <translation>Llegó hasta %1</translation>
    </message>
    <message>
        <source>Well advised</source>
        <translation>Buen consejo</translation>
    </message>
    <message>
        <source>Made a lifeline count</source>
        <translation>Aprovechó un comodín</translation>
    </message>
    <message>
        <source>Deep thought</source>
        <translation>A fuego lento</translation>
    </message>
    <message numerus="yes">
        <source>Right after about %Ln second(s)</source>
        <translation>
            <numerusform>Acertó tras cerca de %Ln segundo</numerusform>
            <numerusform>Acertó tras unos %Ln segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>Quick on the button</source>
        <translation>Dedo veloz</translation>
    </message>
    <message numerus="yes">
        <source>First to answer, %Ln time(s)</source>
        <translation>
            <numerusform>Respondió antes que nadie %Ln vez</numerusform>
            <numerusform>Respondió antes que nadie %Ln veces</numerusform>
        </translation>
    </message>
    <message>
        <source>Daredevil</source>
        <translation>Pura audacia</translation>
    </message>
    <message>
        <source>Put %1 at stake</source>
        <translation>Arriesgó %1</translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation>En el blanco</translation>
    </message>
    <message numerus="yes">
        <source>%Ln right answer(s)</source>
        <translation>
            <numerusform>%Ln acierto</numerusform>
            <numerusform>%Ln aciertos</numerusform>
        </translation>
    </message>
    <message>
        <source>Never say never</source>
        <translation>Sin rendirse</translation>
    </message>
    <message numerus="yes">
        <source>Kept going for %Ln answer(s)</source>
        <translation>
            <numerusform>Perseveró con %Ln respuesta</numerusform>
            <numerusform>Perseveró con %Ln respuestas</numerusform>
        </translation>
    </message>
    <message>
        <source>Brave heart</source>
        <translation>Corazón valiente</translation>
    </message>
    <message>
        <source>Dared to answer</source>
        <translation>Se atrevió a responder</translation>
    </message>
    <message>
        <source>Good company</source>
        <translation>Buena compañía</translation>
    </message>
    <message>
        <source>Was part of the show</source>
        <translation>Fue parte del concurso</translation>
    </message>
    <message>
        <source>Place %L1</source>
        <translation>Puesto %L1</translation>
    </message>
</context>
<context>
    <name>ChangeWriter</name>
    <message>
        <source>Another copy of Hot Seat has changed the title or language of “%1”, so your change was not made.</source>
        <translation>Otra instancia de Hot Seat cambió el título o el idioma de “%1”, así que tu cambio no se aplicó.</translation>
    </message>
    <message>
        <source>Another copy of Hot Seat has removed question %1, so your change was not made.</source>
        <translation>Otra instancia de Hot Seat quitó la pregunta %1, así que tu cambio no se aplicó.</translation>
    </message>
    <message>
        <source>Another copy of Hot Seat has changed the same part of question %1, so your change was not made.</source>
        <translation>Otra instancia de Hot Seat cambió la misma parte de la pregunta %1, así que tu cambio no se aplicó.</translation>
    </message>
</context>
<context>
    <name>ChangesDialog</name>
    <message>
        <source>Changed questions</source>
        <translation>Preguntas modificadas</translation>
    </message>
    <message>
        <source>The questions that have changed</source>
        <translation>Las preguntas que cambiaron</translation>
    </message>
    <message>
        <source>The old question beside the new one</source>
        <translation>La pregunta anterior junto a la nueva</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>Key: 1</source>
        <translation>Tecla: 1</translation>
    </message>
    <message>
        <source>Keep the &amp;old one</source>
        <translation>Conservar la &amp;anterior</translation>
    </message>
    <message>
        <source>Key: 2</source>
        <translation>Tecla: 2</translation>
    </message>
    <message>
        <source>Keep &amp;both</source>
        <translation>Conservar am&amp;bas</translation>
    </message>
    <message>
        <source>Key: 3</source>
        <translation>Tecla: 3</translation>
    </message>
    <message>
        <source>The same for &amp;all</source>
        <translation>Igual para &amp;todas</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>A question bank in any format that Hot Seat reads.</source>
        <translation>Un banco de preguntas en cualquier formato que lea Hot Seat.</translation>
    </message>
    <message>
        <source>How many will play (1 by default).</source>
        <translation>El número de participantes (1, si no se indica).</translation>
    </message>
    <message>
        <source>--players takes a number from 1 to %1.</source>
        <translation>--players requiere un número del 1 al %1.</translation>
    </message>
    <message>
        <source>%1 (%2): playable: %3, repeats among them: %4, drafts: %5, problems: %6.</source>
        <translation>%1 (%2): jugables: %3, repetidas entre ellas: %4, borradores: %5, problemas: %6.</translation>
    </message>
    <message>
        <source>It can carry %1. %2</source>
        <translation>Alcanza para una partida de %1. %2</translation>
    </message>
    <message>
        <source>It cannot carry %1. %2</source>
        <translation>No alcanza para una partida de %1. %2</translation>
    </message>
    <message>
        <source>List a bank&apos;s problems, and say whether it can carry a game.</source>
        <translation>Enumera los problemas de un banco e indica si alcanza para una partida.</translation>
    </message>
    <message>
        <source>Questions of kinds that %1 does not deal: %2.</source>
        <translation>Preguntas de tipos que %1 no usa: %2.</translation>
    </message>
    <message>
        <source>classic (the default), marathon, sprint, party, or a rule-set file.</source>
        <translation>classic (predeterminado), marathon, sprint, party o un archivo de reglas.</translation>
    </message>
</context>
<context>
    <name>ClassBook</name>
    <message>
        <source>%1 is damaged or comes from a newer Hot Seat, and was left as it is. Move it away to start the class lists afresh.</source>
        <translation>%1 está dañado o viene de un Hot Seat más reciente, y quedó como estaba. Muévelo a otro lugar para empezar de cero las listas de clase.</translation>
    </message>
    <message>
        <source>%1 is being written by another copy of Hot Seat. Try again.</source>
        <translation>Otra instancia de Hot Seat está escribiendo en %1. Inténtalo de nuevo.</translation>
    </message>
</context>
<context>
    <name>ClassChoice</name>
    <message>
        <source>No class: as pupils type their names</source>
        <translation>Sin clase: con los nombres que escriban</translation>
    </message>
</context>
<context>
    <name>ClassList</name>
    <message>
        <source>Line %1 was read as several names, because of its commas.</source>
        <translation>La línea %1 se leyó como varios nombres porque tiene comas.</translation>
    </message>
    <message>
        <source>Line %1, &quot;%2&quot;, was taken for a heading and left out.</source>
        <translation>La línea %1, “%2”, se tomó por un encabezado y se omitió.</translation>
    </message>
    <message>
        <source>Line %1, &quot;%2&quot;, holds no name and was left out.</source>
        <translation>La línea %1, “%2”, no contiene ningún nombre y se omitió.</translation>
    </message>
    <message>
        <source>Line %1, &quot;%2&quot;, is too long for a name and was left out.</source>
        <translation>La línea %1, “%2”, es demasiado larga para ser un nombre y se omitió.</translation>
    </message>
    <message>
        <source>The list is full at line %1, and the rest was left out. Split the class.</source>
        <translation>La lista se llenó en la línea %1 y se omitió el resto. Divide la clase.</translation>
    </message>
    <message>
        <source>Line %1 repeats a name, which became &quot;%2&quot;.</source>
        <translation>La línea %1 repite un nombre, que pasó a ser “%2”.</translation>
    </message>
    <message>
        <source>This is too much text for a class list. Paste only the column of names.</source>
        <translation>Es demasiado texto para una lista de clase. Pega solo la columna de nombres.</translation>
    </message>
</context>
<context>
    <name>Classes</name>
    <message>
        <source>There is another class called %1 now. Rename one of them first.</source>
        <translation>Ahora hay otra clase llamada %1. Primero renombra una de las dos.</translation>
    </message>
    <message>
        <source>Type a nickname of at most %1 characters.</source>
        <translation>Escribe un apodo de hasta %1 caracteres.</translation>
    </message>
    <message>
        <source>Somebody in %1 already has the nickname %2. Choose another.</source>
        <translation>Alguien de %1 ya tiene el apodo %2. Elige otro.</translation>
    </message>
    <message>
        <source>Choose a card from 1 to %1.</source>
        <translation>Elige una tarjeta del 1 al %1.</translation>
    </message>
    <message>
        <source>Type a name of at most %1 characters.</source>
        <translation>Escribe un nombre de hasta %1 caracteres.</translation>
    </message>
    <message>
        <source>There is a class called %1 already. Choose another name, or archive that class.</source>
        <translation>Ya hay una clase llamada %1. Elige otro nombre o archiva esa clase.</translation>
    </message>
    <message>
        <source>%1 is full: a class holds %2 pupils. Split it.</source>
        <translation>%1 está llena: una clase admite %2 estudiantes. Divídela.</translation>
    </message>
    <message>
        <source>Somebody in %1 is already called %2. Add an initial.</source>
        <translation>Alguien de %1 ya se llama %2. Agrega una inicial.</translation>
    </message>
    <message>
        <source>This class or pupil has been deleted or merged meanwhile. Look at the list again.</source>
        <translation>Esta clase o persona ya se eliminó o se fusionó. Vuelve a mirar la lista.</translation>
    </message>
</context>
<context>
    <name>ClassesPage</name>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>&amp;New class…</source>
        <translation>&amp;Nueva clase…</translation>
    </message>
    <message>
        <source>&amp;Add pupils…</source>
        <translation>&amp;Agregar estudiantes…</translation>
    </message>
    <message>
        <source>&amp;Print answer cards…</source>
        <translation>&amp;Imprimir tarjetas…</translation>
    </message>
    <message>
        <source>M&amp;ore</source>
        <translation>&amp;Más</translation>
    </message>
    <message>
        <source>More for this class</source>
        <translation>Más para esta clase</translation>
    </message>
    <message>
        <source>Nic&amp;knames on the projector</source>
        <translation>Apodos &amp;en el proyector</translation>
    </message>
    <message>
        <source>The class sees only nicknames. Your own window and the reports keep the names.</source>
        <translation>La clase solo ve apodos. Tu ventana y los informes conservan los nombres.</translation>
    </message>
    <message>
        <source>&amp;Show accommodations</source>
        <translation>M&amp;ostrar adaptaciones</translation>
    </message>
    <message>
        <source>They stay hidden here until you ask, in case the class can see this window.</source>
        <translation>Quedan ocultas hasta que las pidas, por si la clase ve esta ventana.</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Estudiantes</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>E&amp;ditar…</translation>
    </message>
    <message>
        <source>Mer&amp;ge…</source>
        <translation>&amp;Fusionar…</translation>
    </message>
    <message>
        <source>Mo&amp;ve…</source>
        <translation>Mo&amp;ver…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>E&amp;liminar…</translation>
    </message>
</context>
<context>
    <name>Compere</name>
    <message>
        <source>friends</source>
        <extracomment>In place of many players&apos; names, as the host addresses them</extracomment>
        <translation>mi gente</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Standard output could not be written. Check that the disk has room.</source>
        <translation>No se pudo escribir en la salida estándar. Comprueba que haya espacio en el disco.</translation>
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
        <translation>Un momento…</translation>
    </message>
    <message>
        <source>%L1 of %L2 right</source>
        <translation>Aciertos: %L1 de %L2</translation>
    </message>
    <message>
        <source>Go at your own pace. Speed earns nothing.</source>
        <translation>Ve a tu ritmo. La rapidez no da puntos.</translation>
    </message>
    <message>
        <source>There is more to do.</source>
        <translation>Aún queda más.</translation>
    </message>
</context>
<context>
    <name>Convert</name>
    <message>
        <source>A question bank in any format that Hot Seat reads.</source>
        <translation>Un banco de preguntas en cualquier formato que lea Hot Seat.</translation>
    </message>
    <message>
        <source>Write a bank in another format.</source>
        <translation>Convierte un banco a otro formato.</translation>
    </message>
</context>
<context>
    <name>Csv</name>
    <message>
        <source>CSV table</source>
        <translation>Tabla CSV</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Daily ladder: practice</source>
        <translation>Escalera del día: práctica</translation>
    </message>
    <message>
        <source>Daily ladder</source>
        <translation>Escalera del día</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <extracomment>The day and the month, as QDate::toString() takes them.</extracomment>
        <translation>d &apos;de&apos; MMMM</translation>
    </message>
    <message>
        <source>Ready for you</source>
        <translation>Te espera</translation>
    </message>
    <message>
        <source>The same questions for everyone today</source>
        <translation>Hoy, las mismas preguntas para todos</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>%L1 of %L2 right</source>
        <translation>Aciertos: %L1 de %L2</translation>
    </message>
    <message>
        <source>A new ladder tomorrow</source>
        <translation>Mañana, otra escalera</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>Practice: only the day’s first try counts</source>
        <translation>Práctica: solo cuenta el primer intento del día</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <translation>
            <numerusform>%Ln día seguido</numerusform>
            <numerusform>%Ln días seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>Start a streak</source>
        <translation>Empieza una racha</translation>
    </message>
</context>
<context>
    <name>DataFiles</name>
    <message>
        <source>%1 does not have the size that it should have. Nothing was changed.</source>
        <translation>%1 no tiene el tamaño que debería. No se cambió nada.</translation>
    </message>
    <message>
        <source>%1 could not be read. Check that it is there, and that you may open it.</source>
        <translation>No se pudo leer %1. Revisa que exista y que tengas permiso para abrirlo.</translation>
    </message>
    <message>
        <source>%1 could not be written. Check that the disk has room, that the folder is not read-only, and that no other program has it open.</source>
        <translation>No se pudo escribir %1. Revisa que haya espacio en el disco, que la carpeta no sea de solo lectura y que ningún otro programa lo tenga abierto.</translation>
    </message>
    <message>
        <source>%1 could not be deleted. Check that the folder is not read-only.</source>
        <translation>No se pudo eliminar %1. Comprueba que la carpeta no sea de solo lectura.</translation>
    </message>
</context>
<context>
    <name>DataFolderFlag</name>
    <message>
        <source>Keep all stored data in this folder.</source>
        <translation>Guarda todos los datos en esta carpeta.</translation>
    </message>
    <message>
        <source>Or name a folder with --data-dir.</source>
        <translation>O indica una carpeta con --data-dir.</translation>
    </message>
</context>
<context>
    <name>DataPage</name>
    <message>
        <source>Your data</source>
        <translation>Tus datos</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Copia de seguridad</translation>
    </message>
    <message>
        <source>One file holds your questions, pictures, quizzes, classes, results, players, halls of fame, rules and settings.</source>
        <translation>Un solo archivo guarda tus preguntas, imágenes, cuestionarios, clases, resultados, participantes, salones de la fama, reglas y ajustes.</translation>
    </message>
    <message>
        <source>It is not encrypted, and deleting a pupil does not reach it: keep it safe, and delete old backups yourself.</source>
        <translation>No está cifrado, y eliminar a un estudiante no lo afecta: guárdalo bien y borra tú las copias antiguas.</translation>
    </message>
    <message>
        <source>&amp;Back up everything…</source>
        <translation>&amp;Copiar todo…</translation>
    </message>
    <message>
        <source>&amp;Restore a backup…</source>
        <translation>&amp;Restaurar una copia…</translation>
    </message>
    <message>
        <source>From before a restore</source>
        <translation>De antes de una restauración</translation>
    </message>
    <message>
        <source>Kept until you delete it, or delete any pupil or class.</source>
        <translation>Se conserva hasta que lo elimines, o elimines a cualquier estudiante o clase.</translation>
    </message>
    <message>
        <source>Time of the restore</source>
        <translation>Fecha de la restauración</translation>
    </message>
    <message>
        <source>&amp;Put back…</source>
        <translation>Rec&amp;uperar…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Eliminar…</translation>
    </message>
    <message>
        <source>Where it is kept</source>
        <translation>Dónde se guardan</translation>
    </message>
    <message>
        <source>This folder does not follow you to another computer. To take your data along, move it to your own network drive or a stick.</source>
        <translation>Esta carpeta no te sigue a otra computadora. Para llevarte tus datos, muévelos a tu unidad de red o a una memoria USB.</translation>
    </message>
    <message>
        <source>The data folder</source>
        <translation>La carpeta de datos</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>M&amp;ostrar</translation>
    </message>
    <message>
        <source>&amp;Move…</source>
        <translation>&amp;Mover…</translation>
    </message>
    <message>
        <source>Move ba&amp;ck…</source>
        <translation>De&amp;volver…</translation>
    </message>
</context>
<context>
    <name>DataPlace</name>
    <message>
        <source>Your data was moved to %1, and is not there now. Plug in its stick or connect its drive, and try again.</source>
        <translation>Tus datos se movieron a %1 y ahora no están ahí. Conecta la memoria USB o la unidad y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>A portable copy, or --data-dir, decides where the data is.</source>
        <translation>Una copia portátil, o --data-dir, decide dónde están los datos.</translation>
    </message>
    <message>
        <source>%1 holds no data of Hot Seat. Choose another folder.</source>
        <translation>%1 no contiene datos de Hot Seat. Elige otra carpeta.</translation>
    </message>
    <message>
        <source>The data cannot be moved into its own folder. Choose another place.</source>
        <translation>Los datos no se pueden mover a su propia carpeta. Elige otro lugar.</translation>
    </message>
    <message>
        <source>%1 is there already, and was left as it is. Choose another place.</source>
        <translation>%1 ya existe y se dejó como estaba. Elige otro lugar.</translation>
    </message>
</context>
<context>
    <name>DataSteward</name>
    <message>
        <source>Hot Seat cannot open your data</source>
        <translation>Hot Seat no puede abrir tus datos</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>&amp;Reintentar</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Without it, Hot Seat uses this computer’s own folder, which may be empty. What you do there is not added to your data later.</source>
        <translation>Sin ellos, Hot Seat usa la carpeta de esta computadora, que puede estar vacía. Lo que hagas ahí no se añadirá después a tus datos.</translation>
    </message>
    <message>
        <source>&amp;Find the folder…</source>
        <translation>&amp;Buscar la carpeta…</translation>
    </message>
    <message>
        <source>Go on &amp;without it</source>
        <translation>&amp;Continuar sin ellos</translation>
    </message>
    <message>
        <source>&amp;Do not look for it again</source>
        <translation>&amp;No volver a buscarlos</translation>
    </message>
    <message>
        <source>Find the folder</source>
        <translation>Buscar la carpeta</translation>
    </message>
    <message>
        <source>Restored. What was here before is kept, and you can put it back.</source>
        <translation>Datos restaurados. Los anteriores se conservan y puedes recuperarlos.</translation>
    </message>
    <message>
        <source>Your data has moved.</source>
        <translation>Tus datos se movieron.</translation>
    </message>
    <message>
        <source>Your data has moved. These could not be deleted, so please do that: %1</source>
        <translation>Tus datos se movieron. Esto no se pudo eliminar; hazlo tú: %1</translation>
    </message>
    <message>
        <source>Checking and restoring…</source>
        <translation>Comprobando y restaurando…</translation>
    </message>
    <message>
        <source>Moving your data…</source>
        <translation>Moviendo tus datos…</translation>
    </message>
    <message>
        <source>Hot Seat now uses this folder. The data in %1 was left as it is.</source>
        <translation>Hot Seat ahora usa esta carpeta. Los datos de %1 se dejaron como estaban.</translation>
    </message>
    <message>
        <source>Hot Seat</source>
        <translation>Hot Seat</translation>
    </message>
    <message>
        <source>Restored.</source>
        <translation>Datos restaurados.</translation>
    </message>
</context>
<context>
    <name>DataTxt</name>
    <message>
        <source>data.txt question list</source>
        <translation>Lista de preguntas data.txt</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>The file of lessons %1 was saved by a newer Hot Seat, and was left as it is. Install the newest version to open it.</source>
        <translation>El archivo de sesiones %1 se guardó con un Hot Seat más reciente y quedó como estaba. Instala la última versión para abrirlo.</translation>
    </message>
    <message>
        <source>The question library %1 was saved by a newer Hot Seat, and was left as it is. Install the newest version to open it.</source>
        <translation>La biblioteca de preguntas %1 se guardó con un Hot Seat más reciente y quedó como estaba. Instala la última versión para abrirla.</translation>
    </message>
    <message>
        <source>The file of lessons %1 is damaged, and was left as it is. Move or delete it to start afresh.</source>
        <translation>El archivo de sesiones %1 está dañado y quedó como estaba. Muévelo o elimínalo para empezar de cero.</translation>
    </message>
    <message>
        <source>The question library %1 is damaged, and was left as it is. Restore a backup with File &gt; Restore a backup, under Manage Questions.</source>
        <translation>La biblioteca de preguntas %1 está dañada y quedó como estaba. En Editar preguntas, usa Archivo &gt; Restaurar copia de seguridad.</translation>
    </message>
    <message>
        <source>The file of lessons %1 could not be used (%2), and nothing in it was changed. Check that the disk has room and that the folder is not read-only.</source>
        <translation>No se pudo usar el archivo de sesiones %1 (%2) y no se modificó. Comprueba que haya espacio en el disco y que la carpeta no sea de solo lectura.</translation>
    </message>
    <message>
        <source>The question library %1 could not be used (%2), and nothing in it was changed. Check that the disk has room and that the folder is not read-only.</source>
        <translation>No se pudo usar la biblioteca de preguntas %1 (%2) y no se modificó. Comprueba que haya espacio en el disco y que la carpeta no sea de solo lectura.</translation>
    </message>
    <message>
        <source>This is no longer in the library. Another copy of Hot Seat may have changed it.</source>
        <translation>Esto ya no está en la biblioteca. Puede que otra instancia de Hot Seat la haya modificado.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Cancelado. No se modificó nada.</translation>
    </message>
    <message>
        <source>The file of lessons is in use by another program, such as a second Hot Seat. Try again in a moment.</source>
        <translation>Otro programa, como un segundo Hot Seat, está usando el archivo de sesiones. Inténtalo de nuevo en un momento.</translation>
    </message>
    <message>
        <source>The question library is in use by another program, such as a second Hot Seat. Try again in a moment.</source>
        <translation>Otro programa, como un segundo Hot Seat, está usando la biblioteca de preguntas. Inténtalo de nuevo en un momento.</translation>
    </message>
    <message>
        <source>%1 could not be written, so the file beside it was left as it is. Check that the disk has room.</source>
        <translation>No se pudo escribir %1, así que el archivo que está a su lado quedó como estaba. Comprueba que haya espacio en el disco.</translation>
    </message>
</context>
<context>
    <name>DoorView</name>
    <message>
        <source>QR code to join</source>
        <translation>Código QR para unirse</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>This computer’s address</source>
        <translation>Dirección de esta computadora</translation>
    </message>
    <message>
        <source>Nobody gets through?</source>
        <translation>¿Nadie logra entrar?</translation>
    </message>
</context>
<context>
    <name>EditorWindow</name>
    <message>
        <source>Banks</source>
        <translation>Bancos</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir un archivo…</translation>
    </message>
    <message>
        <source>Paste from Word or a spreadsheet</source>
        <translation>Pegar desde Word o una hoja de cálculo</translation>
    </message>
    <message>
        <source>Type a new bank…</source>
        <translation>Escribir un banco nuevo…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Restaurar copia de seguridad…</translation>
    </message>
    <message>
        <source>Make a copy</source>
        <translation>Crear una copia</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Sort by</source>
        <translation>&amp;Ordenar por</translation>
    </message>
    <message>
        <source>&amp;Bank</source>
        <translation>&amp;Banco</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>&amp;Pregunta</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>Abrir un arc&amp;hivo…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>&amp;Print or save as PDF…</source>
        <translation>Imprimir o guardar como PD&amp;F…</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>&amp;Restore a backup…</source>
        <translation>&amp;Restaurar copia de seguridad…</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurar copia de seguridad</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>&amp;Paste questions or a picture</source>
        <translation>Pe&amp;gar preguntas o una imagen</translation>
    </message>
    <message>
        <source>Searc&amp;h</source>
        <translation>B&amp;uscar</translation>
    </message>
    <message>
        <source>&amp;Go to number…</source>
        <translation>&amp;Ir al número…</translation>
    </message>
    <message>
        <source>Go to number</source>
        <translation>Ir al número</translation>
    </message>
    <message>
        <source>&amp;New bank…</source>
        <translation>&amp;Nuevo banco…</translation>
    </message>
    <message>
        <source>New bank</source>
        <translation>Nuevo banco</translation>
    </message>
    <message>
        <source>Make a &amp;copy</source>
        <translation>Crear una &amp;copia</translation>
    </message>
    <message>
        <source>&amp;Title and language…</source>
        <translation>&amp;Título e idioma…</translation>
    </message>
    <message>
        <source>Title and language</source>
        <translation>Título e idioma</translation>
    </message>
    <message>
        <source>&amp;Suggest levels from lessons…</source>
        <translation>&amp;Sugerir niveles según las sesiones…</translation>
    </message>
    <message>
        <source>Suggest levels</source>
        <translation>Sugerir niveles</translation>
    </message>
    <message>
        <source>Re&amp;move bank</source>
        <translation>&amp;Quitar banco</translation>
    </message>
    <message>
        <source>&amp;Rehearse from this question</source>
        <translation>En&amp;sayar desde esta pregunta</translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation>Ensayar</translation>
    </message>
    <message>
        <source>&amp;Play…</source>
        <translation>&amp;Jugar…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>&amp;New question</source>
        <translation>&amp;Nueva pregunta</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplicar</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>S&amp;ubir</translation>
    </message>
    <message>
        <source>Move do&amp;wn</source>
        <translation>&amp;Bajar</translation>
    </message>
    <message>
        <source>Set &amp;level…</source>
        <translation>Asignar nive&amp;l…</translation>
    </message>
    <message>
        <source>Set level</source>
        <translation>Asignar nivel</translation>
    </message>
    <message>
        <source>Set &amp;category…</source>
        <translation>Asignar &amp;categoría…</translation>
    </message>
    <message>
        <source>Set category</source>
        <translation>Asignar categoría</translation>
    </message>
    <message>
        <source>Add an &amp;option</source>
        <translation>Agregar una &amp;opción</translation>
    </message>
    <message>
        <source>Add a &amp;picture…</source>
        <translation>Agregar una i&amp;magen…</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>&amp;Formato</translation>
    </message>
    <message>
        <source>Add a &amp;sound clip…</source>
        <translation>&amp;Agregar un sonido…</translation>
    </message>
    <message>
        <source>Change the &amp;kind…</source>
        <translation>Cambiar el &amp;tipo…</translation>
    </message>
    <message>
        <source>A built-in bank cannot be changed, but you can copy from it.</source>
        <translation>Un banco incluido no se puede cambiar, pero puedes copiar de él.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Volver</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Cu&amp;t questions</source>
        <translation>&amp;Cortar preguntas</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>&amp;Copy questions</source>
        <translation>Copiar &amp;preguntas</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Move to another &amp;bank…</source>
        <translation>Mo&amp;ver a otro banco…</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Add to a &amp;quiz…</source>
        <translation>A&amp;gregar a un cuestionario…</translation>
    </message>
    <message>
        <source>Add to quiz</source>
        <translation>Al cuestionario</translation>
    </message>
    <message>
        <source>Renum&amp;ber from 1</source>
        <translation>&amp;Renumerar desde 1</translation>
    </message>
</context>
<context>
    <name>EditorWording</name>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Nivel %L1</translation>
    </message>
    <message>
        <source>No level</source>
        <translation>Sin nivel</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicada</translation>
    </message>
    <message>
        <source>Repeated option</source>
        <translation>Opción repetida</translation>
    </message>
    <message>
        <source>Too long for a projector</source>
        <translation>Muy larga para proyectar</translation>
    </message>
    <message>
        <source>Draft: type the question. Enter goes on to the next field.</source>
        <translation>Borrador: escribe la pregunta. Enter pasa al siguiente campo.</translation>
    </message>
    <message>
        <source>Draft: type at least two options. Start the right one with *.</source>
        <translation>Borrador: escribe al menos dos opciones. Empieza la correcta con *.</translation>
    </message>
    <message>
        <source>Draft: fill in the empty option.</source>
        <translation>Borrador: completa la opción vacía.</translation>
    </message>
    <message>
        <source>Draft: mark the right option, with its button or Ctrl and its number.</source>
        <translation>Borrador: marca la opción correcta con su botón, o con Ctrl y su número.</translation>
    </message>
    <message>
        <source>An earlier question has the same text and answer, so this one is never dealt.</source>
        <translation>Una pregunta anterior tiene el mismo texto y la misma respuesta, así que esta nunca saldrá.</translation>
    </message>
    <message>
        <source>Two options are the same. Change one of them.</source>
        <translation>Hay dos opciones iguales. Cambia una.</translation>
    </message>
    <message>
        <source>This is hard to read on a projector. Aim for %L1 characters, and %L2 in an option.</source>
        <translation>Esto se lee mal en un proyector. Procura no pasar de %L1 caracteres, ni de %L2 por opción.</translation>
    </message>
    <message>
        <source>More than %L1 options</source>
        <translation>Más de %L1 opciones</translation>
    </message>
    <message>
        <source>The stage shows %L1 options. Of these %L2, a game deals the right one and %L3 wrong ones.</source>
        <translation>El escenario muestra %L1 opciones. De estas %L2, en la partida salen la correcta y %L3 incorrectas.</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Única</translation>
    </message>
    <message>
        <source>Several</source>
        <translation>Varias</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Poll</source>
        <translation>Encuesta</translation>
    </message>
    <message>
        <source>Write them in the right order.</source>
        <translation>Escríbelas en el orden correcto.</translation>
    </message>
    <message>
        <source>For a decoy, leave the left side empty.</source>
        <translation>Para un distractor, deja vacío el lado izquierdo.</translation>
    </message>
    <message>
        <source>A poll has no right answer.</source>
        <translation>Una encuesta no tiene respuesta correcta.</translation>
    </message>
    <message>
        <source>Two terms are the same. Change one of them.</source>
        <translation>Hay dos términos iguales. Cambia uno.</translation>
    </message>
    <message>
        <source>Draft: type at least two options. Start each right one with *.</source>
        <translation>Borrador: escribe al menos dos opciones. Empieza cada correcta con *.</translation>
    </message>
    <message>
        <source>Draft: tick the right options, with their boxes or Ctrl and their numbers.</source>
        <translation>Borrador: marca las opciones correctas con sus casillas, o con Ctrl y sus números.</translation>
    </message>
    <message>
        <source>Draft: type at least two things to put in order.</source>
        <translation>Borrador: escribe al menos dos elementos para ordenar.</translation>
    </message>
    <message>
        <source>Draft: type at least two pairs.</source>
        <translation>Borrador: escribe al menos dos parejas.</translation>
    </message>
    <message>
        <source>Draft: fill in both sides of each pair.</source>
        <translation>Borrador: completa los dos lados de cada pareja.</translation>
    </message>
    <message>
        <source>Draft: type the answer that you accept.</source>
        <translation>Borrador: escribe la respuesta que aceptas.</translation>
    </message>
    <message>
        <source>Draft: type the right number.</source>
        <translation>Borrador: escribe el número correcto.</translation>
    </message>
    <message>
        <source>Draft: type at least two options to vote for.</source>
        <translation>Borrador: escribe al menos dos opciones para votar.</translation>
    </message>
    <message>
        <source>The stage shows %L1 options. Of these %L2, a game deals the right ones first.</source>
        <translation>El escenario muestra %L1 opciones. De estas %L2, la partida toma primero las correctas.</translation>
    </message>
    <message>
        <source>The stage shows %L1 options. Of these %L2, a game picks some at random.</source>
        <translation>El escenario muestra %L1 opciones. De estas %L2, la partida elige algunas al azar.</translation>
    </message>
    <message>
        <source>The stage shows %L1 partners. Of these %L2, a game deals pairs first, then decoys.</source>
        <translation>El escenario muestra %L1 parejas. De estas %L2, la partida toma primero las completas y luego los distractores.</translation>
    </message>
    <message>
        <source>The stage shows only the first %L1 of these %L2 options.</source>
        <translation>El escenario solo muestra las primeras %L1 de estas %L2 opciones.</translation>
    </message>
    <message>
        <source>Broken formula</source>
        <translation>Fórmula con error</translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>&quot;%1&quot; is not a known encoding. Name one such as windows-1252.</source>
        <translation>“%1” no es una codificación conocida. Indica una como windows-1252.</translation>
    </message>
    <message>
        <source>The text is not valid %1. Name the file&apos;s encoding, such as windows-1252, or save it as UTF-8.</source>
        <translation>El texto no es %1 válido. Indica la codificación del archivo, como windows-1252, o guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>The file&apos;s encoding, %1, cannot hold the character &quot;%2&quot;. Remove the character, or export the bank to a new file.</source>
        <translation>La codificación del archivo, %1, no admite el carácter “%2”. Quítalo o exporta el banco a un archivo nuevo.</translation>
    </message>
</context>
<context>
    <name>Erasure</name>
    <message>
        <source>They stay on the list, so that you can delete them again.</source>
        <translation>Siguen en la lista para que puedas volver a eliminarlos.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Hot Seat. Delete them with that version.</source>
        <translation>%1 se guardó con un Hot Seat más reciente. Elimínalos con esa versión.</translation>
    </message>
    <message>
        <source>%1 is in use by a game or a classroom. Close that first.</source>
        <translation>Una partida o un aula está usando %1. Ciérrala primero.</translation>
    </message>
    <message>
        <source>%1 cannot be changed. Check that the folder is not read-only.</source>
        <translation>No se puede cambiar %1. Comprueba que la carpeta no sea de solo lectura.</translation>
    </message>
    <message>
        <source>Another pupil is called %1 too, so that name was left under Players and in the hall of fame. Remove it there if you wish.</source>
        <translation>Otra persona también se llama %1, así que el nombre sigue en Participantes y en el Salón de la fama. Quítalo allí si quieres.</translation>
    </message>
    <message>
        <source>%1 still refers to them. Delete it if you do not need it.</source>
        <translation>%1 aún los menciona. Elimínalo si no lo necesitas.</translation>
    </message>
    <message>
        <source>%1 could not be read. Check that you may open it.</source>
        <translation>No se pudo leer %1. Comprueba que tengas permiso para abrirlo.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>A bank&apos;s title, as &quot;hotseat-cli banks&quot; gives it.</source>
        <translation>El título de un banco, tal como lo muestra &quot;hotseat-cli banks&quot;.</translation>
    </message>
    <message>
        <source>%1 has no bank titled &quot;%2&quot;. &quot;hotseat-cli banks&quot; lists the titles.</source>
        <translation>%1 no tiene ningún banco titulado “%2”. &quot;hotseat-cli banks&quot; muestra los títulos.</translation>
    </message>
    <message>
        <source>%1 has several banks titled &quot;%2&quot;. Give each its own title under Manage Questions.</source>
        <translation>%1 tiene varios bancos titulados “%2”. Dale a cada uno su propio título en Editar preguntas.</translation>
    </message>
    <message>
        <source>Write a bank of the library to a file.</source>
        <translation>Guarda un banco de la biblioteca en un archivo.</translation>
    </message>
</context>
<context>
    <name>ExportChooser</name>
    <message>
        <source>Hot Seat bank, with pictures</source>
        <translation>Banco de Hot Seat, con imágenes</translation>
    </message>
    <message>
        <source>Export the questions</source>
        <translation>Exportar las preguntas</translation>
    </message>
</context>
<context>
    <name>FileLoader</name>
    <message>
        <source>This is a folder. Choose a file in it.</source>
        <translation>Esto es una carpeta. Elige uno de sus archivos.</translation>
    </message>
    <message>
        <source>The file could not be read (%1). Check its name and that you may open it.</source>
        <translation>No se pudo leer el archivo (%1). Comprueba su nombre y que tengas permiso para abrirlo.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>%1 could not be saved (%2) and was left as it was. Check that the disk has room and that the folder is not read-only.</source>
        <translation>No se pudo guardar %1 (%2) y quedó como estaba. Comprueba que haya espacio en el disco y que la carpeta no sea de solo lectura.</translation>
    </message>
    <message>
        <source>%1 could not be read (%2). Check that it is still there and that you may open it.</source>
        <translation>No se pudo leer %1 (%2). Comprueba que siga ahí y que tengas permiso para abrirlo.</translation>
    </message>
</context>
<context>
    <name>FolderHolds</name>
    <message>
        <source>Another copy of Hot Seat is moving or restoring %1. Try again when it is done.</source>
        <translation>Otro Hot Seat está moviendo o restaurando %1. Vuelve a intentarlo cuando termine.</translation>
    </message>
    <message>
        <source>Another copy of Hot Seat, on the computer %1, is using %2. Close it, and try again.</source>
        <translation>Otro Hot Seat, en la computadora %1, está usando %2. Ciérralo y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>A game is using %1. End it first; if its computer has crashed, take it over under Unfinished games.</source>
        <translation>Una partida está usando %1. Termínala primero; si su computadora falló, tómala en “Partidas sin terminar”.</translation>
    </message>
</context>
<context>
    <name>FollowedQuiz</name>
    <message>
        <source>The questions are as the quiz last saw them. %1</source>
        <translation>Las preguntas están como el cuestionario las vio por última vez. %1</translation>
    </message>
    <message>
        <source>Question %L1: %2</source>
        <translation>Pregunta %L1: %2</translation>
    </message>
    <message>
        <source>It is no longer in a bank. The quiz plays its own copy.</source>
        <translation>Ya no está en ningún banco. El cuestionario usa su propia copia.</translation>
    </message>
    <message>
        <source>It is a draft in its bank. The quiz plays it as it was before.</source>
        <translation>Es un borrador en su banco. El cuestionario la usa como era antes.</translation>
    </message>
    <message>
        <source>It is now the same as an earlier question, and is left out.</source>
        <translation>Ahora es igual a una pregunta anterior y se omite.</translation>
    </message>
</context>
<context>
    <name>FormulaDialog</name>
    <message>
        <source>Formula</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>Preview of the formula</source>
        <translation>Vista previa de la fórmula</translation>
    </message>
    <message>
        <source>&amp;Formula: pick its parts below, or type LaTeX. Tab goes to the next □.</source>
        <translation>&amp;Fórmula: elige sus partes abajo o escribe LaTeX. Tab pasa al siguiente □.</translation>
    </message>
    <message>
        <source>Formula in LaTeX</source>
        <translation>Fórmula en LaTeX</translation>
    </message>
    <message>
        <source>Parts of a formula</source>
        <translation>Partes de una fórmula</translation>
    </message>
</context>
<context>
    <name>FormulaPalette</name>
    <message>
        <source>Fractions and roots</source>
        <translation>Fracciones y raíces</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>Signos</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griego</translation>
    </message>
    <message>
        <source>Chemistry</source>
        <translation>Química</translation>
    </message>
    <message>
        <source>Fraction</source>
        <translation>Fracción</translation>
    </message>
    <message>
        <source>Mixed number</source>
        <translation>Número mixto</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Potencia</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Subíndice</translation>
    </message>
    <message>
        <source>Square root</source>
        <translation>Raíz cuadrada</translation>
    </message>
    <message>
        <source>Other root</source>
        <translation>Raíz enésima</translation>
    </message>
    <message>
        <source>Brackets that grow</source>
        <translation>Paréntesis ajustables</translation>
    </message>
    <message>
        <source>Absolute value</source>
        <translation>Valor absoluto</translation>
    </message>
    <message>
        <source>Times a power of ten</source>
        <translation>Por una potencia de diez</translation>
    </message>
    <message>
        <source>Bar above</source>
        <translation>Barra superior</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>Vector</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>Seno</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Coseno</translation>
    </message>
    <message>
        <source>Tangent</source>
        <translation>Tangente</translation>
    </message>
    <message>
        <source>Logarithm</source>
        <translation>Logaritmo</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Límite</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Sumatoria</translation>
    </message>
    <message>
        <source>Integral</source>
        <translation>Integral</translation>
    </message>
    <message>
        <source>Column vector</source>
        <translation>Vector columna</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matriz</translation>
    </message>
    <message>
        <source>System of equations</source>
        <translation>Sistema de ecuaciones</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Por</translation>
    </message>
    <message>
        <source>Multiplication dot</source>
        <translation>Punto de multiplicación</translation>
    </message>
    <message>
        <source>Divided by</source>
        <translation>Dividido entre</translation>
    </message>
    <message>
        <source>Plus or minus</source>
        <translation>Más o menos</translation>
    </message>
    <message>
        <source>Not equal to</source>
        <translation>Distinto de</translation>
    </message>
    <message>
        <source>About equal to</source>
        <translation>Aproximadamente igual a</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Menor o igual que</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mayor o igual que</translation>
    </message>
    <message>
        <source>Identical to</source>
        <translation>Idéntico a</translation>
    </message>
    <message>
        <source>Proportional to</source>
        <translation>Proporcional a</translation>
    </message>
    <message>
        <source>Per cent</source>
        <translation>Por ciento</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>Coma decimal</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Grados</translation>
    </message>
    <message>
        <source>Infinity</source>
        <translation>Infinito</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triángulo</translation>
    </message>
    <message>
        <source>Perpendicular to</source>
        <translation>Perpendicular a</translation>
    </message>
    <message>
        <source>Parallel to</source>
        <translation>Paralelo a</translation>
    </message>
    <message>
        <source>Congruent to</source>
        <translation>Congruente con</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Flecha</translation>
    </message>
    <message>
        <source>Implies</source>
        <translation>Implica</translation>
    </message>
    <message>
        <source>Equivalent to</source>
        <translation>Equivale a</translation>
    </message>
    <message>
        <source>Element of</source>
        <translation>Pertenece a</translation>
    </message>
    <message>
        <source>Not an element of</source>
        <translation>No pertenece a</translation>
    </message>
    <message>
        <source>Subset of</source>
        <translation>Subconjunto de</translation>
    </message>
    <message>
        <source>Union</source>
        <translation>Unión</translation>
    </message>
    <message>
        <source>Intersection</source>
        <translation>Intersección</translation>
    </message>
    <message>
        <source>Empty set</source>
        <translation>Conjunto vacío</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Conjunto</translation>
    </message>
    <message>
        <source>Natural numbers</source>
        <translation>Números naturales</translation>
    </message>
    <message>
        <source>Integers</source>
        <translation>Números enteros</translation>
    </message>
    <message>
        <source>Rational numbers</source>
        <translation>Números racionales</translation>
    </message>
    <message>
        <source>Real numbers</source>
        <translation>Números reales</translation>
    </message>
    <message>
        <source>Substance: type it as H2O</source>
        <translation>Sustancia: escríbela como H2O</translation>
    </message>
    <message>
        <source>Ion: type its charge as 2+</source>
        <translation>Ion: escribe su carga como 2+</translation>
    </message>
    <message>
        <source>Isotope</source>
        <translation>Isótopo</translation>
    </message>
    <message>
        <source>State: s, l, g or aq</source>
        <translation>Estado: s, l, g o aq</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>Reacción</translation>
    </message>
    <message>
        <source>Equilibrium</source>
        <translation>Equilibrio</translation>
    </message>
    <message>
        <source>Reaction with a condition</source>
        <translation>Reacción con una condición</translation>
    </message>
    <message>
        <source>Gas that escapes</source>
        <translation>Gas que se desprende</translation>
    </message>
    <message>
        <source>Precipitate</source>
        <translation>Precipitado</translation>
    </message>
    <message>
        <source>Double bond</source>
        <translation>Enlace doble</translation>
    </message>
    <message>
        <source>Quantity with a unit: type it as 9.81 m/s2</source>
        <translation>Magnitud con unidad: escríbela como 9.81 m/s2</translation>
    </message>
</context>
<context>
    <name>Friends</name>
    <message>
        <source>Professor Quill</source>
        <translation>Profesor Pluma</translation>
    </message>
    <message>
        <source>Doctor Nova</source>
        <translation>Doctora Nova</translation>
    </message>
    <message>
        <source>Captain Fern</source>
        <translation>Capitana Brisa</translation>
    </message>
    <message>
        <source>Coach Tempo</source>
        <translation>Entrenador Tempo</translation>
    </message>
    <message>
        <source>A real friend</source>
        <translation>Alguien de verdad</translation>
    </message>
    <message>
        <source>History, books and words</source>
        <translation>Historia, libros y palabras</translation>
    </message>
    <message>
        <source>Science, space and numbers</source>
        <translation>Ciencia, espacio y números</translation>
    </message>
    <message>
        <source>Places, nature and food</source>
        <translation>Lugares, naturaleza y comida</translation>
    </message>
    <message>
        <source>Sport, music and art</source>
        <translation>Deporte, música y arte</translation>
    </message>
    <message>
        <source>30 seconds to ask anyone</source>
        <translation>30 segundos para preguntar a quien sea</translation>
    </message>
    <message>
        <source>histor literat myth language grammar religio english</source>
        <extracomment>Beginnings of category names, in lower case, that this friend knows about. Translate them as teachers would name subjects.</extracomment>
        <translation>histor literat mito lengua idioma gramátic gramatic ortograf religi español castellano inglés ingles libro filosof</translation>
    </message>
    <message>
        <source>scien space number math technolog physic chemi comput astronom</source>
        <extracomment>Beginnings of category names; see above.</extracomment>
        <translation>cienc espacio número numero matemátic matematic tecnolog físic fisic químic quimic informátic informatic computa astronom</translation>
    </message>
    <message>
        <source>geograph natur food animal biolog travel</source>
        <extracomment>Beginnings of category names; see above.</extracomment>
        <translation>geograf natural comida aliment cocina gastronom animal biolog viaje</translation>
    </message>
    <message>
        <source>“My books are silent on this. I can only guess: %1.”</source>
        <translation>“Mis libros callan al respecto. Solo puedo conjeturar: la %1”.</translation>
    </message>
    <message>
        <source>“If memory serves, it’s %1. It doesn’t always serve.”</source>
        <translation>“Si la memoria no me falla, es la %1. Y a veces me falla”.</translation>
    </message>
    <message>
        <source>“My dear, I have lectured on this. It is %1.”</source>
        <translation>“¡Pero si he dado conferencias sobre esto! Es la %1”.</translation>
    </message>
    <message>
        <source>“No data at all, sorry. A pure guess: %1.”</source>
        <translation>“No tengo ni un dato, lo siento. Al puro azar: la %1”.</translation>
    </message>
    <message>
        <source>“The evidence points to %1, but I’d want to run it again.”</source>
        <translation>“Las pruebas apuntan a la %1, pero yo repetiría el experimento”.</translation>
    </message>
    <message>
        <source>“It’s %1. I’d bet my laboratory on it.”</source>
        <translation>“Es la %1. Apostaría mi laboratorio”.</translation>
    </message>
    <message>
        <source>“I’m off the map here. I’m guessing %1.”</source>
        <translation>“Esto no sale en mis mapas. Me arriesgo con la %1”.</translation>
    </message>
    <message>
        <source>“My compass says %1, though it has been wrong before.”</source>
        <translation>“Mi brújula señala la %1, aunque ya ha fallado antes”.</translation>
    </message>
    <message>
        <source>“Seen it with my own eyes! Full sail for %1.”</source>
        <translation>“¡Lo vi con mis propios ojos! A toda vela hacia la %1”.</translation>
    </message>
    <message>
        <source>“Not my game, champ. Wild shot: %1.”</source>
        <translation>“Esta no es mi cancha, crack. Tiro a ciegas: la %1”.</translation>
    </message>
    <message>
        <source>“I like %1, but it could go either way.”</source>
        <translation>“Me gusta la %1, pero el partido está abierto”.</translation>
    </message>
    <message>
        <source>“Open goal! It’s %1, no doubt about it.”</source>
        <translation>“¡Gol cantado! Es la %1, sin duda”.</translation>
    </message>
    <message>
        <source>sport music art film televis entertain game</source>
        <extracomment>Beginnings of category names; see above.</extracomment>
        <translation>deport músic music arte artístic plástic cine película entretenim espectácul juego televis</translation>
    </message>
</context>
<context>
    <name>GameLog</name>
    <message>
        <source>%1 is damaged at line %2, and was left as it is. Put back a copy of it, if you have one.</source>
        <translation>%1 está dañado en la línea %2 y quedó como estaba. Reemplázalo por una copia, si tienes una.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Hot Seat. Install the newest version to open it.</source>
        <translation>%1 se guardó con un Hot Seat más reciente. Instala la última versión para abrirlo.</translation>
    </message>
</context>
<context>
    <name>GameStore</name>
    <message>
        <source>%1 could not be read (%2). Check that it is still there and that you may open it.</source>
        <translation>No se pudo leer %1 (%2). Comprueba que siga ahí y que tengas permiso para abrirlo.</translation>
    </message>
    <message>
        <source>%1 could not be renamed. Check that the folder is not read-only.</source>
        <translation>No se pudo renombrar %1. Comprueba que la carpeta no sea de solo lectura.</translation>
    </message>
    <message>
        <source>The change could not be saved in %1. Check that the disk has room and that the folder is not read-only.</source>
        <translation>No se pudo guardar el cambio en %1. Comprueba que haya espacio en el disco y que la carpeta no sea de solo lectura.</translation>
    </message>
    <message>
        <source>%1 is in use by another copy of Hot Seat. Leave the game there first.</source>
        <translation>Otra instancia de Hot Seat está usando %1. Sal primero de la partida allí.</translation>
    </message>
    <message>
        <source>%1 cannot be changed. Check that the disk has room and that the folder is not read-only.</source>
        <translation>No se puede modificar %1. Comprueba que haya espacio en el disco y que la carpeta no sea de solo lectura.</translation>
    </message>
</context>
<context>
    <name>Gathering</name>
    <message>
        <source>A party needs at least two players.</source>
        <translation>Una fiesta necesita al menos dos participantes.</translation>
    </message>
    <message>
        <source>Somebody has to join first.</source>
        <translation>Primero tiene que unirse alguien.</translation>
    </message>
</context>
<context>
    <name>GatheringPage</name>
    <message>
        <source>Who’s playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Partidas sin terminar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Empezar la partida</translation>
    </message>
</context>
<context>
    <name>Gift</name>
    <message>
        <source>&quot;%1&quot; has no } after its answers, so it was left out. Add one.</source>
        <translation>A “%1” le falta una } después de las respuestas, así que se omitió. Agrégala.</translation>
    </message>
    <message>
        <source>Moodle GIFT</source>
        <translation>Moodle GIFT</translation>
    </message>
    <message>
        <source>As GIFT the bank would be larger than %1 MiB, and could not be read again. Export it as Moodle XML.</source>
        <translation>En GIFT, el banco ocuparía más de %1 MiB y no se podría volver a leer. Expórtalo como Moodle XML.</translation>
    </message>
</context>
<context>
    <name>GradeTables</name>
    <message>
        <source>Gradebook %1</source>
        <translation>Calificaciones %1</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Sin clase</translation>
    </message>
    <message>
        <source>%1 (archived)</source>
        <translation>%1 (archivada)</translation>
    </message>
    <message>
        <source>%1 (guest)</source>
        <translation>%1 (visitante)</translation>
    </message>
    <message>
        <source>%1 (now in %2)</source>
        <extracomment>A pupil, and the class that they have moved to.</extracomment>
        <translation>%1 (ahora en %2)</translation>
    </message>
    <message>
        <source>No topic</source>
        <translation>Sin tema</translation>
    </message>
    <message>
        <source>missing</source>
        <extracomment>In a narrow cell: homework that was not handed in.</extracomment>
        <translation>falta</translation>
    </message>
    <message>
        <source>Not in the class that day</source>
        <translation>No era de la clase ese día</translation>
    </message>
    <message>
        <source>Not handed in</source>
        <translation>Sin entregar</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>No marks of their own</source>
        <translation>Sin notas propias</translation>
    </message>
    <message>
        <source>%1: %L2 of %L3 right</source>
        <translation>%1: %L2 de %L3 correctas</translation>
    </message>
    <message>
        <source>%1 (homework)</source>
        <translation>%1 (tarea)</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Promedio</translation>
    </message>
    <message>
        <source>Absences</source>
        <extracomment>How many lessons a pupil was away for.</extracomment>
        <translation>Faltas</translation>
    </message>
    <message>
        <source>Class average</source>
        <translation>Promedio de clase</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Sesiones</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Sesión</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Estudiantes</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>How many questions the class got wrong.</extracomment>
        <translation>Falladas</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>estable</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Temas</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Tendencia</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Weakest topics</source>
        <translation>Temas más flojos</translation>
    </message>
    <message numerus="yes">
        <source>Average %1 in %Ln lesson(s).</source>
        <translation>
            <numerusform>Promedio de %1 en %Ln sesión.</numerusform>
            <numerusform>Promedio de %1 en %Ln sesiones.</numerusform>
        </translation>
    </message>
    <message>
        <source>No marks in these dates.</source>
        <translation>No hay notas en estas fechas.</translation>
    </message>
    <message numerus="yes">
        <source>Absent %Ln time(s).</source>
        <translation>
            <numerusform>Faltó %Ln vez.</numerusform>
            <numerusform>Faltó %Ln veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Who needs help</source>
        <translation>Quién necesita ayuda</translation>
    </message>
    <message numerus="yes">
        <source>%1 right in %Ln lesson(s).</source>
        <translation>
            <numerusform>%1 de aciertos en %Ln sesión.</numerusform>
            <numerusform>%1 de aciertos en %Ln sesiones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Up %Ln point(s) from the earlier half to the later.</source>
        <translation>
            <numerusform>Sube %Ln punto de la primera mitad a la segunda.</numerusform>
            <numerusform>Sube %Ln puntos de la primera mitad a la segunda.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Down %Ln point(s) from the earlier half to the later.</source>
        <translation>
            <numerusform>Baja %Ln punto de la primera mitad a la segunda.</numerusform>
            <numerusform>Baja %Ln puntos de la primera mitad a la segunda.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GradebookPage</name>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Take in &amp;homework…</source>
        <translation>&amp;Recoger tareas…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Reading the lessons…</source>
        <translation>Leyendo las sesiones…</translation>
    </message>
    <message>
        <source>Reading the lessons</source>
        <translation>Leyendo las sesiones</translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation>&amp;Cancelar</translation>
    </message>
    <message>
        <source>Class average</source>
        <translation>Promedio de clase</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Sesiones</translation>
    </message>
    <message>
        <source>Took part</source>
        <translation>Participaron</translation>
    </message>
    <message>
        <source>Weakest topic</source>
        <translation>Tema más flojo</translation>
    </message>
    <message>
        <source>Gradebook</source>
        <translation>Calificaciones</translation>
    </message>
    <message>
        <source>&amp;Marks</source>
        <translation>&amp;Notas</translation>
    </message>
    <message>
        <source>Marks by pupil and lesson</source>
        <translation>Notas por estudiante y sesión</translation>
    </message>
    <message>
        <source>Click a name or a lesson to open it. Absences never lower an average.</source>
        <translation>Haz clic en un nombre o una sesión. Las faltas no bajan el promedio.</translation>
    </message>
    <message>
        <source>Order of the pupils</source>
        <translation>Orden de estudiantes</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Por nombre</translation>
    </message>
    <message>
        <source>Lowest average first</source>
        <translation>Menor promedio</translation>
    </message>
    <message>
        <source>Highest average first</source>
        <translation>Mayor promedio</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Estudiantes</translation>
    </message>
    <message>
        <source>&amp;Pupils</source>
        <translation>E&amp;studiantes</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Temas</translation>
    </message>
    <message>
        <source>&amp;Topics</source>
        <translation>&amp;Temas</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>Ses&amp;iones</translation>
    </message>
    <message>
        <source>&amp;Open the report</source>
        <translation>&amp;Abrir el informe</translation>
    </message>
    <message>
        <source>&amp;Delete all pupils&apos; data…</source>
        <translation>Eliminar &amp;datos de estudiantes…</translation>
    </message>
</context>
<context>
    <name>GuideWriter</name>
    <message>
        <source>Every seat is taken.</source>
        <translation>No quedan lugares.</translation>
    </message>
    <message>
        <source>Join on a gamepad:</source>
        <translation>Únete con un control:</translation>
    </message>
    <message>
        <source>Join on a buzzer:</source>
        <translation>Únete con un pulsador:</translation>
    </message>
    <message>
        <source>Plug in gamepads or buzzers at any time.</source>
        <translation>Conecta controles o pulsadores cuando quieras.</translation>
    </message>
    <message>
        <source>Or pick five keys, and press one:</source>
        <translation>O elige cinco teclas y presiona una:</translation>
    </message>
    <message>
        <source>Number pad</source>
        <translation>Teclado numérico</translation>
    </message>
    <message>
        <source>Next figure</source>
        <translation>Otra figura</translation>
    </message>
    <message>
        <source>Next colour</source>
        <translation>Otro color</translation>
    </message>
    <message>
        <source>Next name</source>
        <translation>Otro nombre</translation>
    </message>
    <message>
        <source>Twice to leave</source>
        <translation>Dos veces: salir</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Twice to start</source>
        <translation>Dos veces: empezar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>In the game, answer:</source>
        <translation>Para responder:</translation>
    </message>
    <message>
        <source>unplugged</source>
        <translation>sin conexión</translation>
    </message>
    <message>
        <source>gamepad</source>
        <translation>control</translation>
    </message>
    <message>
        <source>buzzer %L1</source>
        <translation>pulsador %L1</translation>
    </message>
    <message>
        <source>at the computer</source>
        <translation>en la computadora</translation>
    </message>
    <message>
        <source>number pad</source>
        <translation>teclado numérico</translation>
    </message>
    <message>
        <source>%1 is unplugged</source>
        <translation>%1: sin conexión</translation>
    </message>
    <message>
        <source>Press in order.</source>
        <translation>Presiona en orden.</translation>
    </message>
    <message>
        <source>Twice to start again</source>
        <translation>Dos veces: reiniciar</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Twice when done</source>
        <translation>Dos veces: listo</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Twice to sit this one out</source>
        <translation>Dos veces: pasar</translation>
    </message>
    <message>
        <source>Where two buttons touch, press one and then the other.</source>
        <translation>Si dos botones se tocan, presiona uno y luego el otro.</translation>
    </message>
    <message>
        <source>Final answer</source>
        <translation>Respuesta final</translation>
    </message>
    <message>
        <source>Final answer, lifelines and more</source>
        <translation>Respuesta final, comodines y más</translation>
    </message>
    <message>
        <source>The same button again is final.</source>
        <translation>El mismo botón otra vez confirma.</translation>
    </message>
    <message>
        <source>Lifelines and more</source>
        <translation>Comodines y más</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Hold to pause</source>
        <translation>Mantén para pausar</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Moverse</translation>
    </message>
    <message>
        <source>Choose; again is final</source>
        <translation>Elegir; otra vez confirma</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>%1: twice, once you have answered</source>
        <extracomment>%1 is what two presses of a button do, such as &quot;Stop waiting&quot;.</extracomment>
        <translation>%1: dos veces, cuando hayas respondido</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
</context>
<context>
    <name>HallOfFame</name>
    <message>
        <source>%1 is over 1 MB, too large for a hall of fame. Move it away to start a new list.</source>
        <translation>%1 supera 1 MB, demasiado para un Salón de la fama. Muévelo a otro lugar para empezar una lista nueva.</translation>
    </message>
    <message>
        <source>%1 could not be read (%2) and was left as it is. Check its permissions.</source>
        <translation>No se pudo leer %1 (%2) y quedó como estaba. Revisa sus permisos.</translation>
    </message>
    <message>
        <source>%1 is being written by another copy of Hot Seat. Try again.</source>
        <translation>Otra instancia de Hot Seat está escribiendo en %1. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>%1 could not be saved and was left as it was. Check that the disk has room and that the folder is not read-only.</source>
        <translation>No se pudo guardar %1 y quedó como estaba. Comprueba que haya espacio en el disco y que la carpeta no sea de solo lectura.</translation>
    </message>
</context>
<context>
    <name>HandInCommand</name>
    <message>
        <source>Text with result codes, and the homework file if it was not set here.</source>
        <translation>Texto con códigos de resultado, y el archivo de la tarea si no se asignó aquí.</translation>
    </message>
    <message>
        <source>The class that has the homework file.</source>
        <translation>La clase que tiene el archivo de la tarea.</translation>
    </message>
    <message>
        <source>Whose result it is. May be repeated.</source>
        <translation>De quién es el resultado. Se puede repetir.</translation>
    </message>
    <message>
        <source>There is no class &quot;%1&quot;. Add it under Classes, or leave out --class.</source>
        <translation>No existe la clase “%1”. Agrégala en Clases u omite --class.</translation>
    </message>
    <message>
        <source>--pupil &quot;%1&quot; does not name a result and one pupil of its class.</source>
        <translation>--pupil &quot;%1&quot; no indica un resultado y una sola persona de su clase.</translation>
    </message>
    <message>
        <source>Say whose it is with --pupil &quot;%1=NAME&quot;.</source>
        <translation>Indica de quién es con --pupil &quot;%1=NOMBRE&quot;.</translation>
    </message>
    <message>
        <source>Mark pupils&apos; homework results, and record them.</source>
        <translation>Califica los resultados de las tareas y los registra.</translation>
    </message>
</context>
<context>
    <name>HandInDialog</name>
    <message>
        <source>Take in homework</source>
        <translation>Recoger tareas</translation>
    </message>
    <message>
        <source>Result codes</source>
        <translation>Códigos de resultado</translation>
    </message>
    <message>
        <source>Paste result codes here, as many as you like. Any text around them is fine.</source>
        <translation>Pega aquí todos los códigos de resultado que quieras. No importa si hay texto alrededor.</translation>
    </message>
    <message>
        <source>Add &amp;files…</source>
        <translation>&amp;Agregar archivos…</translation>
    </message>
    <message>
        <source>Clea&amp;r</source>
        <translation>&amp;Vaciar</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>&amp;Add to gradebook</source>
        <translation>&amp;Registrar</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>That is the &amp;pupil</source>
        <translation>&amp;Es esta persona</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>HandIns</name>
    <message>
        <source>There is no result code in it. A code begins with HS1.</source>
        <translation>No contiene ningún código de resultado. Los códigos empiezan por HS1.</translation>
    </message>
    <message>
        <source>It could not be read (%1). Check that it is a file, and still there.</source>
        <translation>No se pudo leer (%1). Comprueba que sea un archivo y que siga ahí.</translation>
    </message>
    <message>
        <source>It is too large to be a result or a homework.</source>
        <translation>Es demasiado grande para ser un resultado o una tarea.</translation>
    </message>
    <message>
        <source>Its homework must first be added to the gradebook.</source>
        <translation>Primero hay que registrar su tarea en las calificaciones.</translation>
    </message>
    <message>
        <source>Its homework was not set here. Add the homework file itself, as the class got it.</source>
        <translation>Su tarea no se asignó aquí. Agrega el archivo de la tarea tal como lo recibió la clase.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Is this %1?</source>
        <translation>¿Es %1?</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>¿Quién es?</translation>
    </message>
    <message>
        <source>In the gradebook</source>
        <translation>Registrado</translation>
    </message>
    <message>
        <source>A second hand-in. Only the first counts.</source>
        <translation>Segunda entrega. Solo cuenta la primera.</translation>
    </message>
</context>
<context>
    <name>HelpSheets</name>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Choose an answer; the arrow keys work too</source>
        <translation>Elegir una respuesta; también con las flechas</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Lock in, confirm, or go on</source>
        <translation>Dar la respuesta final, confirmar o continuar</translation>
    </message>
    <message>
        <source>50:50, Ask the audience, Phone a friend</source>
        <translation>50:50, Consultar al público, Llamar a alguien</translation>
    </message>
    <message>
        <source>Switch the question, Double dip (in your own rules)</source>
        <translation>Cambiar de pregunta, Doble intento (con reglas propias)</translation>
    </message>
    <message>
        <source>Walk away with your purse</source>
        <translation>Plantarse con lo acumulado</translation>
    </message>
    <message>
        <source>Open the article that the audience quotes</source>
        <translation>Abrir el artículo que cita el público</translation>
    </message>
    <message>
        <source>The host’s window, in the classroom</source>
        <translation>La ventana de control, en el aula</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Cancel, or pause</source>
        <translation>Cancelar o pausar</translation>
    </message>
    <message>
        <source>Any key</source>
        <translation>Cualquier tecla</translation>
    </message>
    <message>
        <source>Skip a wait</source>
        <translation>Saltar una espera</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>This list</source>
        <translation>Esta lista</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1 (LGPL 3).</source>
        <translation>Software libre con licencia MIT, creado con Qt %1 (LGPL 3).</translation>
    </message>
    <message>
        <source>The built-in questions and the translations were written by an AI model.</source>
        <translation>Un modelo de IA redactó las preguntas incluidas y las traducciones.</translation>
    </message>
    <message>
        <source>Problems in this bank</source>
        <translation>Problemas en este banco</translation>
    </message>
    <message>
        <source>The other questions play as usual.</source>
        <translation>Las demás preguntas se juegan con normalidad.</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>Strike the question, and undo, in the classroom</source>
        <translation>Anular la pregunta y deshacer, en el aula</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Retroceso</translation>
    </message>
    <message>
        <source>Take back the last choice of an order or a match</source>
        <translation>Deshacer la última elección al ordenar o emparejar</translation>
    </message>
    <message>
        <source>Play the question’s sound again; sound on or off</source>
        <translation>Repetir el sonido de la pregunta; activar o silenciar el sonido</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>Hold it with any of these keys while you type an answer</source>
        <translation>Mantenla con cualquiera de estas teclas mientras escribes una respuesta</translation>
    </message>
    <message>
        <source>Show the answer without waiting for the others, or go on</source>
        <translation>Mostrar la respuesta sin esperar a los demás, o continuar</translation>
    </message>
    <message>
        <source>Strike the question, and undo</source>
        <translation>Anular la pregunta, y deshacer</translation>
    </message>
    <message>
        <source>The maps are made with Natural Earth, which is in the public domain.</source>
        <translation>Los mapas están hechos con Natural Earth, de dominio público.</translation>
    </message>
    <message>
        <source>All libraries, their licences and their source: %1</source>
        <translation>Todas las bibliotecas, sus licencias y su código fuente: %1</translation>
    </message>
    <message>
        <source>On the welcome, list the bank’s problems</source>
        <translation>En la bienvenida, ver los problemas del banco</translation>
    </message>
</context>
<context>
    <name>HomeButtons</name>
    <message>
        <source>Let&apos;s go!</source>
        <translation>¡Vamos!</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Mostrar la respuesta</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Sigue: %1</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Ver el resultado</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Stop waiting</source>
        <translation>No esperar más</translation>
    </message>
    <message>
        <source>Sit this one out</source>
        <translation>Pasar esta</translation>
    </message>
    <message>
        <source>Show the votes</source>
        <translation>Mostrar los votos</translation>
    </message>
    <message>
        <source>Walk away</source>
        <translation>Plantarse</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Hang up</source>
        <translation>Colgar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Final answer</source>
        <translation>Respuesta final</translation>
    </message>
    <message>
        <source>Hurry the others</source>
        <translation>Meter prisa</translation>
    </message>
</context>
<context>
    <name>HomeScreenWriter</name>
    <message>
        <source>You win!</source>
        <translation>¡Ganaste!</translation>
    </message>
    <message>
        <source>Place %L1 of %L2</source>
        <translation>Puesto %L1 de %L2</translation>
    </message>
    <message>
        <source>Everybody&apos;s in: start!</source>
        <translation>Ya estamos: ¡a jugar!</translation>
    </message>
    <message>
        <source>Waiting for more players…</source>
        <translation>Esperando a más participantes…</translation>
    </message>
    <message>
        <source>Get ready to play along…</source>
        <translation>Prepárate para jugar también…</translation>
    </message>
    <message>
        <source>Get ready…</source>
        <translation>Prepárate…</translation>
    </message>
    <message>
        <source>Tie-break</source>
        <translation>Desempate</translation>
    </message>
    <message>
        <source>The leaders are level. Watch the big screen!</source>
        <translation>Hay empate en cabeza. ¡Mira la pantalla grande!</translation>
    </message>
    <message>
        <source>You win the tie-break!</source>
        <translation>¡Ganaste el desempate!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Esta vez no.</translation>
    </message>
    <message>
        <source>You had %L1 of %L2 right.</source>
        <translation>Acertaste %L1 de %L2.</translation>
    </message>
    <message>
        <source>A point for your side score.</source>
        <translation>Un punto para tu marcador aparte.</translation>
    </message>
    <message>
        <source>You leave with %1.</source>
        <translation>Te vas con %1.</translation>
    </message>
    <message>
        <source>Not that one. You have one more try.</source>
        <translation>Esa no es. Te queda un intento.</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>¡Te toca!</translation>
    </message>
    <message>
        <source>Walk away with %1?</source>
        <translation>¿Te plantas con %1?</translation>
    </message>
    <message>
        <source>Whom do you call?</source>
        <translation>¿A quién llamas?</translation>
    </message>
    <message>
        <source>Call or ask anyone you like.</source>
        <translation>Llama o pregunta a quien quieras.</translation>
    </message>
    <message>
        <source>The audience is voting…</source>
        <translation>El público está votando…</translation>
    </message>
    <message>
        <source>You fall to %1.</source>
        <translation>Bajas a %1.</translation>
    </message>
    <message>
        <source>You stay on %1.</source>
        <translation>Te quedas en %1.</translation>
    </message>
    <message>
        <source>You climb to %1, and it is safe.</source>
        <translation>Subes a %1, y queda asegurado.</translation>
    </message>
    <message>
        <source>You climb to %1.</source>
        <translation>Subes a %1.</translation>
    </message>
</context>
<context>
    <name>HomeWindow</name>
    <message>
        <source>Classroom – Hot Seat</source>
        <translation>Aula – Hot Seat</translation>
    </message>
    <message>
        <source>Hot Seat</source>
        <translation>Hot Seat</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Ctrl+1</source>
        <translation>Ctrl+1</translation>
    </message>
    <message>
        <source>Quizzes</source>
        <translation>Cuestionarios</translation>
    </message>
    <message>
        <source>Ctrl+2</source>
        <translation>Ctrl+2</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>Ctrl+3</source>
        <translation>Ctrl+3</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Ctrl+4</source>
        <translation>Ctrl+4</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Ctrl+5</source>
        <translation>Ctrl+5</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Tus datos</translation>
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
        <translation>Tu nombre y tus respuestas solo van a la computadora que lleva la partida.</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Salir de la partida</translation>
    </message>
    <message>
        <source>Change your look</source>
        <translation>Cambia tu aspecto</translation>
    </message>
    <message>
        <source>Pick your look</source>
        <translation>Elige tu aspecto</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Right wins</source>
        <translation>Si aciertas</translation>
    </message>
    <message>
        <source>Wrong leaves</source>
        <translation>Si fallas</translation>
    </message>
    <message>
        <source>The game cannot be reached. Check that you are on the computer&apos;s Wi-Fi.</source>
        <translation>No hay conexión con la partida. Revisa que estés en el wifi de la computadora.</translation>
    </message>
    <message>
        <source>You&apos;re in!</source>
        <translation>¡Ya estás dentro!</translation>
    </message>
    <message>
        <source>Watch the big screen.</source>
        <translation>Mira la pantalla grande.</translation>
    </message>
    <message>
        <source>Your turn! Tap an answer, then lock in.</source>
        <translation>¡Te toca! Toca una respuesta y confirma.</translation>
    </message>
    <message>
        <source>You are sitting this one out.</source>
        <translation>Pasas en esta pregunta.</translation>
    </message>
    <message>
        <source>Side score: %1</source>
        <translation>Marcador aparte: %1</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>¡Correcto!</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Incorrecto</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>La respuesta es la %1.</translation>
    </message>
    <message>
        <source>Here is the right answer.</source>
        <translation>Esta es la respuesta correcta.</translation>
    </message>
    <message>
        <source>Here is another question.</source>
        <translation>Aquí va otra pregunta.</translation>
    </message>
    <message>
        <source>The game has gone back a step. Your answers are kept.</source>
        <translation>La partida retrocedió un paso. Tus respuestas se conservan.</translation>
    </message>
    <message>
        <source>This question was marked again.</source>
        <translation>Esta pregunta se volvió a puntuar.</translation>
    </message>
    <message>
        <source>Thanks for playing! You can close this page.</source>
        <translation>¡Gracias por jugar! Puedes cerrar esta página.</translation>
    </message>
    <message>
        <source>Your name is now %1.</source>
        <translation>Ahora te llamas %1.</translation>
    </message>
    <message>
        <source>Your answer was given at the computer.</source>
        <translation>Tu respuesta se dio en la computadora.</translation>
    </message>
    <message>
        <source>This is how everybody voted.</source>
        <translation>Así votaron todos.</translation>
    </message>
    <message>
        <source>Nobody can join just now.</source>
        <translation>Ahora no se puede unir nadie.</translation>
    </message>
    <message>
        <source>The game is full: at most %L1 can play. Share a phone with somebody.</source>
        <translation>La partida está llena: el máximo es %L1. Comparte un teléfono con alguien.</translation>
    </message>
    <message>
        <source>Somebody is already playing under that name. Add an initial.</source>
        <translation>Alguien ya juega con ese nombre. Añade una inicial.</translation>
    </message>
    <message>
        <source>This phone was taken out of the game. You can join again.</source>
        <translation>Se quitó este teléfono de la partida. Puedes volver a unirte.</translation>
    </message>
</context>
<context>
    <name>Homework</name>
    <message>
        <source>None of these questions can be played. Give each its answer first.</source>
        <translation>Ninguna de estas preguntas se puede jugar. Primero dale a cada una su respuesta.</translation>
    </message>
    <message>
        <source>A homework holds at most %L1 questions, and these are %L2. Pick fewer for a quiz.</source>
        <translation>Una tarea admite hasta %L1 preguntas y aquí hay %L2. Elige menos para un cuestionario.</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Tarea</translation>
    </message>
    <message numerus="yes">
        <source>Left out, as drafts or repeats: %Ln question(s).</source>
        <translation>
            <numerusform>Se omitió %Ln pregunta por ser borrador o repetida.</numerusform>
            <numerusform>Se omitieron %Ln preguntas por ser borradores o repetidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The homework could not be entered in the gradebook. Check that the disk has room and that the data folder is not read-only.</source>
        <translation>No se pudo registrar la tarea en las calificaciones. Comprueba que haya espacio en el disco y que la carpeta de datos no sea de solo lectura.</translation>
    </message>
    <message>
        <source>The zip could not be made. Close other programs to free some memory.</source>
        <translation>No se pudo crear el zip. Cierra otros programas para liberar memoria.</translation>
    </message>
</context>
<context>
    <name>HomeworkData</name>
    <message>
        <source>Question %L1 lacks a picture or sound whose file is lost.</source>
        <translation>A la pregunta %L1 le falta una imagen o un sonido cuyo archivo se perdió.</translation>
    </message>
    <message>
        <source>A homework file holds at most %L1 MB, which question %L2 passes. Use fewer pictures, or shorter sounds.</source>
        <translation>Un archivo de tarea admite hasta %L1 MB, y con la pregunta %L2 se supera. Usa menos imágenes o sonidos más cortos.</translation>
    </message>
    <message>
        <source>This homework was made by a newer Hot Seat. Install the newest version.</source>
        <translation>Esta tarea se creó con un Hot Seat más reciente. Instala la última versión.</translation>
    </message>
    <message>
        <source>This homework file is damaged. Use the copy that you sent to the class.</source>
        <translation>Este archivo de tarea está dañado. Usa la copia que enviaste a la clase.</translation>
    </message>
</context>
<context>
    <name>HomeworkTexts</name>
    <message>
        <source>Homework</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>To play, open this file in a web browser, with JavaScript switched on.</source>
        <translation>Para jugar, abre este archivo en un navegador con JavaScript activado.</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>Letra grande</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Leer en voz alta</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>La escalera</translation>
    </message>
    <message>
        <source>Your first and last name</source>
        <translation>Tu nombre y apellido</translation>
    </message>
    <message>
        <source>Take the hot seat</source>
        <translation>Toma asiento</translation>
    </message>
    <message>
        <source>The code of your last result:</source>
        <translation>El código de tu último resultado:</translation>
    </message>
    <message>
        <source>To hand in, send your teacher this code</source>
        <translation>Para entregar, envía este código a tu docente</translation>
    </message>
    <message>
        <source>Your result code</source>
        <translation>Tu código de resultado</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Copiar el código</translation>
    </message>
    <message>
        <source>Save as a file</source>
        <translation>Guardar como archivo</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Look back at your answers</source>
        <translation>Repasa tus respuestas</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s). Can you climb to %1?</source>
        <translation>
            <numerusform>%Ln pregunta. ¿Puedes llegar a %1?</numerusform>
            <numerusform>%Ln preguntas. ¿Puedes llegar a %1?</numerusform>
        </translation>
    </message>
    <message>
        <source>This is practice, with no clock. You can stop and go on later. Nothing leaves this device until you send your code.</source>
        <translation>Es una práctica, sin reloj. Puedes parar y seguir después. Nada sale de este dispositivo hasta que envíes tu código.</translation>
    </message>
    <message>
        <source>This is practice, with no clock. You can stop and go on later. Your answers and score go to your course.</source>
        <translation>Es una práctica, sin reloj. Puedes parar y seguir después. Tus respuestas y tu puntuación van a tu curso.</translation>
    </message>
    <message>
        <source>Type your name, so that your teacher knows whose result this is.</source>
        <translation>Escribe tu nombre para que tu docente sepa de quién es el resultado.</translation>
    </message>
    <message>
        <source>Choose your answer, then lock in.</source>
        <translation>Elige tu respuesta y confírmala.</translation>
    </message>
    <message>
        <source>There is no right or wrong. Choose, then lock in.</source>
        <translation>No hay respuesta correcta ni incorrecta. Elige y confirma.</translation>
    </message>
    <message>
        <source>You have answered this one.</source>
        <translation>Ya respondiste esta.</translation>
    </message>
    <message>
        <source>The question&apos;s sound</source>
        <translation>El sonido de la pregunta</translation>
    </message>
    <message>
        <source>This browser cannot play the sound. Try another one.</source>
        <translation>Este navegador no puede reproducir el sonido. Prueba con otro.</translation>
    </message>
    <message>
        <source>%1 That is right: you have %2.</source>
        <extracomment>A cheer such as &quot;Bravo!&quot;, and a prize.</extracomment>
        <translation>%1 Es correcto: llevas %2.</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Siguiente pregunta</translation>
    </message>
    <message>
        <source>See your result</source>
        <translation>Ver tu resultado</translation>
    </message>
    <message>
        <source>Back to your result</source>
        <translation>Volver a tu resultado</translation>
    </message>
    <message>
        <source>Top of the ladder, %1!</source>
        <translation>¡Llegaste a la cima, %1!</translation>
    </message>
    <message>
        <source>Well climbed, %1!</source>
        <translation>¡Buena subida, %1!</translation>
    </message>
    <message>
        <source>You saw it through, %1.</source>
        <translation>Llegaste hasta el final, %1.</translation>
    </message>
    <message>
        <source>That is the last question done.</source>
        <translation>Esa fue la última pregunta.</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%1 de %2 correctas</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Correcta</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>Sin calificar</translation>
    </message>
    <message>
        <source>Copied. Now paste it into a message to your teacher.</source>
        <translation>Copiado. Ahora pégalo en un mensaje para tu docente.</translation>
    </message>
    <message>
        <source>The code is selected. Copy it, and paste it into a message to your teacher.</source>
        <translation>El código está seleccionado. Cópialo y pégalo en un mensaje para tu docente.</translation>
    </message>
    <message>
        <source>Send your teacher the file from your downloads.</source>
        <translation>Envía a tu docente el archivo que está en tus descargas.</translation>
    </message>
    <message>
        <source>This browser does not keep your progress. Finish before you close it.</source>
        <translation>Este navegador no guarda tu progreso. Termina antes de cerrarlo.</translation>
    </message>
    <message>
        <source>Your course has not saved this. Check your connection: it is tried again at your next step.</source>
        <translation>Tu curso no guardó esto. Revisa tu conexión: se reintentará en tu próximo paso.</translation>
    </message>
    <message>
        <source>Your course has your result.</source>
        <translation>Tu curso ya tiene tu resultado.</translation>
    </message>
    <message>
        <source>Your course has your result. You can close this page.</source>
        <translation>Tu curso ya tiene tu resultado. Puedes cerrar esta página.</translation>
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
        <translation>Soy Decibelio, tu micrófono. Tú piensas, yo hablo.</translation>
    </message>
    <message>
        <source>Decibel here. I warmed the seat for you, %1.</source>
        <translation>Aquí Decibelio. Te calenté la silla, %1.</translation>
    </message>
    <message>
        <source>Testing, one, two. Good: I work. Your turn, %1.</source>
        <translation>Probando, uno, dos. Funciono. Te toca, %1.</translation>
    </message>
    <message>
        <source>I’m Decibel, your microphone. I have no favourites. Yet.</source>
        <translation>Soy Decibelio, su micrófono. Soy imparcial. Por ahora.</translation>
    </message>
    <message>
        <source>Decibel here. What a fine crowd, and I’ve heard a few.</source>
        <translation>Aquí Decibelio. Qué buen grupo, y he oído muchos.</translation>
    </message>
    <message>
        <source>Decibel speaking. Friends now, rivals in a moment.</source>
        <translation>Habla Decibelio. La amistad vuelve tras la partida.</translation>
    </message>
    <message>
        <source>Testing, one, two. Decibel is on. Are you?</source>
        <translation>Probando, uno, dos. Ya me encendí. ¿Y ustedes?</translation>
    </message>
    <message>
        <source>Lights down, please. This is where it gets serious.</source>
        <translation>Bajen las luces. Esto se pone serio.</translation>
    </message>
    <message>
        <source>The air is thin up here. Breathe slowly.</source>
        <translation>Aquí arriba falta el aire. A respirar despacio.</translation>
    </message>
    <message>
        <source>If you hear a rattle, that’s my stand shaking.</source>
        <translation>Si algo suena, es mi soporte, que tiembla.</translation>
    </message>
    <message>
        <source>Quiet in the studio. That includes me.</source>
        <translation>Silencio en el estudio. Va también por mí.</translation>
    </message>
    <message>
        <source>I keep the good questions for the end.</source>
        <translation>Las mejores preguntas las dejo para el postre.</translation>
    </message>
    <message>
        <source>One question left. I’d hold my breath if I had any.</source>
        <translation>Queda una. Contendría el aliento si tuviera.</translation>
    </message>
    <message>
        <source>This is the one I polished my grille for.</source>
        <translation>Para esta me pulí la rejilla.</translation>
    </message>
    <message>
        <source>The last card in the box. Make it count.</source>
        <translation>La última tarjeta de la caja. Que valga la pena.</translation>
    </message>
    <message>
        <source>Everything has led to this.</source>
        <translation>Todo nos trajo hasta aquí.</translation>
    </message>
    <message>
        <source>The very top, %1! I think I blew a fuse.</source>
        <translation>¡La cima, %1! Se me fundió un fusible.</translation>
    </message>
    <message>
        <source>I’m a microphone, %1, and I’m speechless.</source>
        <translation>Soy un micrófono, %1, y me quedé sin voz.</translation>
    </message>
    <message>
        <source>All the way, %1! I’ll be telling this one for years.</source>
        <translation>¡Hasta arriba, %1! Lo contaré durante años.</translation>
    </message>
    <message>
        <source>%1 takes the lead. Nobody panic.</source>
        <translation>%1 toma la delantera. Que no cunda el pánico.</translation>
    </message>
    <message>
        <source>New name at the top: %1.</source>
        <translation>Nuevo nombre en lo más alto: %1.</translation>
    </message>
    <message>
        <source>And %1 slips past. I didn’t hear a thing.</source>
        <translation>Y %1 se adelanta. Ni yo lo oí.</translation>
    </message>
    <message>
        <source>%1 is in front. How’s the view?</source>
        <translation>%1 va delante. ¿Qué tal la vista?</translation>
    </message>
    <message>
        <source>Stop the presses: %1 leads.</source>
        <translation>Última hora: lidera %1.</translation>
    </message>
    <message>
        <source>Only %1 knew that. Do give lessons.</source>
        <translation>Solo %1 lo sabía. Quiero un autógrafo.</translation>
    </message>
    <message>
        <source>One right answer in the whole room. Take a bow, %1.</source>
        <translation>Un solo acierto en la sala. Un aplauso para %1.</translation>
    </message>
    <message>
        <source>%1 against the room, and %1 wins.</source>
        <translation>%1 contra la sala, y gana %1.</translation>
    </message>
    <message>
        <source>Everybody look at %1. That’s how it’s done.</source>
        <translation>Miren todos a %1. Así se hace.</translation>
    </message>
    <message>
        <source>A solo from %1! The choir may sit down.</source>
        <translation>¡Un solo de %1! El coro puede sentarse.</translation>
    </message>
    <message>
        <source>%1 is back up there, as if nothing had happened.</source>
        <translation>%1 vuelve arriba como si nada.</translation>
    </message>
    <message>
        <source>What fall? %1 remembers no fall.</source>
        <translation>¿Qué caída? %1 no recuerda ninguna.</translation>
    </message>
    <message>
        <source>Down, but never out. Welcome back, %1.</source>
        <translation>Caer y levantarse. Qué gusto verte aquí, %1.</translation>
    </message>
    <message>
        <source>One rung short, %1. I could hear it from here.</source>
        <translation>A un peldaño, %1. Ya lo oía desde aquí.</translation>
    </message>
    <message>
        <source>So close, %1, that it left fingerprints.</source>
        <translation>Tan cerca, %1, que quedaron las huellas.</translation>
    </message>
    <message>
        <source>Oh, %1. One more step and I’d have sung.</source>
        <translation>Ay, %1. Un paso más y me ponía a cantar.</translation>
    </message>
    <message>
        <source>That money is yours now, %1. I locked the drawer.</source>
        <translation>Dinero asegurado, %1. Cerré el cajón con llave.</translation>
    </message>
    <message>
        <source>Solid ground, %1. Enjoy it for a second.</source>
        <translation>Tierra firme, %1. A disfrutarla un segundo.</translation>
    </message>
    <message>
        <source>A safe haven, %1. You may breathe again.</source>
        <translation>Un seguro, %1. Ya se puede respirar.</translation>
    </message>
    <message>
        <source>Into the bank it goes, %1.</source>
        <translation>Directo a la alcancía, %1.</translation>
    </message>
    <message>
        <source>Nobody can take that away, %1. Not even me.</source>
        <translation>Eso ya no lo toca nadie, %1. Ni yo.</translation>
    </message>
    <message>
        <source>Nobody. Let’s agree that the question was rude.</source>
        <translation>Nadie. Digamos que la pregunta fue una grosería.</translation>
    </message>
    <message>
        <source>Not one of you. That’s teamwork, in a way.</source>
        <translation>Ni un acierto. Eso también es trabajo en equipo.</translation>
    </message>
    <message>
        <source>This round goes to the question.</source>
        <translation>Esta ronda la gana la pregunta.</translation>
    </message>
    <message>
        <source>We shall never speak of this one again.</source>
        <translation>De esta no volveremos a hablar.</translation>
    </message>
    <message>
        <source>Well, now everybody has learnt something.</source>
        <translation>Bueno, ya todos aprendimos algo.</translation>
    </message>
    <message>
        <source>That’s a long way down, %1. It took courage to go up.</source>
        <translation>Larga bajada, %1. Hizo falta valor para subir.</translation>
    </message>
    <message>
        <source>Ouch, %1. I felt that in my cable.</source>
        <translation>Ay, %1. Lo sentí hasta en el cable.</translation>
    </message>
    <message>
        <source>The ladder is slippery there, %1. I keep telling them.</source>
        <translation>Ahí la escalera resbala, %1. Siempre lo aviso.</translation>
    </message>
    <message>
        <source>Gravity, %1. It happens to the best.</source>
        <translation>La gravedad, %1. Le pasa a cualquiera.</translation>
    </message>
    <message>
        <source>With seconds to spare, %1! Think of my nerves.</source>
        <translation>¡Por segundos, %1! Ay, mis nervios.</translation>
    </message>
    <message>
        <source>The clock had its coat on, %1.</source>
        <translation>El reloj ya se estaba despidiendo, %1.</translation>
    </message>
    <message>
        <source>Just in time, %1. You do like drama.</source>
        <translation>Justo a tiempo, %1. Ni en las telenovelas.</translation>
    </message>
    <message>
        <source>Everybody! Who let all these experts in?</source>
        <translation>¡Todos! ¿De dónde salió tanta eminencia?</translation>
    </message>
    <message>
        <source>All right, all of you. I need harder questions.</source>
        <translation>Acertaron todos. Necesito preguntas más difíciles.</translation>
    </message>
    <message>
        <source>A full house. I’m glowing, and it’s not a fault.</source>
        <translation>Pleno total. Estoy brillando, y no es una avería.</translation>
    </message>
    <message>
        <source>Perfect harmony. Have you rehearsed?</source>
        <translation>Armonía perfecta. ¿Lo ensayaron?</translation>
    </message>
    <message>
        <source>Up you all go. Mind the ladder, it creaks.</source>
        <translation>Todos arriba. Cuidado, que la escalera cruje.</translation>
    </message>
    <message>
        <source>%2 in a row, %1. Is something burning?</source>
        <translation>%2 seguidas, %1. ¡Esto está que arde!</translation>
    </message>
    <message>
        <source>That makes %2 in a row. %1, leave some for later.</source>
        <translation>Van %2 seguidas. %1, que queden para luego.</translation>
    </message>
    <message>
        <source>%2 without a miss. %1 makes it look easy.</source>
        <translation>%2 sin fallar. Con %1 parece fácil.</translation>
    </message>
    <message>
        <source>%1 again! I count %2 in a row.</source>
        <translation>¡Otra vez %1! Cuento %2 seguidas.</translation>
    </message>
    <message>
        <source>%2 in a row for %1. I’m running out of fingers, and I had none.</source>
        <translation>%2 seguidas para %1. Me faltan dedos. Todos.</translation>
    </message>
    <message>
        <source>There it is, %1! I never doubted you.</source>
        <translation>¡Eso es, %1! Nunca lo dudé.</translation>
    </message>
    <message>
        <source>%1 was only warming up.</source>
        <translation>Lo de %1 era solo calentamiento.</translation>
    </message>
    <message>
        <source>And %1 is climbing again.</source>
        <translation>Y otra vez hacia arriba, %1.</translation>
    </message>
    <message>
        <source>Knowing when to stop is knowledge too, %1.</source>
        <translation>Saber parar también es saber, %1.</translation>
    </message>
    <message>
        <source>A cool head, %1. The wallet says thank you.</source>
        <translation>Cabeza fría, %1. El bolsillo lo agradece.</translation>
    </message>
    <message>
        <source>%1 takes the money. I’d do the same, with pockets.</source>
        <translation>Dinero para %1. Yo haría igual, si tuviera bolsillos.</translation>
    </message>
    <message>
        <source>That clock has no manners, %1.</source>
        <translation>Ese reloj no tiene modales, %1.</translation>
    </message>
    <message>
        <source>Good thoughts take time, %1. The clock disagrees.</source>
        <translation>Pensar bien lleva tiempo, %1. El reloj no lo entiende.</translation>
    </message>
    <message>
        <source>Few get this far, %1. Wave to the rest of us.</source>
        <translation>Poca gente llega tan alto, %1. ¡Un saludo desde abajo!</translation>
    </message>
    <message>
        <source>That was a hard one, %1. I checked it twice.</source>
        <translation>Esa era difícil, %1. La revisé dos veces.</translation>
    </message>
    <message>
        <source>%1, my cable doesn’t reach much higher.</source>
        <translation>%1, mi cable no llega mucho más arriba.</translation>
    </message>
    <message>
        <source>I can see the top from here, %1.</source>
        <translation>Desde aquí veo la cima, %1.</translation>
    </message>
    <message>
        <source>Don’t look down, %1. I did, and I regret it.</source>
        <translation>Nada de mirar abajo, %1. Yo miré, y me arrepiento.</translation>
    </message>
    <message>
        <source>Serious money, %1. I’ve straightened my tie.</source>
        <translation>Palabras mayores, %1. Ya me ajusté la corbata.</translation>
    </message>
    <message>
        <source>A lifeline well spent, %1.</source>
        <translation>Un comodín bien gastado, %1.</translation>
    </message>
    <message>
        <source>A little help, and %1 did the rest.</source>
        <translation>Un empujoncito, y el resto es mérito de %1.</translation>
    </message>
    <message>
        <source>The room is divided. I love it when that happens.</source>
        <translation>La sala está dividida. Cómo me gusta.</translation>
    </message>
    <message>
        <source>Some go up, and some make other plans.</source>
        <translation>Hay quien sube y hay quien cambia de planes.</translation>
    </message>
    <message>
        <source>Smiles on one side, deep thought on the other.</source>
        <translation>Sonrisas por aquí, reflexión por allá.</translation>
    </message>
    <message>
        <source>That one shook the ladder a little.</source>
        <translation>Esa sacudió un poco la escalera.</translation>
    </message>
    <message>
        <source>Loud and clear, %1.</source>
        <translation>Alto y claro, %1.</translation>
    </message>
    <message>
        <source>Music to my mesh, %1.</source>
        <translation>Música para mi rejilla, %1.</translation>
    </message>
    <message>
        <source>Up you go, %1.</source>
        <translation>Para arriba, %1.</translation>
    </message>
    <message>
        <source>I had a hint ready, %1. Never mind.</source>
        <translation>Tenía una pista lista, %1. Me la guardo.</translation>
    </message>
    <message>
        <source>You knew that, %1. I could hear it.</source>
        <translation>Eso no fue suerte, %1. Tengo buen oído.</translation>
    </message>
    <message>
        <source>Another rung. %1, the ladder likes you.</source>
        <translation>Otro peldaño. %1, la escalera está encantada.</translation>
    </message>
    <message>
        <source>No notes, %1.</source>
        <translation>Nada que añadir, %1.</translation>
    </message>
    <message>
        <source>That’s the one, %1.</source>
        <translation>Esa misma, %1.</translation>
    </message>
    <message>
        <source>Neatly done, %1.</source>
        <translation>Qué elegancia, %1.</translation>
    </message>
    <message>
        <source>My card agrees with you, %1.</source>
        <translation>Mi tarjeta dice lo mismo, %1.</translation>
    </message>
    <message>
        <source>%1, you make my job easy.</source>
        <translation>%1, así da gusto trabajar.</translation>
    </message>
    <message>
        <source>I like the sound of that, %1.</source>
        <translation>Qué bien suena eso, %1.</translation>
    </message>
    <message>
        <source>Onwards and upwards, %1.</source>
        <translation>Adelante y hacia arriba, %1.</translation>
    </message>
    <message>
        <source>That goes in my highlights, %1.</source>
        <translation>Esa va a mis mejores momentos, %1.</translation>
    </message>
    <message>
        <source>That one was sneaky, %1.</source>
        <translation>Esa tenía trampa, %1.</translation>
    </message>
    <message>
        <source>I’d have said the same, %1.</source>
        <translation>Yo habría dicho lo mismo, %1.</translation>
    </message>
    <message>
        <source>A good try, %1. Now you know it for life.</source>
        <translation>Buen intento, %1. Esta ya no se olvida.</translation>
    </message>
    <message>
        <source>That’s the show! I could do another. Could you?</source>
        <translation>¡Se acabó! Yo aguanto otra. ¿Alguien más?</translation>
    </message>
    <message>
        <source>You were a joy to listen to.</source>
        <translation>Fue un placer escuchar todo esto.</translation>
    </message>
    <message>
        <source>Same seat, same microphone, any time you like.</source>
        <translation>Misma silla, mismo micrófono, a cualquier hora.</translation>
    </message>
    <message>
        <source>I’ll leave the lights on, just in case.</source>
        <translation>Dejo las luces encendidas, por si acaso.</translation>
    </message>
</context>
<context>
    <name>HostDesk</name>
    <message>
        <source>No game is running</source>
        <translation>No hay partida en curso</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>The answer is %1: %2</source>
        <translation>La respuesta es la %1: %2</translation>
    </message>
    <message>
        <source>A poll has no right answer.</source>
        <translation>Una encuesta no tiene respuesta correcta.</translation>
    </message>
    <message>
        <source>The answer is %1</source>
        <translation>La respuesta es %1</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>La clase</translation>
    </message>
    <message>
        <source>The questions and their answers are covered along with the grid.</source>
        <translation>Las preguntas y sus respuestas se ocultan junto con la tabla.</translation>
    </message>
    <message>
        <source>%L1 of %L2 have finished</source>
        <translation>Terminaron: %L1 de %L2</translation>
    </message>
    <message>
        <source>That is not a whole answer to this question.</source>
        <translation>Esa no es una respuesta completa a esta pregunta.</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a number. Type one such as 12, 3.5 or 3/4.</source>
        <translation>“%1” no se puede leer como número. Escribe uno como 12, 3.5 o 3/4.</translation>
    </message>
</context>
<context>
    <name>HostWindow</name>
    <message>
        <source>Host – Hot Seat</source>
        <translation>Control – Hot Seat</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Hands, added to the phones’ votes</source>
        <translation>Manos alzadas, sumadas a los votos por teléfono</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>More &amp;time</source>
        <translation>Más &amp;tiempo</translation>
    </message>
    <message>
        <source>Replace &amp;question</source>
        <translation>&amp;Cambiar pregunta</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Teams and pupils</source>
        <translation>Equipos y estudiantes</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renombrar…</translation>
    </message>
    <message>
        <source>Re&amp;move…</source>
        <translation>&amp;Quitar…</translation>
    </message>
    <message>
        <source>&amp;New phone</source>
        <translation>&amp;Nuevo teléfono</translation>
    </message>
    <message>
        <source>Lets another phone join under this name, with its score</source>
        <translation>Permite que otro teléfono se una con este nombre y su puntuación</translation>
    </message>
    <message>
        <source>&amp;Lock the room</source>
        <translation>Cerrar la &amp;sala</translation>
    </message>
    <message>
        <source>Pee&amp;k at the answer</source>
        <translation>&amp;Ver la respuesta solo aquí</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Intro</translation>
    </message>
    <message>
        <source>The question counts for nobody (X)</source>
        <translation>La pregunta no cuenta para nadie (X)</translation>
    </message>
    <message>
        <source>Also &amp;accept</source>
        <translation>Aceptar tam&amp;bién</translation>
    </message>
    <message>
        <source>Mer&amp;ge…</source>
        <translation>&amp;Fusionar…</translation>
    </message>
    <message>
        <source>For a pupil who has come back under another name</source>
        <translation>Para quien volvió con otro nombre</translation>
    </message>
    <message>
        <source>Typed answers</source>
        <translation>Respuestas escritas</translation>
    </message>
    <message>
        <source>The class can see this screen, so they are listed after the reveal.</source>
        <translation>La clase ve esta pantalla, así que aparecerán tras revelar la respuesta.</translation>
    </message>
    <message>
        <source>Tick an answer to accept it</source>
        <translation>Marca una respuesta para aceptarla</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Veces</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Marks another answer as right too, and scores again</source>
        <translation>Da por correcta otra respuesta más y recalcula los puntos</translation>
    </message>
    <message>
        <source>For the &amp;class</source>
        <translation>Por &amp;la clase</translation>
    </message>
    <message>
        <source>Enters this as the answer of a class that answers aloud</source>
        <translation>Anota esto como la respuesta de una clase que responde en voz alta</translation>
    </message>
    <message>
        <source>Close when all have ans&amp;wered</source>
        <translation>C&amp;errar si todos respondieron</translation>
    </message>
    <message>
        <source>A question closes by itself once everyone who is present has answered</source>
        <translation>La pregunta se cierra sola cuando todos los presentes han respondido</translation>
    </message>
    <message>
        <source>Pr&amp;ogress</source>
        <translation>Pr&amp;ogreso</translation>
    </message>
    <message>
        <source>Pupils against questions</source>
        <translation>Estudiantes y preguntas</translation>
    </message>
    <message>
        <source>Tick: right. Cross: wrong. Pen: working on it. Clock: out of time. Choose a column to see its question, and to strike it or accept another answer.</source>
        <translation>Marca: correcta. Cruz: incorrecta. Lápiz: en curso. Reloj: sin tiempo. Elige una columna para ver su pregunta, anularla o aceptar otra respuesta.</translation>
    </message>
    <message>
        <source>P&amp;upils</source>
        <translation>Est&amp;udiantes</translation>
    </message>
    <message>
        <source>Add this guest to the class</source>
        <translation>Agregar visitante a la clase</translation>
    </message>
    <message>
        <source>Puts this guest on the class’s list, with today’s results</source>
        <translation>Agrega a esta persona a la lista de la clase, con los resultados de hoy</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>A question bank in any format that Hot Seat reads.</source>
        <translation>Un banco de preguntas en cualquier formato que lea Hot Seat.</translation>
    </message>
    <message>
        <source>For a file that was imported before and edited since: update, skip or add the questions that differ.</source>
        <translation>Para un archivo ya importado y editado después: actualizar (update), omitir (skip) o agregar (add) las preguntas que difieran.</translation>
    </message>
    <message>
        <source>This file is already in the library, as &quot;%1&quot;.</source>
        <translation>Este archivo ya está en la biblioteca como “%1”.</translation>
    </message>
    <message numerus="yes">
        <source>This file was imported before, as &quot;%1&quot;, and differs from it in %n question(s). Say what to do with --changed update, --changed skip or --changed add.</source>
        <translation>
            <numerusform>Este archivo ya se importó como “%1” y difiere en %n pregunta. Indica qué hacer con --changed update, --changed skip o --changed add.</numerusform>
            <numerusform>Este archivo ya se importó como “%1” y difiere en %n preguntas. Indica qué hacer con --changed update, --changed skip o --changed add.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot;: added: %2, updated: %3.</source>
        <translation>“%1”: agregadas: %2, actualizadas: %3.</translation>
    </message>
    <message>
        <source>--changed takes update, skip or add.</source>
        <translation>--changed admite update, skip o add.</translation>
    </message>
    <message>
        <source>Add a file to the library as a bank.</source>
        <translation>Agrega un archivo a la biblioteca como banco.</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>&amp;Codificación:</translation>
    </message>
    <message>
        <source>&amp;Separator:</source>
        <translation>&amp;Separador:</translation>
    </message>
    <message>
        <source>&amp;Answer key:</source>
        <translation>C&amp;lave de respuestas:</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>&amp;Header row</source>
        <translation>Fila de &amp;encabezado</translation>
    </message>
    <message>
        <source>The file’s columns</source>
        <translation>Columnas del archivo</translation>
    </message>
    <message>
        <source>The questions that will come in</source>
        <translation>Preguntas que se importarán</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>&amp;Into:</source>
        <translation>&amp;Destino:</translation>
    </message>
    <message>
        <source>Title of the new bank</source>
        <translation>Título del nuevo banco</translation>
    </message>
    <message>
        <source>&amp;Read as:</source>
        <translation>Leer c&amp;omo:</translation>
    </message>
    <message>
        <source>As&amp;k:</source>
        <translation>&amp;Preguntar:</translation>
    </message>
    <message>
        <source>A&amp;dd the answers…</source>
        <translation>&amp;Agregar respuestas…</translation>
    </message>
</context>
<context>
    <name>IndexFile</name>
    <message>
        <source>%1 could not be deleted, and may still hold pupils&apos; names. Check that the folder is not read-only.</source>
        <translation>No se pudo eliminar %1, y aún puede contener nombres de estudiantes. Comprueba que la carpeta no sea de solo lectura.</translation>
    </message>
</context>
<context>
    <name>InterruptedGame</name>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln estudiante</numerusform>
            <numerusform>%Ln estudiantes</numerusform>
        </translation>
    </message>
    <message>
        <source>A game that cannot be read</source>
        <translation>Una partida que no se puede leer</translation>
    </message>
    <message>
        <source>Open on the computer %1</source>
        <translation>Abierta en el equipo %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished</source>
        <translation>
            <numerusform>%Ln terminó</numerusform>
            <numerusform>%Ln terminaron</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>InterruptedPage</name>
    <message>
        <source>Unfinished games</source>
        <translation>Partidas sin terminar</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Descartar…</translation>
    </message>
    <message>
        <source>Resume the game</source>
        <translation>Reanudar la partida</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>No QR code could be made (%1). Let the class type the address and the code.</source>
        <translation>No se pudo crear el código QR (%1). Pide a la clase que escriba la dirección y el código.</translation>
    </message>
</context>
<context>
    <name>ItemReader</name>
    <message>
        <source>&quot;%1&quot; has more than %2 answers. It was left out.</source>
        <translation>“%1” tiene más de %2 respuestas. Se omitió.</translation>
    </message>
    <message>
        <source>question %1 gives part of the marks for some answers. Here they count as wrong.</source>
        <translation>la pregunta %1 da parte de los puntos a algunas respuestas. Aquí cuentan como incorrectas.</translation>
    </message>
    <message>
        <source>question %1 takes one option, but gives full marks for more than one. Choose one of them, or let it ask for several.</source>
        <translation>la pregunta %1 admite una opción, pero da todos los puntos a más de una. Elige una de ellas o haz que pida varias.</translation>
    </message>
    <message>
        <source>question %1 takes one option, but shares its marks among several. Here all of these must be chosen.</source>
        <translation>la pregunta %1 admite una opción, pero reparte sus puntos entre varias. Aquí hay que elegirlas todas.</translation>
    </message>
    <message>
        <source>question %1 has an answer in which * stands for any text. Here only the answer as shown is right, so add other wordings.</source>
        <translation>la pregunta %1 tiene una respuesta en la que * vale por cualquier texto. Aquí solo es correcta tal como se muestra, así que agrega otras variantes.</translation>
    </message>
    <message>
        <source>question %1 tells capital letters from small ones. Here both are accepted.</source>
        <translation>la pregunta %1 distingue mayúsculas de minúsculas. Aquí se aceptan ambas.</translation>
    </message>
    <message>
        <source>question %1 accepts several numbers. Here only one of them is right.</source>
        <translation>la pregunta %1 acepta varios números. Aquí solo uno es correcto.</translation>
    </message>
    <message>
        <source>question %1 accepts several units. Here the answer must be in the first.</source>
        <translation>la pregunta %1 acepta varias unidades. Aquí la respuesta debe darse en la primera.</translation>
    </message>
</context>
<context>
    <name>JsonBank</name>
    <message>
        <source>This bank was saved by a newer Hot Seat (format version %1; this one reads version %2). Update Hot Seat to open it.</source>
        <translation>Este banco se guardó con un Hot Seat más reciente (formato versión %1; este lee la versión %2). Actualiza Hot Seat para abrirlo.</translation>
    </message>
    <message>
        <source>The bank has no &quot;questions&quot; list. Add one, or export the bank again.</source>
        <translation>El banco no tiene la lista &quot;questions&quot;. Agrégala o vuelve a exportar el banco.</translation>
    </message>
    <message>
        <source>entry %1 of the list is not a question. It was left out.</source>
        <translation>el elemento %1 de la lista no es una pregunta. Se omitió.</translation>
    </message>
    <message>
        <source>Hot Seat bank</source>
        <translation>Banco de Hot Seat</translation>
    </message>
</context>
<context>
    <name>JsonDocument</name>
    <message>
        <source>The JSON is damaged (%1). Look for a missing or extra comma, quote or bracket at or just before this place.</source>
        <translation>El JSON está dañado (%1). Mira si falta o sobra una coma, una comilla, un corchete o una llave en este punto o justo antes.</translation>
    </message>
</context>
<context>
    <name>KeyDialog</name>
    <message>
        <source>The draft. Type the letter of its right option.</source>
        <translation>El borrador. Escribe la letra de su opción correcta.</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Volver</translation>
    </message>
    <message>
        <source>&amp;Skip</source>
        <translation>&amp;Saltar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Add the missing answers</source>
        <translation>Agregar las respuestas que faltan</translation>
    </message>
    <message>
        <source>Type the right option’s letter, or click it. Hold Shift to mark several. Space skips, Backspace goes back, and Delete takes the answer away.</source>
        <translation>Escribe la letra de la opción correcta o haz clic en ella. Mantén Mayús para marcar varias. Espacio salta, Retroceso vuelve y Supr quita la respuesta.</translation>
    </message>
</context>
<context>
    <name>KeyMatching</name>
    <message>
        <source>question %1 has the number of an earlier one, and the key has one answer for both. Check it.</source>
        <translation>la pregunta %1 tiene el número de una anterior, y la clave da una sola respuesta para ambas. Revísala.</translation>
    </message>
</context>
<context>
    <name>LaunchOptions</name>
    <message>
        <source>A quiz show for families and classrooms.</source>
        <translation>Un concurso de preguntas para la familia y el aula.</translation>
    </message>
    <message>
        <source>Play this file without importing it.</source>
        <translation>Juega con este archivo sin importarlo.</translation>
    </message>
    <message>
        <source>Once for each player; skips the menu.</source>
        <translation>Una vez por participante; omite el menú.</translation>
    </message>
    <message>
        <source>The file’s encoding when it is not UTF-8, such as windows-1252.</source>
        <translation>La codificación del archivo si no es UTF-8, como windows-1252.</translation>
    </message>
    <message>
        <source>Deal the questions in file order.</source>
        <translation>Presenta las preguntas en el orden del archivo.</translation>
    </message>
    <message>
        <source>Keep the options in file order.</source>
        <translation>Mantiene las opciones en el orden del archivo.</translation>
    </message>
    <message>
        <source>Get the same draw, shuffle and 50:50 again.</source>
        <translation>Repite el mismo sorteo, la misma mezcla y el mismo 50:50.</translation>
    </message>
    <message>
        <source>The length of the suspense: show, brisk or instant.</source>
        <translation>La duración del suspenso: show, brisk o instant.</translation>
    </message>
    <message>
        <source>Another MediaWiki’s api.php for Ask the audience.</source>
        <translation>El api.php de otro MediaWiki para Consultar al público.</translation>
    </message>
    <message>
        <source>Let phones join at this address.</source>
        <translation>Permite que los teléfonos se unan en esta dirección.</translation>
    </message>
    <message>
        <source>Keep all stored data in this folder.</source>
        <translation>Guarda todos los datos en esta carpeta.</translation>
    </message>
    <message>
        <source>Never use the internet.</source>
        <translation>No usa nunca internet.</translation>
    </message>
    <message>
        <source>Fill the screen.</source>
        <translation>Usa la pantalla completa.</translation>
    </message>
    <message>
        <source>Play no sound.</source>
        <translation>No reproduce sonido.</translation>
    </message>
    <message>
        <source>The language of the interface, such as en.</source>
        <translation>El idioma de la interfaz, por ejemplo, es.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>A file of questions to open.</source>
        <translation>El archivo de preguntas que se abrirá.</translation>
    </message>
    <message>
        <source>--lookup-url takes an address that starts with http:// or https://.</source>
        <translation>--lookup-url requiere una dirección que empiece por http:// o https://.</translation>
    </message>
    <message>
        <source>--classroom takes an address and a port, such as 192.168.1.20:8642.</source>
        <translation>--classroom requiere una dirección y un puerto, como 192.168.1.20:8642.</translation>
    </message>
    <message>
        <source>--pace takes show, brisk or instant.</source>
        <translation>--pace admite show, brisk o instant.</translation>
    </message>
    <message>
        <source>--seed takes a whole number.</source>
        <translation>--seed requiere un número entero.</translation>
    </message>
    <message>
        <source>--player takes a name of 1 to %1 characters.</source>
        <translation>--player requiere un nombre de 1 a %1 caracteres.</translation>
    </message>
    <message>
        <source>At most %1 players can take part.</source>
        <translation>El máximo es de %1 participantes.</translation>
    </message>
    <message>
        <source>Name one file of questions at a time.</source>
        <translation>Indica un solo archivo de preguntas a la vez.</translation>
    </message>
    <message>
        <source>Go on with the game that was interrupted last.</source>
        <translation>Reanuda la última partida interrumpida.</translation>
    </message>
    <message>
        <source>Use this join code, not a random one.</source>
        <translation>Usa este código para unirse, en vez de uno al azar.</translation>
    </message>
    <message>
        <source>--play needs --classroom, with the address at which phones join.</source>
        <translation>--play necesita --classroom, con la dirección en la que se unen los teléfonos.</translation>
    </message>
    <message>
        <source>--join-code takes six digits.</source>
        <translation>--join-code requiere seis dígitos.</translation>
    </message>
    <message>
        <source>Deal every kind of question, whatever the rules say.</source>
        <translation>Presenta todos los tipos de pregunta, digan lo que digan las reglas.</translation>
    </message>
    <message>
        <source>classic (the default), marathon, sprint, party, or a rule-set file.</source>
        <translation>classic (predeterminado), marathon, sprint, party o un archivo de reglas.</translation>
    </message>
    <message>
        <source>Open the lobby for this game: party or along, or with --classroom everyone or own-pace.</source>
        <translation>Abrir la sala de espera de este juego: party o along, o con --classroom, everyone u own-pace.</translation>
    </message>
    <message>
        <source>--play takes party, along, everyone or own-pace.</source>
        <translation>--play admite party, along, everyone u own-pace.</translation>
    </message>
</context>
<context>
    <name>LessonRow</name>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
</context>
<context>
    <name>LevelAdvice</name>
    <message>
        <source>No. %1: %L2 of %L3 were right, so level %L4</source>
        <translation>N.º %1: aciertos, %L2 de %L3; por tanto, nivel %L4</translation>
    </message>
    <message>
        <source>Nothing to suggest. A question needs %L1 answers from lessons on this bank.</source>
        <translation>Nada que sugerir. Cada pregunta necesita %L1 respuestas de sesiones con este banco.</translation>
    </message>
    <message numerus="yes">
        <source>Your classes’ results suggest another level for %Ln question(s).</source>
        <translation>
            <numerusform>Los resultados de tus clases sugieren otro nivel para %Ln pregunta.</numerusform>
            <numerusform>Los resultados de tus clases sugieren otro nivel para %Ln preguntas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LifelineWriter</name>
    <message>
        <source>The audience is split.</source>
        <translation>El público está dividido.</translation>
    </message>
    <message>
        <source>Most votes go to %1.</source>
        <translation>La más votada es la %1.</translation>
    </message>
    <message>
        <source>Simulated audience</source>
        <translation>Público simulado</translation>
    </message>
    <message>
        <source>The audience can be wrong.</source>
        <translation>El público puede equivocarse.</translation>
    </message>
    <message>
        <source>The class says</source>
        <translation>La clase dice</translation>
    </message>
    <message>
        <source>The web says</source>
        <translation>La web dice</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Ask the audience</source>
        <translation>Consultar al público</translation>
    </message>
    <message>
        <source>The audience is voting…</source>
        <translation>El público está votando…</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>Call or ask anyone you like. Your own clock stands still.</source>
        <translation>Llama o pregunta a quien quieras. Tu reloj está detenido.</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1 (simulación)</translation>
    </message>
    <message>
        <source>Ring, ring…</source>
        <translation>Rin, rin…</translation>
    </message>
    <message>
        <source>The room says</source>
        <translation>La sala dice</translation>
    </message>
</context>
<context>
    <name>LobbyPage</name>
    <message>
        <source>Classroom</source>
        <translation>Aula</translation>
    </message>
    <message>
        <source>Host’s window</source>
        <translation>Ventana de control</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Informes</translation>
    </message>
    <message>
        <source>End the lesson</source>
        <translation>Terminar la sesión</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Hot seat</source>
        <translation>Silla del reto</translation>
    </message>
    <message>
        <source>One player answers, and the class is the audience</source>
        <translation>Una persona responde y la clase es el público</translation>
    </message>
    <message>
        <source>Fastest finger</source>
        <translation>Ronda relámpago</translation>
    </message>
    <message>
        <source>The first right answer takes the hot seat</source>
        <translation>Quien acierte primero toma asiento</translation>
    </message>
    <message>
        <source>Everyone plays</source>
        <translation>Todos juegan</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Partidas sin terminar</translation>
    </message>
    <message>
        <source>Class and teams…</source>
        <translation>Clase y equipos…</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Cuestionario</translation>
    </message>
    <message>
        <source>Own pace</source>
        <translation>A su ritmo</translation>
    </message>
    <message>
        <source>Each phone goes through the questions alone</source>
        <translation>Cada teléfono avanza solo por las preguntas</translation>
    </message>
</context>
<context>
    <name>LogScrubber</name>
    <message>
        <source>Deleted pupil</source>
        <translation>Estudiante eliminado</translation>
    </message>
</context>
<context>
    <name>LogWriter</name>
    <message>
        <source>The disk does not answer. Check the drive or network that holds the data folder.</source>
        <translation>El disco no responde. Revisa la unidad o la red donde está la carpeta de datos.</translation>
    </message>
    <message>
        <source>This game is not being saved in %1. Check that the disk has room and can be written to; Hot Seat keeps trying.</source>
        <translation>Esta partida no se está guardando en %1. Comprueba que el disco tenga espacio y permita escribir; Hot Seat sigue intentándolo.</translation>
    </message>
    <message>
        <source>%1 could not be moved or deleted. Check that its folder is not read-only.</source>
        <translation>No se pudo mover ni eliminar %1. Comprueba que su carpeta no sea de solo lectura.</translation>
    </message>
</context>
<context>
    <name>Losses</name>
    <message numerus="yes">
        <source>%n draft(s) will be left out.</source>
        <translation>
            <numerusform>Se omitirá %n borrador.</numerusform>
            <numerusform>Se omitirán %n borradores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) of other kinds than one right answer will be left out.</source>
        <translation>
            <numerusform>Se omitirá %n pregunta de un tipo distinto de “Una respuesta correcta”.</numerusform>
            <numerusform>Se omitirán %n preguntas de un tipo distinto de “Una respuesta correcta”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) with an option that is only a picture will be left out.</source>
        <translation>
            <numerusform>Se omitirá %n pregunta con una opción que es solo una imagen.</numerusform>
            <numerusform>Se omitirán %n preguntas con una opción que es solo una imagen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) with only a picture on the right of a pair will be left out. Pictures on the left can be written.</source>
        <translation>
            <numerusform>Se omitirá %n pregunta con solo una imagen a la derecha de una pareja. Las imágenes de la izquierda sí se pueden guardar.</numerusform>
            <numerusform>Se omitirán %n preguntas con solo una imagen a la derecha de una pareja. Las imágenes de la izquierda sí se pueden guardar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) will be left out.</source>
        <translation>
            <numerusform>Se omitirá %n imagen.</numerusform>
            <numerusform>Se omitirán %n imágenes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sound(s) will be left out.</source>
        <translation>
            <numerusform>Se omitirá %n sonido.</numerusform>
            <numerusform>Se omitirán %n sonidos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The emphasis in %n question(s), such as bold or underlined words, will be left out.</source>
        <translation>
            <numerusform>Se omitirá el formato de %n pregunta, como negritas o subrayados.</numerusform>
            <numerusform>Se omitirá el formato de %n preguntas, como negritas o subrayados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Emphasis and pictures on the right of the pairs of %n question(s) will be left out.</source>
        <translation>
            <numerusform>Se omitirán el formato y las imágenes a la derecha de las parejas de %n pregunta.</numerusform>
            <numerusform>Se omitirán el formato y las imágenes a la derecha de las parejas de %n preguntas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Plain text that looks like LaTeX in %n question(s) will be read back as maths.</source>
        <translation>
            <numerusform>El texto que parece LaTeX en %n pregunta se volverá a leer como fórmula.</numerusform>
            <numerusform>El texto que parece LaTeX en %n preguntas se volverá a leer como fórmula.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The level of %n question(s) will be left out.</source>
        <translation>
            <numerusform>Se omitirá el nivel de %n pregunta.</numerusform>
            <numerusform>Se omitirá el nivel de %n preguntas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The category of %n question(s) will be left out.</source>
        <translation>
            <numerusform>Se omitirá la categoría de %n pregunta.</numerusform>
            <numerusform>Se omitirá la categoría de %n preguntas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n explanation(s) will be left out.</source>
        <translation>
            <numerusform>Se omitirá %n explicación.</numerusform>
            <numerusform>Se omitirán %n explicaciones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The explanation of %n question(s) to put in order will be left out.</source>
        <translation>
            <numerusform>Se omitirá la explicación de %n pregunta de ordenar.</numerusform>
            <numerusform>Se omitirá la explicación de %n preguntas de ordenar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The time of %n question(s) will be left out.</source>
        <translation>
            <numerusform>Se omitirá el tiempo de %n pregunta.</numerusform>
            <numerusform>Se omitirá el tiempo de %n preguntas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;Do not shuffle&quot; will be left out of %n question(s).</source>
        <translation>
            <numerusform>Se omitirá “No mezclar” en %n pregunta.</numerusform>
            <numerusform>Se omitirá “No mezclar” en %n preguntas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Accents will count in the answers to %n question(s).</source>
        <translation>
            <numerusform>Los acentos contarán en las respuestas de %n pregunta.</numerusform>
            <numerusform>Los acentos contarán en las respuestas de %n preguntas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line breaks in %n question(s) will become spaces.</source>
        <translation>
            <numerusform>Los saltos de línea de %n pregunta se convertirán en espacios.</numerusform>
            <numerusform>Los saltos de línea de %n preguntas se convertirán en espacios.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Usage: hotseat-cli COMMAND [options]

Commands:
</source>
        <translation>Uso: hotseat-cli COMANDO [opciones]

Comandos:
</translation>
    </message>
    <message>
        <source>
&quot;hotseat-cli COMMAND --help&quot; lists a command&apos;s options; --version gives the version.</source>
        <translation>
&quot;hotseat-cli COMANDO --help&quot; muestra las opciones de un comando; --version muestra la versión.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>See &quot;hotseat-cli %1 --help&quot;.</source>
        <translation>Consulta &quot;hotseat-cli %1 --help&quot;.</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n argument(s).</source>
        <translation>
            <numerusform>%1 requiere %n argumento.</numerusform>
            <numerusform>%1 requiere %n argumentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name a command.</source>
        <translation>Indica un comando.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a command.</source>
        <translation>“%1” no es un comando.</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes at least %n argument(s).</source>
        <translation>
            <numerusform>%1 requiere al menos %n argumento.</numerusform>
            <numerusform>%1 requiere al menos %n argumentos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MathJax</name>
    <message>
        <source>The formula has more than %1 characters. Split it up.</source>
        <translation>La fórmula tiene más de %1 caracteres. Divídela.</translation>
    </message>
    <message>
        <source>Formulas cannot be shown, because MathJax did not start.</source>
        <translation>No se pueden mostrar fórmulas porque MathJax no se inició.</translation>
    </message>
    <message>
        <source>The formula takes too long to set. Make it simpler, or split it up.</source>
        <translation>La fórmula tarda demasiado en componerse. Simplifícala o divídela.</translation>
    </message>
    <message>
        <source>%1 is not a known command. Check its spelling.</source>
        <translation>%1 no es un comando conocido. Comprueba cómo está escrito.</translation>
    </message>
    <message>
        <source>A { is never closed. Add a }.</source>
        <translation>Hay una { sin cerrar. Agrega una }.</translation>
    </message>
    <message>
        <source>The braces do not match. Each { needs one }.</source>
        <translation>Las llaves no coinciden. Cada { necesita una }.</translation>
    </message>
    <message>
        <source>Something is missing after %1. Put each of its parts between { and }.</source>
        <translation>Falta algo después de %1. Pon cada una de sus partes entre { y }.</translation>
    </message>
    <message>
        <source>Something is missing after ^ or _. Put it between { and }.</source>
        <translation>Falta algo después de ^ o _. Ponlo entre { y }.</translation>
    </message>
    <message>
        <source>There are two powers or indices in a row. Group them with braces, as in {x^2}^3.</source>
        <translation>Hay dos exponentes o subíndices seguidos. Agrúpalos con llaves, como en {x^2}^3.</translation>
    </message>
    <message>
        <source>Each \left needs one \right. Write \right. where no bracket should show.</source>
        <translation>Cada \left necesita un \right. Escribe \right. donde no deba verse ningún paréntesis.</translation>
    </message>
    <message>
        <source>%1 must be followed by a bracket, such as ( or \{.</source>
        <translation>%1 debe ir seguido de un delimitador, como ( o \{.</translation>
    </message>
    <message>
        <source>\begin{%1} is not known. Check its spelling.</source>
        <translation>No se conoce \begin{%1}. Comprueba cómo está escrito.</translation>
    </message>
    <message>
        <source>\begin{%1} needs an \end{%1}.</source>
        <translation>\begin{%1} necesita un \end{%1}.</translation>
    </message>
    <message>
        <source>%1 belongs in a table or matrix. For the sign &amp; itself, write \&amp;.</source>
        <translation>%1 va en una tabla o matriz. Para el signo &amp; en sí, escribe \&amp;.</translation>
    </message>
    <message>
        <source>For the sign #, write \#.</source>
        <translation>Para el signo #, escribe \#.</translation>
    </message>
    <message>
        <source>A command keeps expanding. Check that it is not defined by itself.</source>
        <translation>Un comando se expande sin fin. Comprueba que no esté definido a partir de sí mismo.</translation>
    </message>
    <message>
        <source>The formula cannot be read. Check its LaTeX.</source>
        <translation>No se puede leer la fórmula. Revisa su LaTeX.</translation>
    </message>
    <message>
        <source>The formula cannot be read. MathJax says: %1</source>
        <translation>No se puede leer la fórmula. MathJax dice: %1</translation>
    </message>
    <message>
        <source>The formula is too large or too deeply nested. Make it simpler, or split it up.</source>
        <translation>La fórmula es demasiado grande o tiene demasiados niveles. Simplifícala o divídela.</translation>
    </message>
</context>
<context>
    <name>MediaStore</name>
    <message>
        <source>A picture or sound of question %1 is missing from the data folder, and is left out. Add it again under Manage Questions.</source>
        <translation>Falta una imagen o un sonido de la pregunta %1 en la carpeta de datos, así que se omite. Agrégalo de nuevo en Editar preguntas.</translation>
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
        <translation>¿Hasta dónde llegarás?</translation>
    </message>
    <message>
        <source>Resume the game</source>
        <translation>Reanudar la partida</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Hall of Fame</source>
        <translation>Salón de la fama</translation>
    </message>
    <message>
        <source>Manage Questions</source>
        <translation>Editar preguntas</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>F1 lists the keys  ·  F11 fills the screen</source>
        <translation>F1: teclas  ·  F11: pantalla completa</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Aula</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Participantes</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Partidas sin terminar</translation>
    </message>
</context>
<context>
    <name>MoodleText</name>
    <message>
        <source>Some texts are in several languages. Only &quot;%1&quot; was kept of them.</source>
        <translation>Algunos textos están en varios idiomas. Solo se conservó “%1”.</translation>
    </message>
</context>
<context>
    <name>MoodleXml</name>
    <message>
        <source>the XML of the question that starts on line %1 is damaged (%2), so it was left out. Mend it, or export the bank again.</source>
        <translation>el XML de la pregunta que empieza en la línea %1 está dañado (%2), así que se omitió. Corrígelo o vuelve a exportar el banco.</translation>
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
        <translation>Nueva clase</translation>
    </message>
    <message>
        <source>&amp;Name of the class:</source>
        <translation>&amp;Nombre de la clase:</translation>
    </message>
    <message>
        <source>Such as 7B</source>
        <translation>Por ejemplo, 7.º B</translation>
    </message>
    <message>
        <source>&amp;Import a file…</source>
        <translation>&amp;Importar archivo…</translation>
    </message>
    <message>
        <source>Excel, OpenDocument, CSV or text</source>
        <translation>Excel, OpenDocument, CSV o texto</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>Choose the encoding in which the names look right.</source>
        <translation>Elige la codificación con la que los nombres se vean bien.</translation>
    </message>
    <message>
        <source>&amp;Paste or type the names:</source>
        <translation>&amp;Pega o escribe los nombres:</translation>
    </message>
    <message>
        <source>One on each line, or the columns of a spreadsheet.</source>
        <translation>Uno por línea, o las columnas de una hoja de cálculo.</translation>
    </message>
    <message>
        <source>The pupils who will be added</source>
        <translation>Estudiantes que se agregarán</translation>
    </message>
    <message>
        <source>What was left out or changed</source>
        <translation>Lo que se omitió o cambió</translation>
    </message>
</context>
<context>
    <name>NewGamePage</name>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Own rules…</source>
        <translation>Reglas propias…</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Play a file…</source>
        <translation>Usar un archivo…</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>Shuffle the options</source>
        <translation>Mezclar las opciones</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Participantes</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Agregar participante</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Several answers, order, match, typed answers, numbers and polls</source>
        <translation>Varias respuestas, ordenar, emparejar, respuestas escritas, números y encuestas</translation>
    </message>
    <message>
        <source>Phones and gamepads</source>
        <translation>Teléfonos y controles</translation>
    </message>
    <message>
        <source>Everybody answers from their seat, and plays along on the others’ turns</source>
        <translation>Todos responden desde su lugar y juegan también en los turnos ajenos</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Teléfonos</translation>
    </message>
    <message>
        <source>Scan one QR code. There is nothing to install.</source>
        <translation>Escanea un código QR. Sin instalar nada.</translation>
    </message>
    <message>
        <source>Gamepads</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Plug one in and press a button.</source>
        <translation>Conecta uno y presiona un botón.</translation>
    </message>
    <message>
        <source>One keyboard</source>
        <translation>Un teclado</translation>
    </message>
    <message>
        <source>Share it, with a few keys each.</source>
        <translation>Unas teclas para cada quien.</translation>
    </message>
</context>
<context>
    <name>Nicknames</name>
    <message>
        <source>Brave,Sunny,Swift,Jolly,Cosmic,Golden,Lucky,Mighty,Nimble,Merry,Bold,Calm,Daring,Eager,Friendly,Gentle,Happy,Keen,Lively,Noble,Polar,Rapid,Silver,Steady,Starry,Witty,Zippy</source>
        <extracomment>Kind words for nicknames, with commas between. Choose your own, which fit all the animals.</extracomment>
        <translation>Valiente,Radiante,Veloz,Alegre,Cósmico,Dorado,Fuerte,Ágil,Risueño,Audaz,Sereno,Intrépido,Amable,Gentil,Feliz,Curioso,Vivaz,Noble,Polar,Rápido,Plateado,Tenaz,Estelar,Ingenioso,Sabio,Leal,Genial</translation>
    </message>
    <message>
        <source>Otter,Falcon,Panda,Lynx,Dolphin,Koala,Tiger,Puffin,Gecko,Heron,Badger,Zebra,Robin,Lemur,Eagle,Penguin,Jaguar,Owl,Gazelle,Dragon,Fox,Toucan,Lion,Raven,Alpaca,Kiwi,Meerkat,Wolf</source>
        <extracomment>Animals for nicknames, with commas between. Choose ones of one gender, and none that is an insult.</extracomment>
        <translation>Halcón,Panda,Lince,Delfín,Koala,Tigre,Geco,Tejón,Castor,Erizo,Lémur,Cóndor,Pingüino,Jaguar,Búho,Dragón,Tucán,León,Kiwi,Lobo,Colibrí,Guepardo,Puma,Quetzal,Canguro,Bisonte,Leopardo,Fénix</translation>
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
        <translation>Una imagen de la hoja %1 está anclada a la página y no a la celda de una pregunta. Se omitió.</translation>
    </message>
    <message>
        <source>The text &quot;%1&quot; in sheet %2 is in a shape, not in a cell. It was left out.</source>
        <translation>El texto “%1” de la hoja %2 está en una forma, no en una celda. Se omitió.</translation>
    </message>
</context>
<context>
    <name>OptionRow</name>
    <message>
        <source>Term</source>
        <translation>Término</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move up (Alt+Up)</source>
        <translation>Subir (Alt+↑)</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Move down (Alt+Down)</source>
        <translation>Bajar (Alt+↓)</translation>
    </message>
    <message>
        <source>Add a picture, move or remove</source>
        <translation>Agregar una imagen, mover o quitar</translation>
    </message>
    <message>
        <source>Picture for the &amp;term…</source>
        <translation>Imagen para el &amp;término…</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>S&amp;ubir</translation>
    </message>
    <message>
        <source>Move &amp;down</source>
        <translation>&amp;Bajar</translation>
    </message>
    <message>
        <source>&amp;Remove this row</source>
        <translation>&amp;Quitar esta fila</translation>
    </message>
</context>
<context>
    <name>OwnPaceSceneWriter</name>
    <message>
        <source>Get ready!</source>
        <translation>¡Prepárense!</translation>
    </message>
    <message>
        <source>Take your time: speed earns nothing.</source>
        <translation>Sin prisa: la rapidez no da puntos.</translation>
    </message>
    <message>
        <source>The questions come to your phone. Each right answer takes you one rung up.</source>
        <translation>Las preguntas llegan a tu teléfono. Cada acierto te sube un peldaño.</translation>
    </message>
    <message>
        <source>The questions are on your phone.</source>
        <translation>Las preguntas están en tu teléfono.</translation>
    </message>
    <message>
        <source>Everyone has finished!</source>
        <translation>¡Todos terminaron!</translation>
    </message>
    <message>
        <source>The class is climbing</source>
        <translation>La clase va subiendo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished</source>
        <translation>
            <numerusform>%Ln terminó</numerusform>
            <numerusform>%Ln terminaron</numerusform>
        </translation>
    </message>
    <message>
        <source>How much of the class has done each question</source>
        <translation>Qué parte de la clase hizo cada pregunta</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Taking part</source>
        <translation>Participan</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Ver el resultado</translation>
    </message>
    <message>
        <source>End the quiz</source>
        <translation>Terminar el cuestionario</translation>
    </message>
    <message>
        <source>H opens the host’s window, with everyone’s progress.</source>
        <translation>H abre la ventana de control, con el progreso de todos.</translation>
    </message>
</context>
<context>
    <name>PairList</name>
    <message>
        <source>Columns %1 and %2 were read as the pairs. The others were left out.</source>
        <translation>Las columnas %1 y %2 se leyeron como las parejas. Las demás se omitieron.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no partner. It was left out.</source>
        <translation>“%1” no tiene pareja. Se omitió.</translation>
    </message>
    <message>
        <source>The row that starts with &quot;%1&quot; was read as a header.</source>
        <translation>La fila que empieza por “%1” se leyó como encabezado.</translation>
    </message>
    <message>
        <source>question %1&apos;s answer is too long to type. Read the list as choices, or the other way round.</source>
        <translation>la respuesta de la pregunta %1 es demasiado larga para escribirla. Lee la lista con opciones, o al revés.</translation>
    </message>
    <message>
        <source>No pairs were found. Write one on each line, with a tab or a dash between its two sides.</source>
        <translation>No se encontraron parejas. Escribe una por línea, con un tabulador o un guion entre sus dos lados.</translation>
    </message>
    <message>
        <source>This is a list of pairs, such as &quot;%1&quot; and &quot;%2&quot;. Say whether to ask them as choices or as typed answers.</source>
        <translation>Esto es una lista de parejas, como “%1” y “%2”. Indica si se preguntan con opciones o con respuesta escrita.</translation>
    </message>
</context>
<context>
    <name>PairingDialog</name>
    <message>
        <source>Pair your phone</source>
        <translation>Vincula tu teléfono</translation>
    </message>
    <message>
        <source>Photograph the cards with your phone</source>
        <translation>Fotografía las tarjetas con tu teléfono</translation>
    </message>
    <message>
        <source>The class can see this screen, and whoever scans the code first can send answers. Blank or cover the projector before you show it.</source>
        <translation>La clase puede ver esta pantalla, y quien escanee primero el código podrá enviar respuestas. Apaga o tapa el proyector antes de mostrarlo.</translation>
    </message>
    <message>
        <source>QR code that pairs your phone</source>
        <translation>Código QR para vincular tu teléfono</translation>
    </message>
    <message>
        <source>&amp;Unpair it</source>
        <translation>&amp;Desvincular</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>&amp;Show the code</source>
        <translation>&amp;Mostrar el código</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>Printing could not start. Check the printer, or save a PDF instead.</source>
        <translation>No se pudo iniciar la impresión. Revisa la impresora o guarda un PDF.</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Clave de respuestas</translation>
    </message>
    <message>
        <source>Printing was cancelled.</source>
        <translation>Se canceló la impresión.</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Versión %1</translation>
    </message>
    <message>
        <source>Mix %1</source>
        <translation>Mezcla %1</translation>
    </message>
</context>
<context>
    <name>PaperQuestion</name>
    <message>
        <source>Listen to the sound clip.</source>
        <translation>Escucha el sonido.</translation>
    </message>
    <message>
        <source>Tick all that are right.</source>
        <translation>Marca todas las correctas.</translation>
    </message>
    <message>
        <source>Number the boxes from 1 to %L1.</source>
        <translation>Numera las casillas del 1 al %L1.</translation>
    </message>
    <message>
        <source>Write the letter of the partner in each box.</source>
        <translation>Escribe en cada casilla la letra de su pareja.</translation>
    </message>
    <message>
        <source>Choose one. No answer is wrong.</source>
        <translation>Elige una. Ninguna respuesta es incorrecta.</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>Respuesta:</translation>
    </message>
    <message>
        <source>Draft: no answer yet</source>
        <translation>Borrador: aún sin respuesta</translation>
    </message>
    <message>
        <source>Accents do not count.</source>
        <translation>Los acentos no cuentan.</translation>
    </message>
    <message>
        <source>A poll, which is not marked.</source>
        <translation>Una encuesta, que no se califica.</translation>
    </message>
</context>
<context>
    <name>PartNames</name>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Term %L1</source>
        <translation>Término %L1</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Respuesta correcta</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explicación</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Not shuffled</source>
        <translation>Sin mezclar</translation>
    </message>
    <message>
        <source>Accents</source>
        <translation>Acentos</translation>
    </message>
    <message>
        <source>Do not count</source>
        <translation>No cuentan</translation>
    </message>
</context>
<context>
    <name>PartySceneWriter</name>
    <message>
        <source>Tie-break</source>
        <translation>Desempate</translation>
    </message>
    <message>
        <source>A right answer climbs one rung.</source>
        <translation>Un acierto sube un peldaño.</translation>
    </message>
    <message>
        <source>A wrong one falls to the last safe haven.</source>
        <translation>Un error baja al último seguro.</translation>
    </message>
    <message>
        <source>Not sure? Sit the question out, and keep your rung.</source>
        <translation>¿Dudas? Pasa y conserva tu peldaño.</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>¡Prepárense!</translation>
    </message>
    <message>
        <source>Take your time: speed earns nothing.</source>
        <translation>Sin prisa: la rapidez no da puntos.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Mostrar la respuesta</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Siguiente pregunta</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Ver el resultado</translation>
    </message>
    <message>
        <source>Everybody answers</source>
        <translation>Todos responden</translation>
    </message>
    <message>
        <source>For the crown!</source>
        <translation>¡Por la corona!</translation>
    </message>
    <message>
        <source>What do you think?</source>
        <translation>¿Qué opinan?</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>Esperando a %1</translation>
    </message>
    <message>
        <source>The answers are in</source>
        <translation>Ya están las respuestas</translation>
    </message>
    <message>
        <source>And the answer is…</source>
        <translation>Y la respuesta es…</translation>
    </message>
    <message>
        <source>Every answer is kept. Enter shows the right one.</source>
        <translation>Todas las respuestas están guardadas. Enter muestra la correcta.</translation>
    </message>
    <message>
        <source>The answer is %1</source>
        <translation>La respuesta es %1</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>¡Gracias!</translation>
    </message>
    <message>
        <source>Nobody dared</source>
        <translation>Nadie se atrevió</translation>
    </message>
    <message>
        <source>Nobody was right</source>
        <translation>Nadie acertó</translation>
    </message>
    <message>
        <source>%1 takes the crown!</source>
        <translation>¡La corona es para %1!</translation>
    </message>
    <message>
        <source>%1 for %2!</source>
        <extracomment>The top prize, and one or more names.</extracomment>
        <translation>¡%1 para %2!</translation>
    </message>
    <message>
        <source>Everybody climbs!</source>
        <extracomment>%1 is one name, or a list of them.</extracomment>
        <translation>¡Todos suben!</translation>
    </message>
    <message>
        <source>Only %1 climbs!</source>
        <translation>¡Solo sube %1!</translation>
    </message>
    <message>
        <source>%1 climb!</source>
        <translation>¡Suben %1!</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of you climb!</source>
        <translation>
            <numerusform>¡Sube %Ln!</numerusform>
            <numerusform>¡Suben %Ln!</numerusform>
        </translation>
    </message>
    <message>
        <source>The show goes on by itself. Esc pauses it.</source>
        <translation>El concurso sigue solo. Esc lo pausa.</translation>
    </message>
    <message>
        <source>The closest number wins.</source>
        <translation>Gana el número más cercano.</translation>
    </message>
    <message>
        <source>The fastest right order wins.</source>
        <translation>Gana el orden correcto más rápido.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln participante</numerusform>
            <numerusform>%Ln participantes</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop this question</source>
        <translation>Descartar pregunta</translation>
    </message>
    <message>
        <source>Last call!</source>
        <translation>¡Última llamada!</translation>
    </message>
</context>
<context>
    <name>Pdf</name>
    <message>
        <source>The PDF has no text, only pictures of it, as a scan has. Run it through text recognition (OCR) first, or use the file that it was printed from.</source>
        <translation>El PDF no tiene texto, solo imágenes de él, como un escaneo. Pásalo primero por un reconocimiento de texto (OCR) o usa el archivo original.</translation>
    </message>
    <message>
        <source>the page is only a picture, so any questions on it were left out.</source>
        <translation>la página es solo una imagen, así que se omitieron las preguntas que tuviera.</translation>
    </message>
</context>
<context>
    <name>PhonePage</name>
    <message>
        <source>en</source>
        <comment>language code</comment>
        <extracomment>The code of this translation&apos;s language, such as de or pt-BR. It sets the phone page&apos;s direction.</extracomment>
        <translation>es</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>Únete a la partida</translation>
    </message>
    <message>
        <source>Code on the big screen</source>
        <translation>Código de la pantalla grande</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirme</translation>
    </message>
    <message>
        <source>Your name and answers go only to your teacher&apos;s computer.</source>
        <translation>Tu nombre y tus respuestas solo se envían a la computadora de tu docente.</translation>
    </message>
    <message>
        <source>You are playing in another tab.</source>
        <translation>Estás jugando en otra pestaña.</translation>
    </message>
    <message>
        <source>Play here</source>
        <translation>Jugar aquí</translation>
    </message>
    <message>
        <source>Switch on JavaScript in this browser to play.</source>
        <translation>Activa JavaScript en este navegador para jugar.</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Entrando…</translation>
    </message>
    <message>
        <source>No connection. Trying again…</source>
        <translation>Sin conexión. Reintentando…</translation>
    </message>
    <message>
        <source>The game cannot be reached. Check that you are on the class&apos;s Wi-Fi.</source>
        <translation>No hay conexión con la partida. Comprueba que estés en el wifi de la clase.</translation>
    </message>
    <message>
        <source>You&apos;re in! Watch the big screen.</source>
        <translation>¡Ya estás dentro! Mira la pantalla grande.</translation>
    </message>
    <message>
        <source>That&apos;s the end. Thanks for playing!</source>
        <translation>Eso es todo. ¡Gracias por jugar!</translation>
    </message>
    <message>
        <source>The question&apos;s picture</source>
        <translation>Imagen de la pregunta</translation>
    </message>
    <message>
        <source>Tap your answer. You have one try.</source>
        <translation>Toca tu respuesta. Tienes un solo intento.</translation>
    </message>
    <message>
        <source>Sending %1…</source>
        <translation>Enviando %1…</translation>
    </message>
    <message>
        <source>Your answer %1 is locked in.</source>
        <translation>Tu respuesta final es la %1.</translation>
    </message>
    <message>
        <source>Voting is closed.</source>
        <translation>La votación terminó.</translation>
    </message>
    <message>
        <source>Right! The answer is %1.</source>
        <translation>¡Correcto! La respuesta es la %1.</translation>
    </message>
    <message>
        <source>Not this time. The answer is %1.</source>
        <translation>Esta vez no. La respuesta es la %1.</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>La respuesta es la %1.</translation>
    </message>
    <message>
        <source>That is not the code. Look at the big screen and try again.</source>
        <translation>Ese no es el código. Mira la pantalla grande e inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>That QR code is from another game. Type the code on the big screen.</source>
        <translation>Ese código QR es de otra partida. Escribe el código de la pantalla grande.</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried. Scan the QR code, or wait a minute.</source>
        <translation>Demasiados códigos incorrectos. Escanea el código QR o espera un minuto.</translation>
    </message>
    <message>
        <source>The room is locked. Ask your teacher to unlock it.</source>
        <translation>La sala está cerrada. Pide a tu docente que la abra.</translation>
    </message>
    <message>
        <source>The room is full. Share a phone with a neighbour.</source>
        <translation>La sala está llena. Comparte el teléfono con alguien.</translation>
    </message>
    <message>
        <source>Type a name of at most %1 characters.</source>
        <translation>Escribe un nombre de %1 caracteres como máximo.</translation>
    </message>
    <message>
        <source>That name is taken. Add an initial or, if it is yours, ask your teacher.</source>
        <translation>Ese nombre ya está en uso. Agrega una inicial o, si es el tuyo, avisa a tu docente.</translation>
    </message>
    <message>
        <source>Your teacher took this phone out of the game.</source>
        <translation>Tu docente quitó este teléfono de la partida.</translation>
    </message>
    <message>
        <source>Your answer %1 has arrived, but is not saved yet.</source>
        <translation>Tu respuesta %1 llegó, pero aún no está guardada.</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Segundos restantes</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>La partida está en pausa.</translation>
    </message>
    <message>
        <source>Your teacher has replaced the question.</source>
        <translation>Tu docente cambió la pregunta.</translation>
    </message>
    <message>
        <source>Your teacher has gone back a step. Your answers are kept.</source>
        <translation>Tu docente retrocedió un paso. Tus respuestas se conservan.</translation>
    </message>
    <message>
        <source>That question was struck out. It counts for nobody.</source>
        <translation>Esa pregunta se anuló. No cuenta para nadie.</translation>
    </message>
    <message>
        <source>Your teacher has marked this question again.</source>
        <translation>Tu docente volvió a calificar esta pregunta.</translation>
    </message>
    <message>
        <source>The lesson is over. You can close this page.</source>
        <translation>La sesión terminó. Puedes cerrar esta página.</translation>
    </message>
    <message>
        <source>Your teacher has changed your name to %1.</source>
        <translation>Tu docente cambió tu nombre a %1.</translation>
    </message>
    <message>
        <source>Your teacher has entered your answer.</source>
        <translation>Tu docente anotó tu respuesta.</translation>
    </message>
    <message>
        <source>Your teacher has entered your team&apos;s answer.</source>
        <translation>Tu docente anotó la respuesta de tu equipo.</translation>
    </message>
    <message>
        <source>Listen: the sound plays on the big screen.</source>
        <translation>Escucha: el sonido sale de la pantalla grande.</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Punto decimal</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>Coma decimal</translation>
    </message>
    <message>
        <source>Fraction bar</source>
        <translation>Barra de fracción</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Enlarged picture</source>
        <translation>Imagen ampliada</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Enlarge: %1</source>
        <translation>Ampliar: %1</translation>
    </message>
    <message>
        <source>Tap your answer. There is no right or wrong.</source>
        <translation>Toca tu respuesta. No hay correctas ni incorrectas.</translation>
    </message>
    <message>
        <source>Tick all the right answers, then lock in.</source>
        <translation>Marca todas las respuestas correctas y confirma.</translation>
    </message>
    <message>
        <source>Tap them in order, then lock in. Tap one again to take it out.</source>
        <translation>Tócalas en orden y confirma. Toca una de nuevo para quitarla.</translation>
    </message>
    <message>
        <source>Give each its partner, then lock in.</source>
        <translation>Dale a cada uno su pareja y confirma.</translation>
    </message>
    <message>
        <source>Type your answer, then lock in.</source>
        <translation>Escribe tu respuesta y confirma.</translation>
    </message>
    <message>
        <source>Type a number, then lock in.</source>
        <translation>Escribe un número y confirma.</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Posición %1</translation>
    </message>
    <message>
        <source>Given to number %1</source>
        <translation>Asignada al número %1</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Lock in</source>
        <translation>Confirmar</translation>
    </message>
    <message>
        <source>Locked in</source>
        <translation>Confirmada</translation>
    </message>
    <message>
        <source>Your answer is not complete yet.</source>
        <translation>Tu respuesta aún no está completa.</translation>
    </message>
    <message>
        <source>That answer does not fit the question. Change it and try again.</source>
        <translation>Esa respuesta no encaja con la pregunta. Cámbiala e inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>¡Correcto!</translation>
    </message>
    <message>
        <source>Not this time. Here is the right answer.</source>
        <translation>Esta vez no. Esta es la respuesta correcta.</translation>
    </message>
    <message>
        <source>Here is the right answer.</source>
        <translation>Esta es la respuesta correcta.</translation>
    </message>
    <message>
        <source>This is how the class voted.</source>
        <translation>Así votó la clase.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Right, and you ticked it</source>
        <translation>Correcta, y la marcaste</translation>
    </message>
    <message>
        <source>Right, but you left it out</source>
        <translation>Correcta, pero no la marcaste</translation>
    </message>
    <message>
        <source>Wrong, but you ticked it</source>
        <translation>Incorrecta, pero la marcaste</translation>
    </message>
    <message>
        <source>You had it in place %1</source>
        <translation>La pusiste en la posición %1</translation>
    </message>
    <message>
        <source>You chose:</source>
        <translation>Elegiste:</translation>
    </message>
    <message>
        <source>Tap your name</source>
        <translation>Toca tu nombre</translation>
    </message>
    <message>
        <source>Not in the list? Type your name.</source>
        <translation>¿No estás en la lista? Escribe tu nombre.</translation>
    </message>
    <message>
        <source>Not you?</source>
        <translation>¿No eres tú?</translation>
    </message>
    <message>
        <source>The question&apos;s sound</source>
        <translation>El sonido de la pregunta</translation>
    </message>
    <message>
        <source>Hear it again</source>
        <translation>Escuchar de nuevo</translation>
    </message>
    <message>
        <source>On the big screen, you are %1.</source>
        <translation>En la pantalla grande eres %1.</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>Se acabó el tiempo.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Siguiente pregunta</translation>
    </message>
    <message>
        <source>See my result</source>
        <translation>Ver mi resultado</translation>
    </message>
    <message>
        <source>Rung %1 of %2</source>
        <translation>Peldaño %1 de %2</translation>
    </message>
</context>
<context>
    <name>PhoneProtocol</name>
    <message>
        <source>The game is full: at most %L1 can play.</source>
        <translation>La partida está llena: el máximo es %L1.</translation>
    </message>
</context>
<context>
    <name>Photo</name>
    <message>
        <source>The photo cannot be opened (%1). Check its name and folder.</source>
        <translation>No se puede abrir la foto (%1). Revisa su nombre y su carpeta.</translation>
    </message>
    <message>
        <source>The photo is damaged or of an unknown kind. Use a JPEG or PNG.</source>
        <translation>La foto está dañada o es de un tipo desconocido. Usa JPEG o PNG.</translation>
    </message>
    <message>
        <source>The photo is over the limit of %1 megapixels, or of %L2 pixels a side. Set the camera to a smaller size.</source>
        <translation>La foto supera el límite de %1 megapíxeles o de %L2 píxeles por lado. Elige un tamaño menor en la cámara.</translation>
    </message>
    <message>
        <source>The photo is cut off. Copy it again, or take another.</source>
        <translation>La foto está incompleta. Cópiala de nuevo o toma otra.</translation>
    </message>
    <message>
        <source>The photo is over the limit of %1 MiB. Set the camera to a smaller size.</source>
        <translation>La foto supera el límite de %1 MiB. Elige un tamaño menor en la cámara.</translation>
    </message>
</context>
<context>
    <name>PickDialog</name>
    <message>
        <source>Add questions</source>
        <translation>Agregar preguntas</translation>
    </message>
    <message>
        <source>&amp;Bank</source>
        <translation>&amp;Banco</translation>
    </message>
    <message>
        <source>Select questions and add them. Enter or a double click does that too.</source>
        <translation>Selecciona preguntas y agrégalas, también con Intro o doble clic.</translation>
    </message>
    <message>
        <source>&amp;Add to the quiz</source>
        <translation>&amp;Agregar al cuestionario</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>&amp;Listo</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>The picture is over the limit of %1 megapixels or %2 MiB. Scale it down first.</source>
        <translation>La imagen supera el límite de %1 megapíxeles o %2 MiB. Redúcela primero.</translation>
    </message>
    <message>
        <source>The picture is damaged or of an unknown kind. Save it as PNG or JPEG.</source>
        <translation>La imagen está dañada o es de un tipo desconocido. Guárdala como PNG o JPEG.</translation>
    </message>
</context>
<context>
    <name>PlayerRow</name>
    <message>
        <source>Choose an avatar</source>
        <translation>Elegir un avatar</translation>
    </message>
</context>
<context>
    <name>PlayersPage</name>
    <message>
        <source>Players</source>
        <translation>Participantes</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Participante</translation>
    </message>
    <message>
        <source>Best prizes</source>
        <translation>Mejores premios</translation>
    </message>
    <message>
        <source>Right answers by category</source>
        <translation>Aciertos por categoría</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Forget this player</source>
        <translation>Olvidar participante</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Insignias</translation>
    </message>
</context>
<context>
    <name>Poppler</name>
    <message>
        <source>The PDF could not be read in %1 seconds. Save only the pages with questions, or copy the questions and paste them.</source>
        <translation>No se pudo leer el PDF en %1 segundos. Guarda solo las páginas con preguntas, o copia las preguntas y pégalas.</translation>
    </message>
    <message>
        <source>the text from here on is damaged, so it was left out.</source>
        <translation>el texto está dañado a partir de aquí, así que se omitió.</translation>
    </message>
    <message>
        <source>Reading a PDF needs the free Poppler tools (poppler-utils), which are not installed. Copy the questions and paste them, or open the PDF in Word and save it as .docx.</source>
        <translation>Para leer un PDF hacen falta las herramientas libres Poppler (poppler-utils), que no están instaladas. Copia las preguntas y pégalas, o abre el PDF en Word y guárdalo como .docx.</translation>
    </message>
    <message>
        <source>The PDF is damaged, has a password, or does not allow its text to be copied. Use the file that it was made from, or save it again without protection.</source>
        <translation>El PDF está dañado, tiene contraseña o no permite copiar su texto. Usa el archivo original o guárdalo de nuevo sin protección.</translation>
    </message>
</context>
<context>
    <name>Pptx</name>
    <message>
        <source>the slide is hidden, so it was left out.</source>
        <translation>la diapositiva está oculta, así que se omitió.</translation>
    </message>
</context>
<context>
    <name>PrintCardsDialog</name>
    <message>
        <source>Print answer cards</source>
        <translation>Imprimir tarjetas de respuesta</translation>
    </message>
    <message>
        <source>One card to a page. Print on one side of stiff, matt paper: a shiny sleeve reflects the lights.</source>
        <translation>Una tarjeta por página. Imprime a una cara en papel grueso y mate: una funda brillante refleja las luces.</translation>
    </message>
    <message>
        <source>&amp;Everybody</source>
        <translation>&amp;Todos</translation>
    </message>
    <message>
        <source>Cards to print</source>
        <translation>Tarjetas para imprimir</translation>
    </message>
    <message>
        <source>Preview of the card</source>
        <translation>Vista previa de la tarjeta</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>&amp;Guardar como PDF…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
</context>
<context>
    <name>PrintDialog</name>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Qué imprimir</translation>
    </message>
    <message>
        <source>Which questions</source>
        <translation>Qué preguntas</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>Guardar como P&amp;DF…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Sheet &amp;and key</source>
        <translation>&amp;Hoja y clave</translation>
    </message>
    <message>
        <source>Question &amp;sheet only</source>
        <translation>&amp;Solo las preguntas</translation>
    </message>
    <message>
        <source>Answer &amp;key only</source>
        <translation>Solo &amp;la clave</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versiones</translation>
    </message>
    <message>
        <source>A and &amp;B, for neighbours</source>
        <translation>&amp;A y B, para vecinos</translation>
    </message>
    <message>
        <source>&amp;Mix of B</source>
        <translation>&amp;Mezcla de B</translation>
    </message>
    <message>
        <source>The same number gives the same version B again. It is printed on every page of B.</source>
        <translation>El mismo número vuelve a dar la misma versión B. Se imprime en cada página de B.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
</context>
<context>
    <name>PupilDialog</name>
    <message>
        <source>Pupil</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>Nic&amp;kname:</source>
        <translation>&amp;Apodo:</translation>
    </message>
    <message>
        <source>&amp;Make one up</source>
        <translation>&amp;Inventar uno</translation>
    </message>
    <message>
        <source>Answer &amp;card:</source>
        <translation>&amp;Tarjeta:</translation>
    </message>
    <message>
        <source>Whoever has this card now gets the pupil’s old one.</source>
        <translation>Quien tenga ahora esta tarjeta recibe la anterior a cambio.</translation>
    </message>
    <message>
        <source>Phone:</source>
        <translation>Teléfono:</translation>
    </message>
    <message>
        <source>&amp;Recognise their phone next time</source>
        <translation>&amp;Reconocerlo la próxima vez</translation>
    </message>
    <message>
        <source>Accommodations</source>
        <translation>Adaptaciones</translation>
    </message>
    <message>
        <source>They hold in every lesson, and the class never sees them.</source>
        <translation>Valen en todas las sesiones, y la clase nunca las ve.</translation>
    </message>
    <message>
        <source>&amp;Time:</source>
        <translation>Ti&amp;empo:</translation>
    </message>
    <message>
        <source>As the class</source>
        <translation>Como la clase</translation>
    </message>
    <message>
        <source>Half as long again</source>
        <translation>Un 50&#xa0;% más</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>El doble</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sin reloj</translation>
    </message>
    <message>
        <source>Read questions &amp;aloud on their phone</source>
        <translation>&amp;Leer las preguntas en voz alta en su teléfono</translation>
    </message>
    <message>
        <source>One wrong option &amp;fewer</source>
        <translation>&amp;Una opción incorrecta menos</translation>
    </message>
    <message>
        <source>&amp;Large text on their phone</source>
        <translation>Letra &amp;grande en su teléfono</translation>
    </message>
</context>
<context>
    <name>QProgressDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>Qti</name>
    <message>
        <source>the question is too large, so it was left out.</source>
        <translation>la pregunta es demasiado grande, así que se omitió.</translation>
    </message>
    <message>
        <source>the XML is damaged (%1), so the rest was left out.</source>
        <translation>el XML está dañado (%1), así que se omitió el resto.</translation>
    </message>
</context>
<context>
    <name>QuestionCard</name>
    <message>
        <source>The selected question</source>
        <translation>La pregunta seleccionada</translation>
    </message>
</context>
<context>
    <name>QuestionForm</name>
    <message>
        <source>Preview of the stage</source>
        <translation>Vista previa del escenario</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>&amp;Level:</source>
        <translation>&amp;Nivel:</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>&amp;Category:</source>
        <translation>&amp;Categoría:</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explicación</translation>
    </message>
    <message>
        <source>Explanation, shown after the answer</source>
        <translation>Explicación, se muestra tras la respuesta</translation>
    </message>
    <message>
        <source>Kind of question</source>
        <translation>Tipo de pregunta</translation>
    </message>
    <message>
        <source>Kind of question (Ctrl+T)</source>
        <translation>Tipo de pregunta (Ctrl+T)</translation>
    </message>
    <message>
        <source>Add a picture</source>
        <translation>Agregar una imagen</translation>
    </message>
    <message>
        <source>Add a picture (Ctrl+Shift+I), or paste or drop one</source>
        <translation>Agrega una imagen (Ctrl+Mayús+I), o pégala o arrástrala</translation>
    </message>
    <message>
        <source>Add a sound clip</source>
        <translation>Agregar un sonido</translation>
    </message>
    <message>
        <source>Add a sound clip (Ctrl+Shift+M), or drop one</source>
        <translation>Agrega un sonido (Ctrl+Mayús+M), o arrástralo</translation>
    </message>
    <message>
        <source>Add a row (Ctrl++)</source>
        <translation>Agregar una fila (Ctrl++)</translation>
    </message>
    <message>
        <source>&amp;Do not shuffle</source>
        <translation>No &amp;mezclar</translation>
    </message>
    <message>
        <source>&amp;Time:</source>
        <translation>&amp;Tiempo:</translation>
    </message>
    <message>
        <source>Time for this question, in seconds</source>
        <translation>Tiempo para esta pregunta, en segundos</translation>
    </message>
    <message>
        <source>This question’s own time, in a game that has a clock</source>
        <translation>El tiempo propio de esta pregunta, en una partida con reloj</translation>
    </message>
    <message>
        <source>As the game says</source>
        <translation>Según la partida</translation>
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
        <translation>Una respuesta correcta</translation>
    </message>
    <message>
        <source>Several right answers</source>
        <translation>Varias respuestas correctas</translation>
    </message>
    <message>
        <source>Put in order</source>
        <translation>Ordenar</translation>
    </message>
    <message>
        <source>Match the pairs</source>
        <translation>Emparejar</translation>
    </message>
    <message>
        <source>Type the answer</source>
        <translation>Escribir la respuesta</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Poll</source>
        <translation>Encuesta</translation>
    </message>
</context>
<context>
    <name>QuestionList</name>
    <message>
        <source>Search (Ctrl+F)</source>
        <translation>Buscar (Ctrl+F)</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Filter by category</source>
        <translation>Filtrar por categoría</translation>
    </message>
    <message>
        <source>Filter by level</source>
        <translation>Filtrar por nivel</translation>
    </message>
    <message>
        <source>Filter by problem</source>
        <translation>Filtrar por problema</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
</context>
<context>
    <name>QuestionReader</name>
    <message>
        <source>question %1&apos;s &quot;%2&quot; does not have the form that a bank needs, so it was left out.</source>
        <translation>“%2” de la pregunta %1 no tiene la forma que requiere un banco, así que se omitió.</translation>
    </message>
    <message>
        <source>question %1&apos;s &quot;%2&quot; does not have one entry for each option or pair, so it was left out.</source>
        <translation>“%2” de la pregunta %1 no tiene una entrada por cada opción o pareja, así que se omitió.</translation>
    </message>
    <message>
        <source>question %1&apos;s &quot;%2&quot; and its plain text disagree, so the plain text is used. Make them say the same to get its emphasis and maths back.</source>
        <translation>“%2” de la pregunta %1 no coincide con su texto sin formato, así que se usa este. Haz que digan lo mismo para recuperar el formato y las fórmulas.</translation>
    </message>
    <message>
        <source>question %1&apos;s &quot;%2&quot; has no &quot;data&quot;, so it was left out. Give the file&apos;s bytes in base64.</source>
        <translation>“%2” de la pregunta %1 no tiene “data”, así que se omitió. Indica los bytes del archivo en base64.</translation>
    </message>
</context>
<context>
    <name>QuizBook</name>
    <message>
        <source>Another copy of Hot Seat is busy with this quiz. Try again.</source>
        <translation>Otra copia de Hot Seat está usando este cuestionario. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>This quiz has been deleted.</source>
        <translation>Este cuestionario se eliminó.</translation>
    </message>
    <message>
        <source>%1 comes from a newer Hot Seat. Install the newest version to open it.</source>
        <translation>%1 viene de un Hot Seat más reciente. Instala la última versión para abrirlo.</translation>
    </message>
    <message>
        <source>%1 is damaged, and was left as it is. Put back a copy, or move it away.</source>
        <translation>%1 está dañado y se dejó como estaba. Restaura una copia o muévelo a otro lugar.</translation>
    </message>
    <message>
        <source>%1 could not be deleted (%2). Check that you may write to its folder.</source>
        <translation>No se pudo eliminar %1 (%2). Comprueba que puedas escribir en su carpeta.</translation>
    </message>
</context>
<context>
    <name>QuizBuilder</name>
    <message>
        <source>&amp;Add questions…</source>
        <translation>&amp;Agregar preguntas…</translation>
    </message>
    <message>
        <source>Add by &amp;rule…</source>
        <translation>&amp;Por regla…</translation>
    </message>
    <message>
        <source>Undo (Ctrl+Z)</source>
        <translation>Deshacer (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Move up (Alt+Up)</source>
        <translation>Subir (Alt+↑)</translation>
    </message>
    <message>
        <source>Move down (Alt+Down)</source>
        <translation>Bajar (Alt+↓)</translation>
    </message>
    <message>
        <source>Take out of the quiz (Del)</source>
        <translation>Quitar del cuestionario (Supr)</translation>
    </message>
    <message>
        <source>The quiz’s questions, in their order</source>
        <translation>Las preguntas del cuestionario, en orden</translation>
    </message>
</context>
<context>
    <name>QuizSceneWriter</name>
    <message>
        <source>H opens the host’s window, for hand counts and teams.</source>
        <translation>H abre la ventana de control, para manos alzadas y equipos.</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>¡Prepárense!</translation>
    </message>
    <message>
        <source>The first right answer takes the hot seat.</source>
        <translation>Quien acierte primero toma asiento.</translation>
    </message>
    <message>
        <source>Take your time: speed earns nothing.</source>
        <translation>Sin prisa: la rapidez no da puntos.</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>Respondió</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>The class has</source>
        <translation>La clase lleva</translation>
    </message>
    <message>
        <source>Strike the question</source>
        <translation>Anular la pregunta</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Mostrar la respuesta</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Siguiente pregunta</translation>
    </message>
    <message>
        <source>Let’s play</source>
        <translation>¡A jugar!</translation>
    </message>
    <message>
        <source>Try another</source>
        <translation>Probar con otra</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Ver el resultado</translation>
    </message>
    <message>
        <source>Another question</source>
        <translation>Otra pregunta</translation>
    </message>
    <message>
        <source>Everyone answers</source>
        <translation>Todos responden</translation>
    </message>
    <message>
        <source>What do you think?</source>
        <translation>¿Qué opinan?</translation>
    </message>
    <message>
        <source>Voting is closed</source>
        <translation>Votación cerrada</translation>
    </message>
    <message>
        <source>And the answer is…</source>
        <translation>Y la respuesta es…</translation>
    </message>
    <message>
        <source>Every answer is kept. Enter shows the right one.</source>
        <translation>Todas las respuestas están guardadas. Enter muestra la correcta.</translation>
    </message>
    <message>
        <source>The answer is %1</source>
        <translation>La respuesta es la %1</translation>
    </message>
    <message>
        <source>The class is right!</source>
        <translation>¡La clase acertó!</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Esta vez no</translation>
    </message>
    <message>
        <source>Nobody was right</source>
        <translation>Nadie acertó</translation>
    </message>
    <message>
        <source>%1 takes the hot seat!</source>
        <translation>¡%1 toma asiento!</translation>
    </message>
    <message>
        <source>%L1 seconds</source>
        <translation>%L1 segundos</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The class voted</source>
        <translation>Así votó la clase</translation>
    </message>
    <message>
        <source>In the lead</source>
        <translation>En cabeza</translation>
    </message>
    <message>
        <source>%L1 have %2</source>
        <extracomment>A number of pupils or teams, and the prize that each has.</extracomment>
        <translation>%L1 llevan %2</translation>
    </message>
    <message>
        <source>Show the votes</source>
        <translation>Mostrar los votos</translation>
    </message>
    <message>
        <source>And the class says…</source>
        <translation>Y la clase dice…</translation>
    </message>
    <message>
        <source>The answers are in</source>
        <translation>Ya están las respuestas</translation>
    </message>
    <message>
        <source>The favourite</source>
        <translation>La favorita</translation>
    </message>
    <message>
        <source>The class is split</source>
        <translation>La clase está dividida</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>¡Gracias!</translation>
    </message>
    <message>
        <source>Did you get it?</source>
        <translation>¿Acertaron?</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Correcta</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Otras</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Tiempo agotado</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un momento…</translation>
    </message>
</context>
<context>
    <name>QuizzesPage</name>
    <message>
        <source>Quizzes</source>
        <translation>Cuestionarios</translation>
    </message>
    <message>
        <source>&amp;New quiz</source>
        <translation>&amp;Nuevo</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplicar</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Name of the quiz</source>
        <translation>Nombre del cuestionario</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>&amp;Homework…</source>
        <translation>&amp;Tarea…</translation>
    </message>
    <message>
        <source>Pr&amp;int…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportar…</translation>
    </message>
</context>
<context>
    <name>RaceView</name>
    <message>
        <source>thinking</source>
        <translation>pensando</translation>
    </message>
    <message>
        <source>has decided</source>
        <translation>ya decidió</translation>
    </message>
    <message>
        <source>right</source>
        <translation>acierto</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>error</translation>
    </message>
    <message>
        <source>sat out</source>
        <translation>pasó</translation>
    </message>
</context>
<context>
    <name>ReadFlags</name>
    <message>
        <source>--%1 does not take &quot;%2&quot;. Choose from: %3.</source>
        <translation>--%1 no admite “%2”. Elige entre: %3.</translation>
    </message>
    <message>
        <source>Give either --header or --no-header, not both.</source>
        <translation>Usa --header o --no-header, pero no ambos.</translation>
    </message>
    <message>
        <source>Use --encoding NAME.</source>
        <translation>Usa --encoding NAME.</translation>
    </message>
    <message>
        <source>Use --columns, as in --columns prompt,option,option,option,option,answer, and if need be --separator, --header or --no-header.</source>
        <translation>Usa --columns, como en --columns prompt,option,option,option,option,answer, y, si hace falta, --separator, --header o --no-header.</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <translation>Usa %1.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> o </translation>
    </message>
    <message>
        <source>The file&apos;s encoding when it is not UTF-8, such as windows-1252.</source>
        <translation>La codificación del archivo si no es UTF-8, como windows-1252.</translation>
    </message>
    <message>
        <source>What separates a table&apos;s cells: one character, or %1.</source>
        <translation>Lo que separa las celdas de una tabla: un carácter, o %1.</translation>
    </message>
    <message>
        <source>The table has a header row.</source>
        <translation>La tabla tiene fila de encabezado.</translation>
    </message>
    <message>
        <source>The table has no header row.</source>
        <translation>La tabla no tiene fila de encabezado.</translation>
    </message>
    <message>
        <source>What each column holds, separated by commas: %1.</source>
        <translation>El contenido de cada columna, separado por comas: %1.</translation>
    </message>
    <message>
        <source>How the table names the right option: %1.</source>
        <translation>Cómo indica la tabla la opción correcta: %1.</translation>
    </message>
    <message>
        <source>sheet %1: %2</source>
        <translation>hoja %1: %2</translation>
    </message>
    <message>
        <source>The file has no questions that Hot Seat can play.</source>
        <translation>El archivo no tiene preguntas que Hot Seat pueda usar.</translation>
    </message>
    <message>
        <source>--reverse goes with --pairs.</source>
        <translation>--reverse se usa con --pairs.</translation>
    </message>
    <message>
        <source>Use --pairs choice or --pairs text, and --reverse to ask the second column.</source>
        <translation>Usa --pairs choice o --pairs text, y --reverse para usar la segunda columna como pregunta.</translation>
    </message>
    <message>
        <source>Only if it is always the first, use --answers first.</source>
        <translation>Solo si siempre es la primera, usa --answers first.</translation>
    </message>
    <message>
        <source>Read a two-column list as questions of this kind: %1.</source>
        <translation>Lee una lista de dos columnas como preguntas de este tipo: %1.</translation>
    </message>
    <message>
        <source>With --pairs, ask the second column and answer with the first.</source>
        <translation>Con --pairs, pregunta la segunda columna y responde con la primera.</translation>
    </message>
</context>
<context>
    <name>Readiness</name>
    <message>
        <source>1 player needs %1 questions; this bank has %2.</source>
        <translation>1 participante necesita %1 preguntas; este banco tiene %2.</translation>
    </message>
    <message>
        <source>%1 players need %2 questions; this bank has %3.</source>
        <translation>%1 participantes necesitan %2 preguntas; este banco tiene %3.</translation>
    </message>
</context>
<context>
    <name>ReadinessStrip</name>
    <message>
        <source>Ready to play?</source>
        <translation>¿Se puede jugar?</translation>
    </message>
    <message>
        <source>By level</source>
        <translation>Por nivel</translation>
    </message>
    <message>
        <source>Questions by level</source>
        <translation>Preguntas por nivel</translation>
    </message>
    <message>
        <source>Questions to fix</source>
        <translation>Preguntas por corregir</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>%1: missed questions</source>
        <translation>%1: preguntas falladas</translation>
    </message>
    <message>
        <source>The workbook could not be made (%1). Check that the disk has room.</source>
        <translation>No se pudo crear el libro (%1). Comprueba que haya espacio en el disco.</translation>
    </message>
    <message>
        <source>Cancelled. No file was written.</source>
        <translation>Cancelado. No se guardó ningún archivo.</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Estudiantes</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Sesión</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A lesson&apos;s title and its class.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>N.º</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Share right</source>
        <translation>Tasa de aciertos</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Respuesta correcta</translation>
    </message>
    <message>
        <source>Most tempting wrong option</source>
        <translation>Opción incorrecta más elegida</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>Opción %1</translation>
    </message>
    <message>
        <source>Chose %1</source>
        <translation>Eligieron %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>option</comment>
        <extracomment>An option and the share of the class that chose it.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Sin respuesta</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Q%L1</source>
        <extracomment>Short for &quot;Question 1&quot;, above a narrow column.</extracomment>
        <translation>P%L1</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Opción</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Porcentaje</translation>
    </message>
    <message>
        <source>Struck out: %1</source>
        <translation>Anulada: %1</translation>
    </message>
    <message>
        <source>Poll: %1</source>
        <translation>Encuesta: %1</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Wrong answers</source>
        <translation>Respuestas incorrectas</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>(near miss)</source>
        <translation>(casi)</translation>
    </message>
    <message>
        <source>Answers given</source>
        <translation>Respuestas dadas</translation>
    </message>
    <message>
        <source>Homework</source>
        <extracomment>Kinds of lesson.</extracomment>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Own pace</source>
        <translation>A su ritmo</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>En vivo</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>The format of a day without its year, as QDate::toString() takes it.</extracomment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>ausente</translation>
    </message>
    <message>
        <source>Only polls were answered.</source>
        <translation>Solo se respondieron encuestas.</translation>
    </message>
    <message>
        <source>No answers were given.</source>
        <translation>No hubo respuestas.</translation>
    </message>
    <message>
        <source>Questions: %L1. Answers: %L2, of which %3 were right.</source>
        <translation>Preguntas: %L1. Respuestas: %L2, con %3 de aciertos.</translation>
    </message>
</context>
<context>
    <name>ReportWindow</name>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>&amp;Questions</source>
        <translation>&amp;Preguntas</translation>
    </message>
    <message>
        <source>Chart of each question&apos;s share right</source>
        <translation>Gráfico de la tasa de aciertos por pregunta</translation>
    </message>
    <message>
        <source>Results by question</source>
        <translation>Resultados por pregunta</translation>
    </message>
    <message>
        <source>&amp;Pupils</source>
        <translation>Est&amp;udiantes</translation>
    </message>
    <message>
        <source>Results by pupil</source>
        <translation>Resultados por estudiante</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Procesando</translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation>Ca&amp;ncelar</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>E&amp;xportar</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>&amp;Strike this question</source>
        <translation>&amp;Anular esta pregunta</translation>
    </message>
    <message>
        <source>The question counts for nobody</source>
        <translation>La pregunta no cuenta para nadie</translation>
    </message>
    <message>
        <source>Als&amp;o accept</source>
        <translation>Aceptar tam&amp;bién</translation>
    </message>
    <message>
        <source>How often each answer was given</source>
        <translation>Cuántas veces se dio cada respuesta</translation>
    </message>
    <message>
        <source>Marks another answer as right too, and scores again</source>
        <translation>Da por correcta otra respuesta más y recalcula los puntos</translation>
    </message>
    <message>
        <source>Lesson report</source>
        <translation>Informe de la sesión</translation>
    </message>
    <message>
        <source>Took part</source>
        <translation>Participaron</translation>
    </message>
    <message>
        <source>Class average</source>
        <translation>Promedio de clase</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>El&amp;iminar…</translation>
    </message>
    <message>
        <source>Delete this lesson</source>
        <translation>Eliminar esta sesión</translation>
    </message>
    <message>
        <source>&amp;Keep as a quiz</source>
        <translation>C&amp;omo cuestionario</translation>
    </message>
    <message>
        <source>Keep the missed questions as a quiz</source>
        <translation>Guardar las preguntas falladas como cuestionario</translation>
    </message>
    <message>
        <source>Set as &amp;homework…</source>
        <translation>Co&amp;mo tarea…</translation>
    </message>
    <message>
        <source>Set the missed questions as homework</source>
        <translation>Asignar las preguntas falladas como tarea</translation>
    </message>
    <message>
        <source>Play &amp;again</source>
        <translation>Repe&amp;tir</translation>
    </message>
    <message>
        <source>Play the missed questions again</source>
        <translation>Volver a jugar las preguntas falladas</translation>
    </message>
</context>
<context>
    <name>ResultCode</name>
    <message>
        <source>A code that seems to be from “%1” is cut short or mistyped. Ask for it again.</source>
        <translation>Un código que parece ser de “%1” está incompleto o mal escrito. Pídelo de nuevo.</translation>
    </message>
    <message>
        <source>The code that begins “%1” is cut short or mistyped. Ask for it again.</source>
        <translation>El código que empieza por “%1” está incompleto o mal escrito. Pídelo de nuevo.</translation>
    </message>
    <message>
        <source>The code that begins “%1” is from a newer Hot Seat. Install the newest version.</source>
        <translation>El código que empieza por “%1” es de un Hot Seat más reciente. Instala la última versión.</translation>
    </message>
    <message>
        <source>At most %L1 codes and %L2 characters are read at once. Paste fewer at a time.</source>
        <translation>Se leen hasta %L1 códigos y %L2 caracteres a la vez. Pega menos cada vez.</translation>
    </message>
</context>
<context>
    <name>ResultWriter</name>
    <message>
        <source>Hall of Fame</source>
        <translation>Salón de la fama</translation>
    </message>
    <message>
        <source>Right answers: %L1 of %L2</source>
        <translation>Aciertos: %L1 de %L2</translation>
    </message>
    <message>
        <source>The class as a whole: %L1 of %L2 right</source>
        <translation>Aciertos de toda la clase: %L1 de %L2</translation>
    </message>
    <message>
        <source>The class wins %1</source>
        <translation>La clase gana %1</translation>
    </message>
    <message>
        <source>%L1 joint winners, with %2 each</source>
        <translation>%L1 comparten la victoria, con %2 cada cual</translation>
    </message>
    <message>
        <source>No prize this time</source>
        <translation>Esta vez no hay premio</translation>
    </message>
    <message>
        <source>%1 wins %2</source>
        <translation>%1 gana %2</translation>
    </message>
    <message>
        <source>%1 each win %2</source>
        <translation>%1 ganan %2 por persona</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Wrong: “%1”</source>
        <translation>Incorrecta: “%1”</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Tiempo agotado</translation>
    </message>
    <message>
        <source>Walked away</source>
        <translation>Se plantó</translation>
    </message>
    <message>
        <source>The tie-break decided it.</source>
        <translation>Lo decidió el desempate.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) played</source>
        <translation>
            <numerusform>%Ln pregunta jugada</numerusform>
            <numerusform>%Ln preguntas jugadas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultsCommand</name>
    <message>
        <source>Print each pupil&apos;s result in every lesson, as JSON.</source>
        <translation>Muestra el resultado de cada estudiante en cada sesión, en JSON.</translation>
    </message>
    <message>
        <source>Only this class. An empty name means lessons of no class.</source>
        <translation>Solo esta clase. Un nombre vacío indica las sesiones sin clase.</translation>
    </message>
    <message>
        <source>%1 has no classes and no lessons.</source>
        <translation>%1 no tiene clases ni sesiones.</translation>
    </message>
    <message>
        <source>Name one of these classes with --class: %1.</source>
        <translation>Indica una de estas clases con --class: %1.</translation>
    </message>
    <message>
        <source>An .xlsx or .csv file, or - for CSV on standard output.</source>
        <translation>Un archivo .xlsx o .csv, o - para CSV en la salida estándar.</translation>
    </message>
    <message>
        <source>The first day, such as 2026-09-01.</source>
        <translation>El primer día, como 2026-09-01.</translation>
    </message>
    <message>
        <source>The last day.</source>
        <translation>El último día.</translation>
    </message>
    <message>
        <source>--%1 takes a date such as 2026-09-01, not &quot;%2&quot;.</source>
        <translation>--%1 requiere una fecha como 2026-09-01, no “%2”.</translation>
    </message>
    <message>
        <source>--from is later than --until. Swap them.</source>
        <translation>--from es posterior a --until. Intercámbialos.</translation>
    </message>
    <message>
        <source>%1 must end in .xlsx or .csv.</source>
        <translation>%1 debe terminar en .xlsx o .csv.</translation>
    </message>
    <message>
        <source>Write a class&apos;s marks to a workbook or a CSV file.</source>
        <translation>Escribe las notas de una clase en un libro o un archivo CSV.</translation>
    </message>
</context>
<context>
    <name>RollCall</name>
    <message>
        <source>Nobody has a card. Choose a class in the lobby.</source>
        <translation>Nadie tiene tarjeta. Elige una clase en la sala de espera.</translation>
    </message>
    <message>
        <source>Cards cannot be used when pupils go at their own pace.</source>
        <translation>No se pueden usar tarjetas cuando cada quien va a su ritmo.</translation>
    </message>
    <message>
        <source>Take a photo once a question is on the stage.</source>
        <translation>Toma una foto cuando haya una pregunta en el escenario.</translation>
    </message>
    <message>
        <source>Cards cannot answer this question. It counts against nobody who answers by card.</source>
        <translation>Esta pregunta no se puede responder con tarjetas. No perjudica a quienes las usan.</translation>
    </message>
    <message>
        <source>Cards in: %L1 of %L2</source>
        <translation>Tarjetas: %L1 de %L2</translation>
    </message>
    <message>
        <source>%1. No more photos count for this question.</source>
        <translation>%1. Ya no cuentan más fotos para esta pregunta.</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Faltan</translation>
    </message>
    <message>
        <source>Held between two answers</source>
        <translation>Entre dos respuestas</translation>
    </message>
    <message>
        <source>Seen twice, with different answers</source>
        <translation>Vistas dos veces, con distinta respuesta</translation>
    </message>
    <message>
        <source>Showing a letter that is not on offer</source>
        <translation>Muestran una letra que no es una opción</translation>
    </message>
    <message>
        <source>Changed their answer; the first counts</source>
        <translation>Cambiaron de respuesta; cuenta la primera</translation>
    </message>
    <message>
        <source>Cards that are nobody&apos;s in this class</source>
        <translation>Tarjetas que no son de nadie de esta clase</translation>
    </message>
    <message>
        <source>Not seen yet, so absent</source>
        <translation>Aún sin ver, así que ausentes</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>Type a name of at most %1 characters.</source>
        <translation>Escribe un nombre de %1 caracteres como máximo.</translation>
    </message>
    <message>
        <source>Someone in the room is already called %1. Add an initial.</source>
        <translation>Ya hay alguien en la sala que se llama %1. Agrega una inicial.</translation>
    </message>
    <message>
        <source>The room is full: its limit is %1. Remove someone first.</source>
        <translation>La sala está llena: su límite es %1. Quita a alguien primero.</translation>
    </message>
    <message>
        <source>This pupil is no longer in the room.</source>
        <translation>Esta persona ya no está en la sala.</translation>
    </message>
</context>
<context>
    <name>RuleDialog</name>
    <message>
        <source>Add by rule</source>
        <translation>Agregar por regla</translation>
    </message>
    <message>
        <source>How &amp;many</source>
        <translation>&amp;Cuántas</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>&amp;Sobre</translation>
    </message>
    <message>
        <source>Any words, such as fractions</source>
        <translation>Cualquier palabra, como fracciones</translation>
    </message>
    <message>
        <source>From &amp;bank</source>
        <translation>&amp;Del banco</translation>
    </message>
    <message>
        <source>&amp;Category</source>
        <translation>C&amp;ategoría</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Nivel</translation>
    </message>
    <message>
        <source>Missed b&amp;y</source>
        <translation>&amp;Falladas por</translation>
    </message>
    <message>
        <source>&amp;When</source>
        <translation>C&amp;uándo</translation>
    </message>
    <message>
        <source>The questions that would be added</source>
        <translation>Las preguntas que se agregarían</translation>
    </message>
    <message>
        <source>Pick &amp;others</source>
        <translation>&amp;Elegir otras</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Agregar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>Rulebook</name>
    <message>
        <source>This file is over 64 KB, too large for a rule set.</source>
        <translation>Este archivo supera los 64 KB, demasiado para un archivo de reglas.</translation>
    </message>
    <message>
        <source>Save this file as UTF-8.</source>
        <translation>Guarda este archivo como UTF-8.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON. Correct it there.</source>
        <translation>La línea %1 no es JSON válido. Corrígela en el archivo.</translation>
    </message>
    <message>
        <source>There is no rule set “%1”. Use classic, marathon, sprint, party or the path of a rule-set file.</source>
        <translation>No existen las reglas “%1”. Usa classic, marathon, sprint, party o la ruta de un archivo de reglas.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message numerus="yes">
        <source>%1 point(s)</source>
        <translation>
            <numerusform>%1 punto</numerusform>
            <numerusform>%1 puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>cero</translation>
    </message>
    <message>
        <source>The rule set&apos;s “%1” is missing or not valid.</source>
        <translation>En las reglas, “%1” falta o no es válido.</translation>
    </message>
    <message>
        <source>A ladder has 1 to %L1 rungs.</source>
        <translation>Una escalera tiene de 1 a %L1 peldaños.</translation>
    </message>
    <message>
        <source>The prize of rung %L1 must be a whole number, higher than the one before.</source>
        <translation>El premio del peldaño %L1 debe ser un número entero mayor que el anterior.</translation>
    </message>
    <message>
        <source>Rung %L1 needs a prize in words.</source>
        <translation>El peldaño %L1 necesita un premio en palabras.</translation>
    </message>
    <message>
        <source>This rule set comes from a newer Hot Seat. Install the newest version to play it.</source>
        <translation>Estas reglas vienen de un Hot Seat más reciente. Instala la última versión para jugar con ellas.</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>Own rules</source>
        <translation>Reglas propias</translation>
    </message>
    <message>
        <source>Rule &amp;set:</source>
        <translation>&amp;Reglas:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>&amp;Rungs:</source>
        <translation>Pel&amp;daños:</translation>
    </message>
    <message>
        <source>&amp;Prizes:</source>
        <translation>&amp;Premios:</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Dinero</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Moneda</translation>
    </message>
    <message>
        <source>&amp;Questions:</source>
        <translation>Pre&amp;guntas:</translation>
    </message>
    <message>
        <source>At random, getting harder</source>
        <translation>Al azar, de fácil a difícil</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>In the bank’s order</source>
        <translation>En el orden del banco</translation>
    </message>
    <message>
        <source>&amp;Wrong answer:</source>
        <translation>Respuesta &amp;incorrecta:</translation>
    </message>
    <message>
        <source>Play against a &amp;clock</source>
        <translation>Jugar &amp;contra reloj</translation>
    </message>
    <message>
        <source>&amp;Time is up:</source>
        <translation>&amp;Tiempo agotado:</translation>
    </message>
    <message>
        <source>Players may walk &amp;away</source>
        <translation>Per&amp;mitir plantarse</translation>
    </message>
    <message>
        <source>Lifelines</source>
        <translation>Comodines</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>La escalera</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Eliminar…</translation>
    </message>
    <message>
        <source>Deal every &amp;kind of question</source>
        <translation>Usar t&amp;odos los tipos de pregunta</translation>
    </message>
</context>
<context>
    <name>SavedQuiz</name>
    <message numerus="yes">
        <source>Added %Ln question(s) to “%1”.</source>
        <translation>
            <numerusform>Se agregó %Ln pregunta a “%1”.</numerusform>
            <numerusform>Se agregaron %Ln preguntas a “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A quiz holds %L1, so %Ln did not fit.</source>
        <translation>
            <numerusform>Un cuestionario admite %L1, así que %Ln no cupo.</numerusform>
            <numerusform>Un cuestionario admite %L1, así que %Ln no cupieron.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out as drafts, or as already there: %L1.</source>
        <translation>Omitidas por ser borradores o ya estar: %L1.</translation>
    </message>
</context>
<context>
    <name>Scan</name>
    <message>
        <source>Photos of one question&apos;s cards, the earliest first.</source>
        <translation>Fotos de las tarjetas de una pregunta, de la primera a la última.</translation>
    </message>
    <message>
        <source>Card %1 is held between two answers, and was not read. Hold one edge on top.</source>
        <translation>La tarjeta %1 está entre dos respuestas y no se leyó. Debe tener un lado hacia arriba.</translation>
    </message>
    <message>
        <source>Card %1 is there twice with different answers, and was not read. Take one copy away.</source>
        <translation>La tarjeta %1 aparece dos veces con distinta respuesta y no se leyó. Retira una copia.</translation>
    </message>
    <message>
        <source>Card %1 says %2 here, but said %3 in an earlier photo. The first answer counts.</source>
        <translation>La tarjeta %1 dice %2 aquí, pero decía %3 en una foto anterior. Cuenta la primera respuesta.</translation>
    </message>
    <message>
        <source>Read the answer cards in photos, and list them as JSON.</source>
        <translation>Lee las tarjetas de respuesta de unas fotos y las lista en JSON.</translation>
    </message>
</context>
<context>
    <name>SceneParts</name>
    <message>
        <source>Let’s play</source>
        <translation>¡A jugar!</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) in this bank</source>
        <translation>
            <numerusform>%n problema en este banco</numerusform>
            <numerusform>%n problemas en este banco</numerusform>
        </translation>
    </message>
    <message>
        <source>Ctrl+</source>
        <translation>Ctrl+</translation>
    </message>
    <message>
        <source>The sound is off</source>
        <translation>Sonido silenciado</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Escucha</translation>
    </message>
    <message>
        <source>%1 switches it on</source>
        <translation>%1 lo activa</translation>
    </message>
    <message>
        <source>%1 plays it again</source>
        <translation>%1 lo repite</translation>
    </message>
    <message>
        <source>Struck out</source>
        <translation>Anulada</translation>
    </message>
    <message>
        <source>This question counts for nobody</source>
        <translation>Esta pregunta no cuenta para nadie</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
</context>
<context>
    <name>SceneWriter</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Final answer</source>
        <translation>Respuesta final</translation>
    </message>
    <message>
        <source>Playing for</source>
        <translation>Juegas por</translation>
    </message>
    <message>
        <source>Take the hot seat</source>
        <translation>Toma asiento</translation>
    </message>
    <message>
        <source>Welcome, %1!</source>
        <translation>¡Hola, %1!</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Walk away</source>
        <translation>Plantarse</translation>
    </message>
    <message>
        <source>Hang up</source>
        <translation>Colgar</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Llamar</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Ver el resultado</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Siguiente pregunta</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Sigue: %1</translation>
    </message>
    <message>
        <source>Walk away with %1</source>
        <translation>Plantarse con %1</translation>
    </message>
    <message>
        <source>Switched</source>
        <translation>Pregunta cambiada</translation>
    </message>
    <message>
        <source>The answer was: %1</source>
        <translation>La respuesta era: %1</translation>
    </message>
    <message>
        <source>Your turn, for %1</source>
        <translation>Tu turno, por %1</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>¿Lo confirmas?</translation>
    </message>
    <message>
        <source>Walk away with %1?</source>
        <translation>¿Te plantas con %1?</translation>
    </message>
    <message>
        <source>The clock is still running.</source>
        <translation>El reloj sigue corriendo.</translation>
    </message>
    <message>
        <source>Final answer: %1</source>
        <translation>Respuesta final: %1</translation>
    </message>
    <message>
        <source>Playing for the top prize</source>
        <translation>Juegas por el gran premio</translation>
    </message>
    <message>
        <source>Playing for a safe haven</source>
        <translation>Juegas por un seguro</translation>
    </message>
    <message>
        <source>The top prize</source>
        <translation>El gran premio</translation>
    </message>
    <message>
        <source>Safe haven</source>
        <translation>Seguro</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Respuesta correcta</translation>
    </message>
    <message>
        <source>%1 You win %2.</source>
        <translation>%1 Ganas %2.</translation>
    </message>
    <message>
        <source>%1 %2 is yours to keep.</source>
        <translation>%1 Aseguras %2.</translation>
    </message>
    <message>
        <source>%1 You have %2.</source>
        <translation>%1 Llevas %2.</translation>
    </message>
    <message>
        <source>You walked away</source>
        <translation>Te plantaste</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Tiempo agotado</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>Respuesta incorrecta</translation>
    </message>
    <message>
        <source>You leave with %1.</source>
        <translation>Te vas con %1.</translation>
    </message>
    <message>
        <source>You still have %1.</source>
        <translation>Sigues con %1.</translation>
    </message>
    <message>
        <source>The right answer is %1: %2</source>
        <translation>La respuesta correcta es la %1: %2</translation>
    </message>
    <message>
        <source>Not that one. You have one more try.</source>
        <translation>Esa no es. Te queda un intento.</translation>
    </message>
    <message>
        <source>Double dip: you have two tries.</source>
        <translation>Doble intento: puedes responder dos veces.</translation>
    </message>
    <message>
        <source>%1 left with %2</source>
        <translation>%1 se fue con %2</translation>
    </message>
    <message>
        <source>%1 has %2</source>
        <translation>%1 lleva %2</translation>
    </message>
    <message>
        <source>Your purse</source>
        <translation>Acumulado</translation>
    </message>
    <message>
        <source>A wrong answer leaves</source>
        <translation>Si fallas, te queda</translation>
    </message>
    <message>
        <source>Choose with a letter, then lock in with Enter. F1 lists all keys.</source>
        <translation>Elige con una letra y confirma con Enter. F1 muestra todas las teclas.</translation>
    </message>
    <message>
        <source>Show the votes</source>
        <translation>Mostrar los votos</translation>
    </message>
    <message>
        <source>At the reveal</source>
        <translation>Al revelar la respuesta</translation>
    </message>
    <message>
        <source>What do you think?</source>
        <translation>¿Qué opinan?</translation>
    </message>
    <message>
        <source>The right answer is %1.</source>
        <translation>La respuesta correcta es %1.</translation>
    </message>
    <message>
        <source>Call nobody</source>
        <translation>No llamar a nadie</translation>
    </message>
    <message>
        <source>You chose %1, but did not lock it in.</source>
        <translation>Elegiste %1, pero no confirmaste.</translation>
    </message>
    <message>
        <source>You did not lock your answer in.</source>
        <translation>No confirmaste tu respuesta.</translation>
    </message>
    <message>
        <source>Whom do you call? Use the arrow keys, or click. At zero, the call goes to the one who is lit.</source>
        <translation>¿A quién llamas? Usa las flechas o haz clic. En cero, se llama a quien esté iluminado.</translation>
    </message>
    <message>
        <source>Everybody answers on their own controller, but only the hot seat plays for the prize.</source>
        <translation>Todos responden con su mando, pero solo quien tiene el turno juega por el premio.</translation>
    </message>
</context>
<context>
    <name>ScoreboardPage</name>
    <message>
        <source>Hall of Fame</source>
        <translation>Salón de la fama</translation>
    </message>
    <message>
        <source>The best ten results</source>
        <translation>Los diez mejores resultados</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Remove entry</source>
        <translation>Quitar resultado</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Supr</translation>
    </message>
    <message>
        <source>Clear list</source>
        <translation>Vaciar lista</translation>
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
        <translation>Equipo %L1</translation>
    </message>
</context>
<context>
    <name>SeatingDialog</name>
    <message>
        <source>Class and teams</source>
        <translation>Clase y equipos</translation>
    </message>
    <message>
        <source>&amp;Class:</source>
        <translation>&amp;Clase:</translation>
    </message>
    <message>
        <source>&amp;Edit classes…</source>
        <translation>&amp;Editar clases…</translation>
    </message>
    <message>
        <source>&amp;Teams:</source>
        <translation>E&amp;quipos:</translation>
    </message>
    <message>
        <source>No teams</source>
        <translation>Sin equipos</translation>
    </message>
    <message>
        <source>With a class, pupils pick their name on their phone, and their results go into its gradebook.</source>
        <translation>Con una clase, cada estudiante elige su nombre en el teléfono y sus resultados van a las calificaciones.</translation>
    </message>
</context>
<context>
    <name>Sections</name>
    <message>
        <source>The column &quot;%1&quot; names none of the options, so it was read as the right option itself.</source>
        <translation>La columna “%1” no señala ninguna de las opciones, así que se leyó como la propia opción correcta.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; does not hold Easy, Medium, Hard or 1 to 15, so it was left out.</source>
        <translation>La columna “%1” no contiene Fácil, Medio, Difícil ni números del 1 al 15, así que se omitió.</translation>
    </message>
    <message>
        <source>The row that starts with &quot;%1&quot; was read as a header.</source>
        <translation>La fila que empieza por “%1” se leyó como encabezado.</translation>
    </message>
    <message>
        <source>It is not clear what column %1 holds, so it was left out.</source>
        <translation>No está claro qué contiene la columna %1, así que se omitió.</translation>
    </message>
</context>
<context>
    <name>SetHomeworkDialog</name>
    <message>
        <source>Set homework</source>
        <translation>Asignar tarea</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>C&amp;lass</source>
        <translation>&amp;Clase</translation>
    </message>
    <message>
        <source>One &amp;file to send to the class</source>
        <translation>&amp;Un archivo para enviar a la clase</translation>
    </message>
    <message>
        <source>It plays in a browser, offline, and ends in a code that pupils send back to you.</source>
        <translation>Se juega en un navegador, sin conexión, y termina con un código que tus estudiantes te envían.</translation>
    </message>
    <message>
        <source>A SCORM &amp;zip for Moodle or Canvas</source>
        <translation>Un &amp;zip SCORM para Moodle o Canvas</translation>
    </message>
    <message>
        <source>The course gives the names and keeps the scores, so no class is needed here.</source>
        <translation>El curso da los nombres y guarda las puntuaciones, así que aquí no hace falta una clase.</translation>
    </message>
    <message>
        <source>A homework file holds its answers, and a pupil can look them up or play again. It is practice, not an exam.</source>
        <translation>El archivo contiene las respuestas, y se pueden consultar o volver a jugar. Es una práctica, no un examen.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>&amp;Save homework…</source>
        <translation>&amp;Guardar tarea…</translation>
    </message>
    <message>
        <source>What happens next</source>
        <translation>Qué sigue</translation>
    </message>
    <message>
        <source>&amp;Try it out</source>
        <translation>&amp;Probarla</translation>
    </message>
    <message>
        <source>Open its &amp;folder</source>
        <translation>&amp;Abrir su carpeta</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>&amp;Listo</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>The show</source>
        <translation>El concurso</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>High contrast, light</source>
        <translation>Alto contraste, claro</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Menos animaciones</translation>
    </message>
    <message>
        <source>High contrast is for projectors in bright rooms.</source>
        <translation>El alto contraste es para proyectar en salas con mucha luz.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Leer en voz alta</translation>
    </message>
    <message>
        <source>The clock waits while a question is read aloud.</source>
        <translation>El reloj espera mientras se lee la pregunta en voz alta.</translation>
    </message>
    <message>
        <source>Ask the audience</source>
        <translation>Consultar al público</translation>
    </message>
    <message>
        <source>Ask the web</source>
        <translation>Consultar la web</translation>
    </message>
    <message>
        <source>Quote the evidence</source>
        <translation>Citar la fuente</translation>
    </message>
    <message>
        <source>When a player uses this lifeline, the question and its options are sent to Wikipedia, or to the wiki below. Nothing else leaves this computer.</source>
        <translation>Al usar este comodín, la pregunta y sus opciones se envían a Wikipedia o a la wiki indicada abajo. Nada más sale de esta computadora.</translation>
    </message>
    <message>
        <source>Another wiki’s api.php</source>
        <translation>El api.php de otra wiki</translation>
    </message>
    <message>
        <source>Wikipedia</source>
        <translation>Wikipedia</translation>
    </message>
    <message>
        <source>Your contact, for the wiki’s operators</source>
        <translation>Tu contacto, para quien administra la wiki</translation>
    </message>
    <message>
        <source>Optional; Wikipedia then allows more</source>
        <translation>Opcional; así Wikipedia permite más</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Back up or move your data</source>
        <translation>Copiar o mover tus datos</translation>
    </message>
</context>
<context>
    <name>ShowSheet</name>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
</context>
<context>
    <name>ShowWriter</name>
    <message>
        <source>The final three</source>
        <translation>Las tres últimas</translation>
    </message>
    <message>
        <source>Two to go</source>
        <translation>Quedan dos</translation>
    </message>
    <message>
        <source>For the top prize</source>
        <translation>Por el gran premio</translation>
    </message>
    <message>
        <source>The last question</source>
        <translation>La última pregunta</translation>
    </message>
    <message>
        <source>Playing for</source>
        <translation>Juegas por</translation>
    </message>
    <message>
        <source>The top prize!</source>
        <translation>¡El gran premio!</translation>
    </message>
    <message>
        <source>Every question right</source>
        <translation>Todas correctas</translation>
    </message>
    <message>
        <source>Everybody answers! In the lead, and playing for</source>
        <translation>¡Responden todos! En cabeza, y jugando por</translation>
    </message>
</context>
<context>
    <name>SideFile</name>
    <message>
        <source>%1 is damaged or comes from a newer Hot Seat, and was left as it is. Move it away to start afresh.</source>
        <translation>%1 está dañado o viene de un Hot Seat más reciente, y se dejó como estaba. Muévelo a otro lugar para empezar de cero.</translation>
    </message>
</context>
<context>
    <name>Sounds</name>
    <message>
        <source>The sound is in the format %1, which Hot Seat does not play. Save it as MP3, for instance with Audacity.</source>
        <translation>El sonido está en formato %1, que Hot Seat no reproduce. Guárdalo como MP3, por ejemplo con Audacity.</translation>
    </message>
    <message>
        <source>This is a video, or a recording in a video format, which Hot Seat does not play. Save its sound as MP3, for instance with VLC.</source>
        <translation>Esto es un video, o una grabación en formato de video, que Hot Seat no reproduce. Guarda su sonido como MP3, por ejemplo con VLC.</translation>
    </message>
    <message>
        <source>The sound is over the limit of %1 MiB. Shorten it, or save it as MP3.</source>
        <translation>El sonido supera el límite de %1 MiB. Acórtalo o guárdalo como MP3.</translation>
    </message>
    <message>
        <source>This WAV file is compressed or damaged, or has more than two channels. Save it as MP3 or as plain 16-bit WAV, for instance with Audacity.</source>
        <translation>Este archivo WAV está comprimido o dañado, o tiene más de dos canales. Guárdalo como MP3 o como WAV simple de 16 bits, por ejemplo con Audacity.</translation>
    </message>
    <message>
        <source>The sound is damaged or of an unknown kind. Save it as MP3, WAV or Ogg Vorbis.</source>
        <translation>El sonido está dañado o es de un tipo desconocido. Guárdalo como MP3, WAV u Ogg Vorbis.</translation>
    </message>
</context>
<context>
    <name>SourcePane</name>
    <message>
        <source>&amp;Next unused line</source>
        <translation>Siguiente sin &amp;usar</translation>
    </message>
    <message>
        <source>The file’s lines, and what each was read as</source>
        <translation>Las líneas del archivo y cómo se leyó cada una</translation>
    </message>
    <message>
        <source>This starts a &amp;question</source>
        <translation>Inici&amp;a una pregunta</translation>
    </message>
    <message>
        <source>Reads every line like the selected one as the start of a question</source>
        <translation>Lee cada línea parecida a la seleccionada como el inicio de una pregunta</translation>
    </message>
    <message>
        <source>This &amp;marks the right one</source>
        <translation>&amp;Marca la correcta</translation>
    </message>
    <message>
        <source>Takes every option that is marked like the selected one for the right one</source>
        <translation>Toma como correcta cada opción marcada igual que la seleccionada</translation>
    </message>
    <message>
        <source>&amp;Take back</source>
        <translation>Des&amp;hacer</translation>
    </message>
    <message>
        <source>Forgets the last example</source>
        <translation>Olvida el último ejemplo</translation>
    </message>
</context>
<context>
    <name>SpanChooser</name>
    <message>
        <source>Dates</source>
        <translation>Fechas</translation>
    </message>
    <message>
        <source>This term</source>
        <translation>Este periodo</translation>
    </message>
    <message>
        <source>Past month</source>
        <translation>Último mes</translation>
    </message>
    <message>
        <source>All dates</source>
        <translation>Todas las fechas</translation>
    </message>
    <message>
        <source>Own dates</source>
        <translation>Otras fechas</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Primer día</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Último día</translation>
    </message>
</context>
<context>
    <name>StageView</name>
    <message>
        <source>Stage</source>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Pause (Esc)</source>
        <translation>Pausa (Esc)</translation>
    </message>
</context>
<context>
    <name>StandingsPage</name>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>The questions of this game</source>
        <translation>Las preguntas de esta partida</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Class report</source>
        <translation>Informe de la clase</translation>
    </message>
    <message>
        <source>Hall of Fame</source>
        <translation>Salón de la fama</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>The podium</source>
        <translation>El podio</translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>Premios</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
</context>
<context>
    <name>StartPage</name>
    <message>
        <source>Start a lesson</source>
        <translation>Iniciar una sesión</translation>
    </message>
    <message>
        <source>&amp;Quiz</source>
        <translation>&amp;Cuestionario</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>C&amp;lase</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Empezar</translation>
    </message>
    <message>
        <source>Let &amp;phones join over the Wi-Fi</source>
        <translation>&amp;Permitir teléfonos por wifi</translation>
    </message>
    <message>
        <source>Three steps to your own lesson</source>
        <translation>Tu propia sesión en tres pasos</translation>
    </message>
    <message>
        <source>1. Bring in questions</source>
        <translation>1. Trae preguntas</translation>
    </message>
    <message>
        <source>From Word, Excel, PDF, Kahoot or Moodle</source>
        <translation>De Word, Excel, PDF, Kahoot o Moodle</translation>
    </message>
    <message>
        <source>2. Make a quiz</source>
        <translation>2. Crea un cuestionario</translation>
    </message>
    <message>
        <source>Pick from any banks, in your order</source>
        <translation>De cualquier banco, en tu orden</translation>
    </message>
    <message>
        <source>3. Add your class</source>
        <translation>3. Agrega tu clase</translation>
    </message>
    <message>
        <source>Paste the names, once for the year</source>
        <translation>Pega los nombres, una vez al año</translation>
    </message>
    <message>
        <source>Latest lessons</source>
        <translation>Últimas sesiones</translation>
    </message>
</context>
<context>
    <name>StyledQuestions</name>
    <message>
        <source>question %1 has a picture beside one option. It was taken as the picture of the whole question.</source>
        <translation>la pregunta %1 tiene una imagen junto a una opción. Se tomó como la imagen de toda la pregunta.</translation>
    </message>
    <message>
        <source>question %1 has an equation that cannot be read, such as one from MathType or the old Equation Editor. Convert it to Office Math in Word, or type it again.</source>
        <translation>la pregunta %1 tiene una ecuación que no se puede leer, como las de MathType o del antiguo Editor de ecuaciones. Conviértela a Office Math en Word o escríbela de nuevo.</translation>
    </message>
    <message>
        <source>%1 Its answer is %2.</source>
        <translation>%1 Su respuesta es la %2.</translation>
    </message>
</context>
<context>
    <name>StyledText</name>
    <message>
        <source>[equation]</source>
        <translation>[ecuación]</translation>
    </message>
</context>
<context>
    <name>TableFile</name>
    <message>
        <source>No rows were found. Choose a spreadsheet or a text file, or copy the rows and paste them.</source>
        <translation>No se encontraron filas. Elige una hoja de cálculo o un archivo de texto, o copia las filas y pégalas.</translation>
    </message>
</context>
<context>
    <name>TableReader</name>
    <message>
        <source>as letters</source>
        <translation>como letras</translation>
    </message>
    <message>
        <source>as positions counted from 1</source>
        <translation>como posiciones contadas desde 1</translation>
    </message>
    <message>
        <source>as positions counted from 0</source>
        <translation>como posiciones contadas desde 0</translation>
    </message>
    <message>
        <source>as the text of an option</source>
        <translation>como el texto de una opción</translation>
    </message>
    <message>
        <source>No column says which option is right. Say whether it is always the first, or add a column with the answers.</source>
        <translation>Ninguna columna indica la opción correcta. Indica si siempre es la primera o agrega una columna con las respuestas.</translation>
    </message>
    <message>
        <source>The answers, such as &quot;%1&quot;, can be read %2 or %3. Say which is meant.</source>
        <translation>Las respuestas, por ejemplo “%1”, pueden leerse %2 o %3. Indica cuál es el caso.</translation>
    </message>
    <message>
        <source>question %1 has more cells than the other rows. If a text in it contains the separator, put that text in double quotes.</source>
        <translation>la pregunta %1 tiene más celdas que las demás filas. Si alguno de sus textos contiene el separador, ponlo entre comillas dobles.</translation>
    </message>
    <message>
        <source>The table needs a column of questions and at least two columns of options. Say what each column holds.</source>
        <translation>La tabla necesita una columna de preguntas y al menos dos de opciones. Indica qué contiene cada columna.</translation>
    </message>
    <message>
        <source>the table that starts with &quot;%1&quot; has no columns of questions, options and answers. It was left out.</source>
        <translation>la tabla que empieza por “%1” no tiene columnas de preguntas, opciones y respuestas. Se omitió.</translation>
    </message>
    <message>
        <source>The table has a header and no questions below it. Fill in its rows.</source>
        <translation>La tabla tiene un encabezado, pero ninguna pregunta debajo. Completa sus filas.</translation>
    </message>
    <message>
        <source>It is not clear which column says what is right. Say what each column holds.</source>
        <translation>No está claro qué columna indica lo correcto. Indica qué contiene cada columna.</translation>
    </message>
    <message>
        <source>No column says which option is right, so it is the one that stands out by its colour or its type.</source>
        <translation>Ninguna columna indica la opción correcta, así que se toma la que destaca por su color o su letra.</translation>
    </message>
</context>
<context>
    <name>TableWriter</name>
    <message>
        <source>The workbook could not be made (%1). Check that the disk has room, or export as CSV.</source>
        <translation>No se pudo crear el libro (%1). Comprueba que haya espacio en el disco o exporta como CSV.</translation>
    </message>
</context>
<context>
    <name>TextAnswers</name>
    <message>
        <source>The answers are numbers, and 1 was taken to be the first option. Check one of them.</source>
        <translation>Las respuestas son números, y se tomó el 1 como la primera opción. Comprueba una de ellas.</translation>
    </message>
    <message>
        <source>question %1 marks one option, and its answer names another. The answer was followed.</source>
        <translation>la pregunta %1 marca una opción, y su respuesta nombra otra. Se siguió la respuesta.</translation>
    </message>
    <message>
        <source>question %1&apos;s answer was told from a look that few others have. Check it.</source>
        <translation>la respuesta de la pregunta %1 se dedujo de un formato que pocas más tienen. Compruébala.</translation>
    </message>
    <message>
        <source>Nothing but its place sets that option apart, so the first option of every question was taken as right.</source>
        <translation>Solo su posición distingue a esa opción, así que se tomó como correcta la primera de cada pregunta.</translation>
    </message>
    <message>
        <source>question %1&apos;s answer names none of its options, so the marked one was taken. Check it.</source>
        <translation>la respuesta de la pregunta %1 no es ninguna de sus opciones, así que se tomó la marcada. Revísala.</translation>
    </message>
    <message>
        <source>question %1 has different marks on different options. Check that the right one was taken.</source>
        <translation>la pregunta %1 tiene marcas distintas en varias opciones. Comprueba que se tomó la correcta.</translation>
    </message>
</context>
<context>
    <name>TextChecks</name>
    <message>
        <source>question %1 skips or repeats the label of an option. Check its answer.</source>
        <translation>la pregunta %1 salta o repite la etiqueta de una opción. Revisa su respuesta.</translation>
    </message>
    <message>
        <source>question %1 comes after number %2. Check that none is missing between them.</source>
        <translation>la pregunta %1 sigue a la número %2. Comprueba que no falta ninguna entre ellas.</translation>
    </message>
    <message>
        <source>question %1 has %2 options, where the others have %3. Check that it is complete.</source>
        <translation>la pregunta %1 tiene %2 opciones, y las demás %3. Comprueba que está completa.</translation>
    </message>
    <message>
        <source>question %1 has an option that seems to hold another, or the answer. Check it.</source>
        <translation>la pregunta %1 tiene una opción que parece contener otra, o la respuesta. Revísala.</translation>
    </message>
    <message>
        <source>question %1 may be two questions that ran together. Check it.</source>
        <translation>la pregunta %1 podría ser dos preguntas que se juntaron. Revísala.</translation>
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
        <translation>%1 líneas como «%2» acompañan a las preguntas y no forman parte de ellas. Se omitieron.</translation>
    </message>
</context>
<context>
    <name>TopicPicker</name>
    <message>
        <source>Tick the topics to play</source>
        <translation>Marca los temas para jugar</translation>
    </message>
    <message>
        <source>All topics</source>
        <translation>Todos los temas</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Temas</translation>
    </message>
</context>
<context>
    <name>TrendPane</name>
    <message>
        <source>Chart of the share right in each lesson</source>
        <translation>Gráfico del porcentaje de aciertos por sesión</translation>
    </message>
    <message>
        <source>The share right in each lesson</source>
        <translation>Porcentaje de aciertos por sesión</translation>
    </message>
</context>
<context>
    <name>TriviaJson</name>
    <message>
        <source>The list &quot;%1&quot; on line %2 was cut after %3 entries.</source>
        <translation>La lista “%1” de la línea %2 se cortó después de %3 elementos.</translation>
    </message>
    <message>
        <source>HTML entities such as &amp;quot; were read as the signs that they stand for.</source>
        <translation>Las entidades HTML como &amp;quot; se leyeron como los signos que representan.</translation>
    </message>
</context>
<context>
    <name>TypedAnswerFields</name>
    <message>
        <source>&amp;Accepted answers, one on each line:</source>
        <translation>&amp;Respuestas aceptadas, una por línea:</translation>
    </message>
    <message>
        <source>Accepted answers, one on each line</source>
        <translation>Respuestas aceptadas, una por línea</translation>
    </message>
    <message>
        <source>Capitals and extra spaces never count.</source>
        <translation>Las mayúsculas y los espacios de más nunca cuentan.</translation>
    </message>
    <message>
        <source>Accents do &amp;not count</source>
        <translation>&amp;Los acentos no cuentan</translation>
    </message>
    <message>
        <source>Right &amp;number:</source>
        <translation>Número c&amp;orrecto:</translation>
    </message>
    <message>
        <source>Toler&amp;ance (±):</source>
        <translation>Toleranc&amp;ia (±):</translation>
    </message>
    <message>
        <source>&amp;Unit:</source>
        <translation>&amp;Unidad:</translation>
    </message>
    <message>
        <source>Right number</source>
        <translation>Número correcto</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
</context>
<context>
    <name>Upgrade</name>
    <message>
        <source>The lessons of an earlier Hot Seat in %1 could not be taken over yet. Close other copies of Hot Seat, and check that the folder is not read-only.</source>
        <translation>Aún no se pudieron incorporar las sesiones de un Hot Seat anterior que hay en %1. Cierra las otras instancias de Hot Seat y comprueba que la carpeta no sea de solo lectura.</translation>
    </message>
    <message>
        <source>%1 is damaged, and was left as it is.</source>
        <translation>%1 está dañado y quedó como estaba.</translation>
    </message>
    <message>
        <source>%1 could not be read and was left as it is, so pupils have to join again. You can delete it.</source>
        <translation>No se pudo leer %1 y quedó como estaba, así que la clase tiene que volver a unirse. Puedes eliminarlo.</translation>
    </message>
</context>
<context>
    <name>WebLookup</name>
    <message>
        <source>not a web address</source>
        <translation>no es una dirección web</translation>
    </message>
    <message>
        <source>no connection</source>
        <translation>sin conexión</translation>
    </message>
    <message>
        <source>no secure connection</source>
        <translation>sin conexión segura</translation>
    </message>
    <message>
        <source>no reply in time</source>
        <translation>sin respuesta a tiempo</translation>
    </message>
    <message>
        <source>the wiki is busy</source>
        <translation>la wiki está ocupada</translation>
    </message>
    <message>
        <source>access refused</source>
        <translation>acceso denegado</translation>
    </message>
    <message>
        <source>redirected elsewhere</source>
        <translation>redirección a otro sitio</translation>
    </message>
    <message>
        <source>the wiki reported an error</source>
        <translation>la wiki devolvió un error</translation>
    </message>
    <message>
        <source>unreadable reply</source>
        <translation>respuesta ilegible</translation>
    </message>
    <message>
        <source>nothing found</source>
        <translation>sin resultados</translation>
    </message>
    <message>
        <source>no clear evidence</source>
        <translation>sin indicios claros</translation>
    </message>
</context>
<context>
    <name>WebServer</name>
    <message>
        <source>Another program is using port %1. Close it, or pick another port.</source>
        <translation>Otro programa está usando el puerto %1. Ciérralo o elige otro puerto.</translation>
    </message>
    <message>
        <source>This computer does not allow port %1. Pick another, above 1024.</source>
        <translation>Esta computadora no permite usar el puerto %1. Elige otro, mayor que 1024.</translation>
    </message>
    <message>
        <source>Phones cannot join at %1 (%2). Check that this computer is on the network, and pick one of its addresses.</source>
        <translation>Los teléfonos no pueden unirse en %1 (%2). Comprueba que esta computadora esté en la red y elige una de sus direcciones.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>This question has no such option.</source>
        <translation>Esta pregunta no tiene esa opción.</translation>
    </message>
    <message>
        <source>That option is gone. Choose one of the others.</source>
        <translation>Esa opción está descartada. Elige otra.</translation>
    </message>
    <message>
        <source>There is no walking away in this game.</source>
        <translation>En esta partida no puedes plantarte.</translation>
    </message>
    <message>
        <source>This game does not have that lifeline.</source>
        <translation>Esta partida no tiene ese comodín.</translation>
    </message>
    <message>
        <source>You have already used that lifeline.</source>
        <translation>Ya usaste ese comodín.</translation>
    </message>
    <message>
        <source>There are only two options, so you keep that lifeline for later.</source>
        <translation>Solo hay dos opciones, así que conservas ese comodín para después.</translation>
    </message>
    <message>
        <source>After Double dip you must answer.</source>
        <translation>Después del Doble intento tienes que responder.</translation>
    </message>
    <message>
        <source>This bank has no question to spare.</source>
        <translation>Este banco no tiene preguntas de sobra.</translation>
    </message>
    <message>
        <source>Press Enter to go on.</source>
        <translation>Presiona Enter para continuar.</translation>
    </message>
    <message>
        <source>Choose an answer first: press its letter, or click it.</source>
        <translation>Primero elige una respuesta: presiona su letra o haz clic en ella.</translation>
    </message>
    <message>
        <source>50:50</source>
        <translation>50:50</translation>
    </message>
    <message>
        <source>Ask the audience</source>
        <translation>Consultar al público</translation>
    </message>
    <message>
        <source>Phone a friend</source>
        <translation>Llamar a alguien</translation>
    </message>
    <message>
        <source>Switch the question</source>
        <translation>Cambiar de pregunta</translation>
    </message>
    <message>
        <source>Double dip</source>
        <translation>Doble intento</translation>
    </message>
    <message>
        <source>Audience</source>
        <extracomment>Lifelines, in one word each.</extracomment>
        <translation>Público</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>Llamada</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Guessing</source>
        <translation>Adivina</translation>
    </message>
    <message>
        <source>Fairly sure</source>
        <translation>Cree saberlo</translation>
    </message>
    <message>
        <source>Certain</source>
        <translation>Lo sabe</translation>
    </message>
    <message>
        <source>Bravo!</source>
        <translation>¡Bravo!</translation>
    </message>
    <message>
        <source>Congrats!</source>
        <translation>¡Felicidades!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>¡Bien hecho!</translation>
    </message>
    <message>
        <source>Very nice!</source>
        <translation>¡Muy bien!</translation>
    </message>
    <message>
        <source>Proud of you!</source>
        <translation>¡Qué orgullo!</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s), up to %1</source>
        <translation>
            <numerusform>%n pregunta, hasta %1</numerusform>
            <numerusform>%n preguntas, hasta %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody is knocked out: every right answer is one rung up.</source>
        <translation>Nadie queda fuera: cada acierto sube un peldaño.</translation>
    </message>
    <message>
        <source>A wrong answer ends the game, but you keep what you have won.</source>
        <translation>Un error termina la partida, pero conservas lo ganado.</translation>
    </message>
    <message>
        <source>A wrong answer loses everything.</source>
        <translation>Con un error lo pierdes todo.</translation>
    </message>
    <message>
        <source>A wrong answer drops you to the last safe haven.</source>
        <translation>Un error te baja al último seguro.</translation>
    </message>
    <message>
        <source>You may walk away.</source>
        <translation>Puedes plantarte.</translation>
    </message>
    <message numerus="yes">
        <source>%n lifeline(s).</source>
        <translation>
            <numerusform>%n comodín.</numerusform>
            <numerusform>%n comodines.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody has answered yet. Enter again shows the answer anyway.</source>
        <translation>Nadie ha respondido aún. Enter otra vez muestra la respuesta de todos modos.</translation>
    </message>
    <message>
        <source>This question is decided. Ctrl+Z takes the answer back, and X then replaces it.</source>
        <translation>Esta pregunta ya está resuelta. Ctrl+Z deshace la respuesta y luego X cambia la pregunta.</translation>
    </message>
    <message>
        <source>Question %L1</source>
        <translation>Pregunta %L1</translation>
    </message>
    <message>
        <source>Question %L1 of %L2</source>
        <translation>Pregunta %L1 de %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s)</source>
        <translation>
            <numerusform>%Ln respuesta</numerusform>
            <numerusform>%Ln respuestas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %L1 have answered</source>
        <translation>
            <numerusform>%Ln de %L1 ha respondido</numerusform>
            <numerusform>%Ln de %L1 han respondido</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2 right</source>
        <translation>Aciertos: %L1 de %L2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>The letters of two right options.</extracomment>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>Everyone plays</source>
        <translation>Todos juegan</translation>
    </message>
    <message>
        <source>Fastest finger</source>
        <translation>Ronda relámpago</translation>
    </message>
    <message>
        <source>Hot seat</source>
        <translation>Silla del reto</translation>
    </message>
    <message>
        <source>That lifeline cannot help with this kind of question, so you keep it for later.</source>
        <translation>Ese comodín no sirve con este tipo de pregunta, así que lo conservas para después.</translation>
    </message>
    <message>
        <source>Give every option its place first: press its letter, or click it.</source>
        <translation>Primero dale su lugar a cada opción: presiona su letra o haz clic en ella.</translation>
    </message>
    <message>
        <source>Give every number its partner first: press a letter, or click it.</source>
        <translation>Primero dale su pareja a cada número: presiona una letra o haz clic en ella.</translation>
    </message>
    <message>
        <source>Type your answer first.</source>
        <translation>Primero escribe tu respuesta.</translation>
    </message>
    <message>
        <source>Type a number first, such as 12, 3.5 or 3/4.</source>
        <translation>Primero escribe un número, como 12, 3.5 o 3/4.</translation>
    </message>
    <message>
        <source>Choose every right answer.</source>
        <translation>Elige todas las respuestas correctas.</translation>
    </message>
    <message>
        <source>Choose them in order, from first to last.</source>
        <translation>Elígelas en orden, de la primera a la última.</translation>
    </message>
    <message>
        <source>Choose the partner of each number in turn.</source>
        <translation>Elige la pareja de cada número, uno por uno.</translation>
    </message>
    <message>
        <source>Type the answer.</source>
        <translation>Escribe la respuesta.</translation>
    </message>
    <message>
        <source>Give a number.</source>
        <translation>Da un número.</translation>
    </message>
    <message>
        <source>Give a number, in %1.</source>
        <translation>Da un número, en %1.</translation>
    </message>
    <message>
        <source>A poll: no answer is right or wrong.</source>
        <translation>Una encuesta: no hay respuestas correctas ni incorrectas.</translation>
    </message>
    <message>
        <source>At your own pace</source>
        <translation>A tu ritmo</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>These questions are not in your language.</source>
        <translation>Estas preguntas no están en tu idioma.</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Fiesta</translation>
    </message>
    <message>
        <source>Everybody answers at once</source>
        <translation>Todos responden a la vez</translation>
    </message>
    <message>
        <source>Risk it or walk away</source>
        <translation>Arriesga o plántate</translation>
    </message>
    <message>
        <source>Climb until you slip</source>
        <translation>Sube hasta resbalar</translation>
    </message>
    <message>
        <source>Keep all that you win</source>
        <translation>Lo ganado es tuyo</translation>
    </message>
    <message>
        <source>Nobody is knocked out</source>
        <translation>Nadie queda fuera</translation>
    </message>
    <message>
        <source>Everybody answers at once, and nobody is out.</source>
        <translation>Todos responden a la vez y nadie queda fuera.</translation>
    </message>
</context>
<context>
    <name>Xls</name>
    <message>
        <source>This is an old Office file that cannot be read, such as a .doc or .ppt, or one with a password. Save it as .docx, .xlsx or .pptx, without a password.</source>
        <translation>Este es un archivo antiguo de Office que no se puede leer, como un .doc o .ppt, o uno con contraseña. Guárdalo como .docx, .xlsx o .pptx, sin contraseña.</translation>
    </message>
    <message>
        <source>The pictures of an .xls file are left out. To keep them, save it as .xlsx.</source>
        <translation>Las imágenes de un archivo .xls se omiten. Para conservarlas, guárdalo como .xlsx.</translation>
    </message>
</context>
<context>
    <name>Xlsx</name>
    <message>
        <source>Excel workbook</source>
        <translation>Libro de Excel</translation>
    </message>
    <message>
        <source>A cell shows the error %1 in place of its value. Look for it in the questions.</source>
        <translation>Una celda muestra el error %1 en lugar de su valor. Búscalo en las preguntas.</translation>
    </message>
</context>
<context>
    <name>ZipArchive</name>
    <message>
        <source>The file is damaged or incomplete. Open it in the program that made it, and save it again.</source>
        <translation>El archivo está dañado o incompleto. Ábrelo en el programa que lo creó y vuelve a guardarlo.</translation>
    </message>
</context>
<context>
    <name>hotseat::AccuracyBars</name>
    <message>
        <source>No category</source>
        <translation>Sin categoría</translation>
    </message>
    <message>
        <source>All others</source>
        <translation>Todas las demás</translation>
    </message>
    <message>
        <source>%L1% (%L2 of %L3)</source>
        <translation>%L1&#xa0;% (%L2 de %L3)</translation>
    </message>
</context>
<context>
    <name>hotseat::AnswerEntry</name>
    <message>
        <source>Unless somebody votes, the class answers %1.</source>
        <translation>Si nadie vota, la clase responde %1.</translation>
    </message>
    <message>
        <source>In this list, press a letter to enter the answer of a team or pupil, and Delete to clear it.</source>
        <translation>En esta lista, presiona una letra para anotar la respuesta de un equipo o estudiante, y Supr para borrarla.</translation>
    </message>
    <message>
        <source>In this list, type all the letters of an answer, such as AC, then Enter. Delete clears it.</source>
        <translation>En esta lista, escribe todas las letras de una respuesta, como AC, y luego Enter. Supr la borra.</translation>
    </message>
    <message>
        <source>In this list, type the letters from first to last, such as CAB, then Enter. Delete clears it.</source>
        <translation>En esta lista, escribe las letras de la primera a la última, como CAB, y luego Enter. Supr las borra.</translation>
    </message>
    <message>
        <source>In this list, type the letters for 1, 2 and so on, such as CAB, then Enter. Delete clears it.</source>
        <translation>En esta lista, escribe las letras para 1, 2, etc., como CAB, y luego Enter. Supr las borra.</translation>
    </message>
    <message>
        <source>In this list, type the answer of a team or pupil, then Enter. Delete clears it.</source>
        <translation>En esta lista, escribe la respuesta de un equipo o estudiante y luego Enter. Supr la borra.</translation>
    </message>
    <message>
        <source>The class’s answer</source>
        <translation>Respuesta de la clase</translation>
    </message>
    <message>
        <source>Answer of %1</source>
        <translation>Respuesta de %1</translation>
    </message>
    <message>
        <source>%1 has answered on a phone. Replace that answer with %2? The phone will say so.</source>
        <translation>%1 ya respondió por teléfono. ¿Reemplazar esa respuesta por %2? El teléfono lo indicará.</translation>
    </message>
    <message>
        <source>%1 has answered on phones. Let %2 count for the team instead? The phones will say so.</source>
        <translation>%1 ya respondió por teléfono. ¿Contar %2 para el equipo en su lugar? Los teléfonos lo indicarán.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Reads as %1</source>
        <translation>Se lee como %1</translation>
    </message>
    <message>
        <source>the class</source>
        <translation>la clase</translation>
    </message>
    <message>
        <source>Entered for %1 – %2</source>
        <translation>Anotado para %1 – %2</translation>
    </message>
    <message>
        <source>That option is not on offer.</source>
        <translation>Esa opción no está disponible.</translation>
    </message>
    <message>
        <source>%1 has answered with a card. Replace that answer with %2?</source>
        <translation>%1 respondió con tarjeta. ¿Reemplazar esa respuesta por %2?</translation>
    </message>
</context>
<context>
    <name>hotseat::AttachmentField</name>
    <message>
        <source>Loading…</source>
        <translation>Cargando…</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Algo salió mal</translation>
    </message>
</context>
<context>
    <name>hotseat::Attendance</name>
    <message>
        <source>This computer is on no network. Connect it to your phone&apos;s Wi-Fi or hotspot.</source>
        <translation>Esta computadora no está en ninguna red. Conéctala al wifi o al punto de acceso de tu teléfono.</translation>
    </message>
</context>
<context>
    <name>hotseat::AvatarPicker</name>
    <message>
        <source>An avatar for %1</source>
        <translation>Un avatar para %1</translation>
    </message>
</context>
<context>
    <name>hotseat::BadgeCase</name>
    <message>
        <source>%1, earned: %2</source>
        <extracomment>A badge, and what it takes</extracomment>
        <translation>%1, conseguida: %2</translation>
    </message>
    <message>
        <source>%1, still to earn: %2</source>
        <translation>%1, por conseguir: %2</translation>
    </message>
</context>
<context>
    <name>hotseat::BankActions</name>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>My questions</source>
        <translation>Mis preguntas</translation>
    </message>
    <message>
        <source>New bank</source>
        <translation>Nuevo banco</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copia)</translation>
    </message>
    <message>
        <source>Make a copy</source>
        <translation>Crear una copia</translation>
    </message>
    <message>
        <source>Change title or language</source>
        <translation>Cambiar título o idioma</translation>
    </message>
    <message>
        <source>Remove bank</source>
        <translation>Quitar banco</translation>
    </message>
    <message>
        <source>“%1” was removed. Undo brings it back.</source>
        <translation>Se quitó “%1”. Puedes recuperarlo con Deshacer.</translation>
    </message>
    <message>
        <source>Set these levels</source>
        <translation>Asignar estos niveles</translation>
    </message>
    <message>
        <source>No backup: start an empty library</source>
        <translation>Sin copia de seguridad: empezar una biblioteca vacía</translation>
    </message>
    <message>
        <source>There is no backup yet. One is made every ten minutes while you edit.</source>
        <translation>Aún no hay copias de seguridad. Se crea una cada diez minutos mientras editas.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>%1, just before a restore</source>
        <translation>%1, justo antes de una restauración</translation>
    </message>
    <message>
        <source>All your banks go back to how they were then, for everyone who uses this library.
The present library is kept among the backups.</source>
        <translation>Todos tus bancos vuelven a como estaban entonces, para todas las personas que usan esta biblioteca.
La biblioteca actual se conserva entre las copias de seguridad.</translation>
    </message>
    <message>
        <source>Renumber</source>
        <translation>Renumerar</translation>
    </message>
    <message>
        <source>The numbers already run from 1.</source>
        <translation>Los números ya van desde 1.</translation>
    </message>
</context>
<context>
    <name>hotseat::BankHealth</name>
    <message>
        <source>No. %1: %2</source>
        <translation>N.º %1: %2</translation>
    </message>
</context>
<context>
    <name>hotseat::BankListModel</name>
    <message>
        <source>%1 (built in)</source>
        <translation>%1 (incluido)</translation>
    </message>
    <message>
        <source>Other languages</source>
        <translation>Otros idiomas</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Incluidos</translation>
    </message>
</context>
<context>
    <name>hotseat::ButtonLegend</name>
    <message>
        <source>Buttons</source>
        <translation>Botones</translation>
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
        <translation>Leyendo las tarjetas…</translation>
    </message>
    <message>
        <source>Open photos of the cards</source>
        <translation>Abrir fotos de las tarjetas</translation>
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
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Keep the old one</source>
        <translation>Conservar la anterior</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Conservar ambas</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>Opción %1</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Question in the bank</source>
        <translation>Pregunta del banco</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>Qué cambia</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Qué hacer</translation>
    </message>
</context>
<context>
    <name>hotseat::ChangesDialog</name>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Old, in the bank</source>
        <translation>Anterior, en el banco</translation>
    </message>
    <message>
        <source>New, from the file</source>
        <translation>Nueva, del archivo</translation>
    </message>
    <message>
        <source>Changed in the file: %L1. To be replaced in the bank: %L2.</source>
        <translation>Modificadas en el archivo: %L1. Por reemplazar en el banco: %L2.</translation>
    </message>
</context>
<context>
    <name>hotseat::ClassActions</name>
    <message>
        <source>Rename the class</source>
        <translation>Renombrar la clase</translation>
    </message>
    <message>
        <source>&amp;New name:</source>
        <translation>&amp;Nuevo nombre:</translation>
    </message>
    <message>
        <source>The class is back.</source>
        <translation>La clase está de vuelta.</translation>
    </message>
    <message>
        <source>Archived. Its results stay.</source>
        <translation>Archivada. Sus resultados se conservan.</translation>
    </message>
    <message>
        <source>Next time, everybody picks their name again.</source>
        <translation>La próxima vez, todos volverán a elegir su nombre.</translation>
    </message>
    <message>
        <source>Delete the class</source>
        <translation>Eliminar la clase</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionar</translation>
    </message>
    <message>
        <source>Who else is %1? The two become one pupil, with the results of both, under the name that you choose. This cannot be undone.</source>
        <translation>¿Quién más es %1? Serán una sola persona, con los resultados de ambas y el nombre que elijas. No se puede deshacer.</translation>
    </message>
    <message>
        <source>Merged.</source>
        <translation>Fusión hecha.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Move %1 to which class? Their results go with them, and so does their card, unless somebody there has its number.</source>
        <translation>¿A qué clase mover a %1? Sus resultados se trasladan, y también su tarjeta, salvo que alguien allí tenga ese número.</translation>
    </message>
    <message>
        <source>Moved.</source>
        <translation>Traslado hecho.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>Eliminando…</translation>
    </message>
    <message>
        <source>Deleted from every file.</source>
        <translation>Se eliminó de todos los archivos.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more of this kind.</source>
        <translation>
            <numerusform>%Ln más de este tipo.</numerusform>
            <numerusform>%Ln más de este tipo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not everything was deleted</source>
        <translation>No se eliminó todo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln estudiante</numerusform>
            <numerusform>%Ln estudiantes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %1 and its %Ln pupil(s) for good?

Their lessons, homework, answers and accommodations are removed from all of Hot Seat’s files, and so is what stands under their names in the hall of fame. Pupils who have moved to another class keep their results. All data from before a restore is deleted too. Exports and backups that you saved elsewhere are yours to delete.

This cannot be undone. To keep the results, archive the class instead.</source>
        <translation>
            <numerusform>¿Eliminar %1 y a su %Ln estudiante para siempre?

Sus lecciones, tareas, respuestas y adaptaciones se quitan de todos los archivos de Hot Seat, igual que lo que figura con sus nombres en el salón de la fama. Quienes pasaron a otra clase conservan sus resultados. También se eliminan todos los datos de antes de una restauración. Te toca a ti borrar las exportaciones y copias que guardaste en otro lugar.

Esto no se puede deshacer. Para conservar los resultados, archiva la clase.</numerusform>
            <numerusform>¿Eliminar %1 y a sus %Ln estudiantes para siempre?

Sus lecciones, tareas, respuestas y adaptaciones se quitan de todos los archivos de Hot Seat, igual que lo que figura con sus nombres en el salón de la fama. Quienes pasaron a otra clase conservan sus resultados. También se eliminan todos los datos de antes de una restauración. Te toca a ti borrar las exportaciones y copias que guardaste en otro lugar.

Esto no se puede deshacer. Para conservar los resultados, archiva la clase.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete %1 for good?

Their name, answers, homework and accommodations are removed from all of Hot Seat’s files, and so is what stands under their name in the hall of fame. The other pupils keep their results. All data from before a restore is deleted too. Exports and backups that you saved elsewhere are yours to delete.

This cannot be undone.</source>
        <translation>¿Eliminar a %1 para siempre?

Su nombre, respuestas, tareas y adaptaciones se quitan de todos los archivos de Hot Seat, igual que lo que figura con su nombre en el salón de la fama. Los demás estudiantes conservan sus resultados. También se eliminan todos los datos de antes de una restauración. Te toca a ti borrar las exportaciones y copias que guardaste en otro lugar.

Esto no se puede deshacer.</translation>
    </message>
</context>
<context>
    <name>hotseat::ClassesPage</name>
    <message>
        <source>No classes yet</source>
        <translation>Aún no hay clases</translation>
    </message>
    <message>
        <source>Paste a list of names, or drop a spreadsheet here. Pupils then pick their name on their phone, and their results add up from week to week.</source>
        <translation>Pega una lista de nombres o suelta aquí una hoja de cálculo. Cada estudiante elegirá su nombre en el teléfono, y sus resultados se sumarán semana a semana.</translation>
    </message>
    <message>
        <source>Create a class…</source>
        <translation>Crear una clase…</translation>
    </message>
    <message>
        <source>No pupils yet</source>
        <translation>Aún no hay estudiantes</translation>
    </message>
    <message>
        <source>Paste or import their names. You can also let them join a lesson, and add them from the host’s window.</source>
        <translation>Pega o importa sus nombres. También pueden unirse a una sesión, y los agregas desde la ventana de control.</translation>
    </message>
    <message>
        <source>Add pupils…</source>
        <translation>Agregar estudiantes…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renombrar…</translation>
    </message>
    <message>
        <source>&amp;Forget all phones</source>
        <translation>Olvidar &amp;todos los teléfonos</translation>
    </message>
    <message>
        <source>&amp;Delete the class…</source>
        <translation>Eliminar la &amp;clase…</translation>
    </message>
    <message>
        <source>Restore from the &amp;archive</source>
        <translation>De&amp;sarchivar</translation>
    </message>
    <message>
        <source>&amp;Archive</source>
        <translation>Arc&amp;hivar</translation>
    </message>
    <message>
        <source>Archived</source>
        <translation>Archivada</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln estudiante</numerusform>
            <numerusform>%Ln estudiantes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (archived)</source>
        <translation>%1 (archivada)</translation>
    </message>
</context>
<context>
    <name>hotseat::ClassroomFlow</name>
    <message>
        <source>Classroom</source>
        <translation>Aula</translation>
    </message>
    <message>
        <source>Phones cannot join</source>
        <translation>Los teléfonos no pueden unirse</translation>
    </message>
    <message>
        <source>End the lesson?</source>
        <translation>¿Terminar la sesión?</translation>
    </message>
    <message>
        <source>The phones are disconnected. The reports stay.</source>
        <translation>Los teléfonos se desconectarán. Los informes se conservan.</translation>
    </message>
    <message>
        <source>End the lesson</source>
        <translation>Terminar la sesión</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Is this the same class?</source>
        <translation>¿Es la misma clase?</translation>
    </message>
    <message>
        <source>None of the phones in the room was in this game. The same class finds its seats by name; another class is sent away.</source>
        <translation>Ninguno de los teléfonos de la sala estuvo en esta partida. La misma clase recupera sus lugares por el nombre; otra clase queda desconectada.</translation>
    </message>
    <message>
        <source>The same class</source>
        <translation>La misma clase</translation>
    </message>
    <message>
        <source>Another class</source>
        <translation>Otra clase</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Not all of the list came in</source>
        <translation>No se añadió toda la lista</translation>
    </message>
</context>
<context>
    <name>hotseat::ClipButton</name>
    <message>
        <source>Play the sound again</source>
        <translation>Repetir el sonido</translation>
    </message>
</context>
<context>
    <name>hotseat::ClockDial</name>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>Queda %n segundo</numerusform>
            <numerusform>Quedan %n segundos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>second(s)</source>
        <translation>
            <numerusform>segundo</numerusform>
            <numerusform>segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>Get ready</source>
        <translation>Prepárate</translation>
    </message>
</context>
<context>
    <name>hotseat::ColumnTable</name>
    <message>
        <source>Ignore</source>
        <translation>Ignorar</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Opción</translation>
    </message>
    <message>
        <source>Right option</source>
        <translation>Opción correcta</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Clave de respuestas</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explicación</translation>
    </message>
    <message>
        <source>What column %L1 holds</source>
        <translation>Contenido de la columna %L1</translation>
    </message>
</context>
<context>
    <name>hotseat::ContentField</name>
    <message>
        <source>That is too much text</source>
        <translation>Es demasiado texto</translation>
    </message>
    <message>
        <source>A field holds %L1 characters, so nothing was added.</source>
        <translation>En un campo caben %L1 caracteres, así que no se agregó nada.</translation>
    </message>
</context>
<context>
    <name>hotseat::DataPage</name>
    <message>
        <source>Backing up…</source>
        <translation>Copiando…</translation>
    </message>
    <message>
        <source>Hot Seat backups (*.%1)</source>
        <translation>Copias de Hot Seat (*.%1)</translation>
    </message>
    <message>
        <source>Back up everything</source>
        <translation>Copiar todo</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurar copia de seguridad</translation>
    </message>
    <message>
        <source>Where should your data be?</source>
        <translation>¿Dónde quieres tus datos?</translation>
    </message>
    <message>
        <source>A portable copy, or --data-dir, decides where the data is.</source>
        <translation>Una copia portátil, o --data-dir, decide dónde están los datos.</translation>
    </message>
    <message>
        <source>This computer has other data of yours in %1. It is not in use, and deleting a pupil does not reach it.</source>
        <translation>Esta computadora tiene otros datos tuyos en %1. No están en uso, y eliminar a un estudiante no los afecta.</translation>
    </message>
    <message>
        <source>On another computer, choose Move and then this folder.</source>
        <translation>En otra computadora, elige “Mover” y luego esta carpeta.</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Tus datos</translation>
    </message>
    <message>
        <source>Everything is backed up in %1.</source>
        <translation>Todo quedó copiado en %1.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Go back to %1?

All questions, quizzes, classes, results, players and settings become as they were then, and pupils whom you have deleted since come back. What is here now is kept, so that you can put it back.</source>
        <translation>¿Volver a %1?

Todas las preguntas, cuestionarios, clases, resultados, participantes y ajustes quedarán como entonces, y volverán los estudiantes que hayas eliminado después. Lo que hay ahora se conserva para que puedas recuperarlo.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>%1 holds data of Hot Seat already. Use that from now on?

Nothing is moved or merged: your present data stays in %2.</source>
        <translation>%1 ya contiene datos de Hot Seat. ¿Usarlos de ahora en adelante?

No se mueve ni se combina nada: tus datos actuales se quedan en %2.</translation>
    </message>
    <message>
        <source>Use that data</source>
        <translation>Usar esos datos</translation>
    </message>
    <message>
        <source>Move all your data to %1?

It holds pupils’ names and results, so choose a place that only you can read.</source>
        <translation>¿Mover todos tus datos a %1?

Contienen nombres y resultados de estudiantes: elige un lugar que solo tú puedas leer.</translation>
    </message>
    <message>
        <source>Deleted.</source>
        <translation>Se eliminó.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Delete the data from before the restore of %1 for good?</source>
        <translation>¿Eliminar para siempre los datos de antes de la restauración del %1?</translation>
    </message>
</context>
<context>
    <name>hotseat::DoorView</name>
    <message>
        <source>This computer only, to try it out</source>
        <translation>Solo esta computadora, para probar</translation>
    </message>
    <message>
        <source>%1  (virtual: %2)</source>
        <translation>%1  (virtual: %2)</translation>
    </message>
    <message>
        <source>Stop phones</source>
        <translation>Desconectar teléfonos</translation>
    </message>
    <message>
        <source>Let phones join</source>
        <translation>Permitir teléfonos</translation>
    </message>
</context>
<context>
    <name>hotseat::EditorWindow</name>
    <message>
        <source>Changing the library…</source>
        <translation>Modificando la biblioteca…</translation>
    </message>
    <message>
        <source>&amp;Save to %1</source>
        <translation>&amp;Guardar en %1</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Manage Questions – Hot Seat</source>
        <translation>Editar preguntas – Hot Seat</translation>
    </message>
    <message>
        <source>%1 – Hot Seat</source>
        <translation>%1 – Hot Seat</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Deshacer: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Rehacer: %1</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Algo salió mal</translation>
    </message>
    <message>
        <source>The pages are ready.</source>
        <translation>Las páginas están listas.</translation>
    </message>
    <message>
        <source>The library is in use. Your changes will be saved as soon as it is free.</source>
        <translation>La biblioteca está en uso. Tus cambios se guardarán en cuanto quede libre.</translation>
    </message>
    <message>
        <source>Waiting for another program that is using the library…</source>
        <translation>Esperando a otro programa que está usando la biblioteca…</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Aún sin guardar</translation>
    </message>
    <message>
        <source>Another program is using the library, so your last changes are not saved yet. They will be as soon as it is free, if this window stays open.</source>
        <translation>Otro programa está usando la biblioteca, así que tus últimos cambios aún no están guardados. Se guardarán en cuanto quede libre, si esta ventana sigue abierta.</translation>
    </message>
    <message>
        <source>Close and lose them</source>
        <translation>Cerrar y perderlos</translation>
    </message>
    <message>
        <source>Bring your own questions</source>
        <translation>Trae tus propias preguntas</translation>
    </message>
    <message>
        <source>Drop a file here: Excel, Word, CSV, plain text, Moodle, or a sheet made for Kahoot, Quizizz, Blooket or Gimkit. You see what will come in before anything is added.</source>
        <translation>Suelta aquí un archivo: Excel, Word, CSV, texto sin formato, Moodle o una hoja creada para Kahoot, Quizizz, Blooket o Gimkit. Verás lo que se va a importar antes de agregar nada.</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln question(s) in the table</source>
        <translation>
            <numerusform>%Ln pregunta de la tabla</numerusform>
            <numerusform>Las %Ln preguntas de la tabla</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln selected question(s)</source>
        <translation>
            <numerusform>%Ln pregunta seleccionada</numerusform>
            <numerusform>Las %Ln preguntas seleccionadas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::EntryPlate</name>
    <message>
        <source>Your answer</source>
        <translation>Tu respuesta</translation>
    </message>
</context>
<context>
    <name>hotseat::FileActions</name>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Open a file of questions</source>
        <translation>Abrir un archivo de preguntas</translation>
    </message>
    <message>
        <source>Nothing to paste. Copy questions in Word or a spreadsheet first.</source>
        <translation>No hay nada que pegar. Primero copia preguntas en Word o en una hoja de cálculo.</translation>
    </message>
    <message>
        <source>Added: %L1. Updated: %L2.</source>
        <translation>Agregadas: %L1. Actualizadas: %L2.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Every change is already kept in your library. Do you want this bank as a file too?</source>
        <translation>Todos los cambios ya están guardados en tu biblioteca. ¿Quieres este banco también como archivo?</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>El archivo cambió</translation>
    </message>
    <message>
        <source>%1 was changed by something else after you opened it. Saving would replace those changes.</source>
        <translation>%1 se modificó fuera de aquí después de que lo abrieras. Si guardas, se reemplazarán esos cambios.</translation>
    </message>
    <message>
        <source>Look at its changes…</source>
        <translation>Ver los cambios…</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>Reemplazarlos</translation>
    </message>
    <message>
        <source>This format cannot hold everything</source>
        <translation>Este formato no lo admite todo</translation>
    </message>
    <message>
        <source>%1 cannot hold all of this bank. Your library keeps everything.</source>
        <translation>%1 no admite todo el contenido de este banco. Tu biblioteca lo conserva todo.</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Guardar de todos modos</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
</context>
<context>
    <name>hotseat::FileOpener</name>
    <message>
        <source>Reading the questions…</source>
        <translation>Leyendo las preguntas…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>This file could not be added</source>
        <translation>No se pudo agregar este archivo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) in this file.</source>
        <translation>
            <numerusform>%Ln pregunta en este archivo.</numerusform>
            <numerusform>%Ln preguntas en este archivo.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has changed since you added it. Edit shows what is new.</source>
        <translation>Cambió desde que lo agregaste. Elige Editar para ver las novedades.</translation>
    </message>
    <message>
        <source>It is already one of your banks.</source>
        <translation>Ya es uno de tus bancos.</translation>
    </message>
    <message>
        <source>It is now one of your banks.</source>
        <translation>Ahora es uno de tus bancos.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
</context>
<context>
    <name>hotseat::FormBinding</name>
    <message>
        <source>Edit question</source>
        <translation>Editar pregunta</translation>
    </message>
    <message>
        <source>You typed:
%1</source>
        <translation>Escribiste:
%1</translation>
    </message>
    <message>
        <source>Your change was not saved</source>
        <translation>Tu cambio no se guardó</translation>
    </message>
    <message>
        <source>Save mine</source>
        <translation>Guardar el mío</translation>
    </message>
</context>
<context>
    <name>hotseat::FormatBar</name>
    <message>
        <source>&amp;Bold</source>
        <extracomment>The letter on the button for bold</extracomment>
        <translation>&amp;Negrita</translation>
    </message>
    <message>
        <source>B</source>
        <translation>N</translation>
    </message>
    <message>
        <source>&amp;Italic</source>
        <extracomment>The letter on the button for italic</extracomment>
        <translation>&amp;Cursiva</translation>
    </message>
    <message>
        <source>I</source>
        <translation>K</translation>
    </message>
    <message>
        <source>&amp;Underline</source>
        <extracomment>The letter on the button for underline</extracomment>
        <translation>&amp;Subrayado</translation>
    </message>
    <message>
        <source>U</source>
        <translation>S</translation>
    </message>
    <message>
        <source>&amp;Subscript</source>
        <translation>Su&amp;bíndice</translation>
    </message>
    <message>
        <source>Su&amp;perscript</source>
        <translation>Su&amp;períndice</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>Có&amp;digo</translation>
    </message>
    <message>
        <source>&amp;Formula…</source>
        <translation>&amp;Fórmula…</translation>
    </message>
</context>
<context>
    <name>hotseat::GamePage</name>
    <message>
        <source>That key does nothing here. F1 lists the keys.</source>
        <translation>Esa tecla no hace nada aquí. F1 muestra las teclas.</translation>
    </message>
</context>
<context>
    <name>hotseat::GameRunner</name>
    <message>
        <source>These banks have too many questions in common.</source>
        <translation>Estos bancos tienen demasiadas preguntas en común.</translation>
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
        <translation>Leyendo las preguntas…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>These questions could not be read</source>
        <translation>No se pudieron leer estas preguntas</translation>
    </message>
    <message>
        <source>Not enough questions</source>
        <translation>No hay suficientes preguntas</translation>
    </message>
    <message>
        <source>Choose other questions</source>
        <translation>Elegir otras preguntas</translation>
    </message>
    <message>
        <source>A game on a shorter ladder stays out of the Hall of Fame.</source>
        <translation>Una partida con una escalera más corta no entra en el Salón de la fama.</translation>
    </message>
    <message numerus="yes">
        <source>Play with these %n</source>
        <translation>
            <numerusform>Jugar con %n pregunta</numerusform>
            <numerusform>Jugar con estas %n</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no game to resume</source>
        <translation>No hay ninguna partida que reanudar</translation>
    </message>
    <message>
        <source>This game cannot be resumed</source>
        <translation>Esta partida no se puede reanudar</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Stop offering it</source>
        <translation>No ofrecerla más</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>The question is hidden and the clock stands still.</source>
        <translation>La pregunta está oculta y el reloj, detenido.</translation>
    </message>
    <message>
        <source>If you leave, the menu lets you resume this game.</source>
        <translation>Si sales, podrás reanudar esta partida desde el menú.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Sound on</source>
        <translation>Activar sonido</translation>
    </message>
    <message>
        <source>Sound off</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>Volver al menú</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>The result was not entered</source>
        <translation>No se registró el resultado</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Go on without it</source>
        <translation>Continuar sin registrarlo</translation>
    </message>
    <message numerus="yes">
        <source>These rules leave out %Ln question(s) of other kinds.</source>
        <translation>
            <numerusform>Estas reglas omiten %Ln pregunta de otro tipo.</numerusform>
            <numerusform>Estas reglas omiten %Ln preguntas de otros tipos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Include them</source>
        <translation>Incluirlas</translation>
    </message>
    <message>
        <source>Correct the file…</source>
        <translation>Corregir el archivo…</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Participantes</translation>
    </message>
</context>
<context>
    <name>hotseat::Gamepads</name>
    <message>
        <source>Gamepads will not work until SDL 2 does: %1</source>
        <translation>Los controles no funcionarán hasta que funcione SDL 2: %1</translation>
    </message>
</context>
<context>
    <name>hotseat::GatheringPage</name>
    <message>
        <source>Go on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Play on your phones: everybody scans one QR code. It needs no app and no internet, only the same Wi-Fi as this computer.</source>
        <translation>Jueguen con sus teléfonos: todos escanean un código QR. Sin app ni internet, solo el mismo wifi que esta computadora.</translation>
    </message>
    <message>
        <source>This computer is on no network, so phones cannot join. Connect it to your Wi-Fi or to a phone’s hotspot. Gamepads and the keyboard play without one.</source>
        <translation>Esta computadora no está en ninguna red, así que los teléfonos no pueden unirse. Conéctala a tu wifi o al punto de acceso de un teléfono. Los controles y el teclado funcionan sin red.</translation>
    </message>
    <message>
        <source>Phones cannot join</source>
        <translation>Los teléfonos no pueden unirse</translation>
    </message>
    <message>
        <source>Nobody is in yet</source>
        <translation>Aún no hay nadie</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln participante</numerusform>
            <numerusform>%Ln participantes</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a player to rename or remove them.</source>
        <translation>Elige a alguien para renombrar o quitar.</translation>
    </message>
    <message>
        <source>not connected</source>
        <translation>sin conexión</translation>
    </message>
    <message>
        <source>plays along</source>
        <translation>juega aparte</translation>
    </message>
    <message>
        <source>at the computer</source>
        <translation>en la computadora</translation>
    </message>
    <message>
        <source>Nobody gets through?</source>
        <translation>¿Nadie logra entrar?</translation>
    </message>
    <message>
        <source>Phones must be on the same Wi-Fi as this computer, and not on a guest network or mobile data. If this computer’s firewall asks, let Hot Seat in on port %1. One phone’s hotspot can serve as the Wi-Fi for all.</source>
        <translation>Los teléfonos deben estar en el mismo wifi que esta computadora, no en una red de invitados ni con datos móviles. Si el cortafuegos pregunta, permite Hot Seat en el puerto %1. El punto de acceso de un teléfono puede servir de wifi para todos.</translation>
    </message>
    <message>
        <source>If Windows’ question was dismissed, it goes on blocking: tick Hot Seat under “Allow an app through Windows Firewall”.</source>
        <translation>Si se descartó la pregunta de Windows, seguirá bloqueando: marca Hot Seat en “Permitir una aplicación a través de Firewall de Windows”.</translation>
    </message>
</context>
<context>
    <name>hotseat::GradebookPage</name>
    <message>
        <source>&amp;Workbook (xlsx)…</source>
        <translation>&amp;Libro (xlsx)…</translation>
    </message>
    <message>
        <source>Workbooks (*.xlsx)</source>
        <translation>Libros (*.xlsx)</translation>
    </message>
    <message>
        <source>Marks as &amp;CSV…</source>
        <translation>N&amp;otas en CSV…</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Archivos CSV (*.csv)</translation>
    </message>
    <message>
        <source>Delete every lesson and every class? This cannot be undone. Files that you have exported stay where they are.</source>
        <translation>¿Eliminar todas las sesiones y clases? No se puede deshacer. Los archivos que exportaste se quedan donde están.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>Eli&amp;minar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) could not be read…</source>
        <translation>
            <numerusform>%Ln archivo ilegible…</numerusform>
            <numerusform>%Ln archivos ilegibles…</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading was stopped</source>
        <translation>Se detuvo la lectura</translation>
    </message>
    <message>
        <source>It goes on from where it was, and is quick from then on.</source>
        <translation>Sigue desde donde quedó, y después será rápida.</translation>
    </message>
    <message>
        <source>&amp;Go on reading</source>
        <translation>Se&amp;guir leyendo</translation>
    </message>
    <message>
        <source>No lessons in these dates</source>
        <translation>No hay sesiones en estas fechas</translation>
    </message>
    <message>
        <source>The latest was on %1.</source>
        <translation>La última fue el %1.</translation>
    </message>
    <message>
        <source>Show &amp;all dates</source>
        <translation>&amp;Ver todas las fechas</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>Aún no hay resultados</translation>
    </message>
    <message>
        <source>Play a quiz with a class, or set it as homework. Each pupil&apos;s marks and each topic&apos;s trend then appear here by themselves.</source>
        <translation>Juega un cuestionario con una clase o asígnalo como tarea. Las notas de cada estudiante y la tendencia de cada tema aparecerán aquí solas.</translation>
    </message>
    <message>
        <source>Export the gradebook</source>
        <translation>Exportar las calificaciones</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>Eliminando…</translation>
    </message>
    <message>
        <source>Deleted.</source>
        <translation>Se eliminó.</translation>
    </message>
</context>
<context>
    <name>hotseat::GridPanel</name>
    <message>
        <source>Everyone’s progress</source>
        <translation>Progreso de todos</translation>
    </message>
    <message>
        <source>It shows who got what right, and the answers. The stage is on this screen too, so the class may be able to see it.</source>
        <translation>Muestra quién acertó qué, y las respuestas. El escenario también está en esta pantalla, así que la clase podría verla.</translation>
    </message>
    <message>
        <source>Only I can see this screen</source>
        <translation>Solo yo veo esta pantalla</translation>
    </message>
    <message>
        <source>No question stands out as hard so far.</source>
        <translation>Por ahora ninguna pregunta destaca por difícil.</translation>
    </message>
</context>
<context>
    <name>hotseat::HallOfFameModel</name>
    <message>
        <source>%1, line %2: “%3” is not a prize and a name in UTF-8, such as “1000 Sarah”. It stays in the file, where you can correct it.</source>
        <translation>%1, línea %2: “%3” no es un premio y un nombre en UTF-8, como “1000 Sara”. Se conserva en el archivo, donde puedes corregirlo.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Nuevo: %1</translation>
    </message>
</context>
<context>
    <name>hotseat::HandInDialog</name>
    <message>
        <source>Paste codes, or drop result files here</source>
        <translation>Pega códigos o suelta aquí archivos de resultado</translation>
    </message>
    <message>
        <source>Each is marked again and matched to a pupil. You see them all before any counts.</source>
        <translation>Cada uno se vuelve a calificar y se asigna a un estudiante. Los ves todos antes de que cuenten.</translation>
    </message>
    <message numerus="yes">
        <source>Not taken in yet: %Ln result(s).</source>
        <translation>
            <numerusform>Aún sin recoger: %Ln resultado.</numerusform>
            <numerusform>Aún sin recoger: %Ln resultados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Close without them</source>
        <translation>Cerrar sin recoger</translation>
    </message>
    <message>
        <source>Add result files</source>
        <translation>Agregar archivos de resultado</translation>
    </message>
    <message>
        <source>&amp;Take in</source>
        <translation>Re&amp;coger</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Take in %Ln result(s)</source>
        <translation>
            <numerusform>Rec&amp;oger %Ln resultado</numerusform>
            <numerusform>Rec&amp;oger %Ln resultados</numerusform>
        </translation>
    </message>
    <message>
        <source>In the gradebook: %L1</source>
        <translation>Registrados: %L1</translation>
    </message>
    <message>
        <source>To settle: %L1</source>
        <translation>Por resolver: %L1</translation>
    </message>
    <message>
        <source>Second hand-ins: %L1</source>
        <translation>Segundas entregas: %L1</translation>
    </message>
    <message>
        <source>Not usable: %L1</source>
        <translation>No válidos: %L1</translation>
    </message>
    <message>
        <source>“%1” is not in the gradebook yet. Which class has it?</source>
        <translation>“%1” aún no está en las calificaciones. ¿De qué clase es?</translation>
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
        <translation>%1, como visitante de %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Texto pegado</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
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
        <translation>Solo si esta ventana está en una pantalla que la clase no ve</translation>
    </message>
    <message>
        <source>Un&amp;strike</source>
        <translation>Rest&amp;ituir</translation>
    </message>
    <message>
        <source>&amp;Strike</source>
        <translation>&amp;Anular</translation>
    </message>
</context>
<context>
    <name>hotseat::ImportDialog</name>
    <message>
        <source>Paste questions</source>
        <translation>Pegar preguntas</translation>
    </message>
    <message>
        <source>Use these questions</source>
        <translation>Usar estas preguntas</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>A new bank</source>
        <translation>Un banco nuevo</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Coma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Punto y coma</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulación</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Barra vertical</translation>
    </message>
    <message>
        <source>A letter</source>
        <translation>Una letra</translation>
    </message>
    <message>
        <source>A number, from 1</source>
        <translation>Un número, desde 1</translation>
    </message>
    <message>
        <source>A number, from 0</source>
        <translation>Un número, desde 0</translation>
    </message>
    <message>
        <source>The option’s text</source>
        <translation>El texto de la opción</translation>
    </message>
    <message>
        <source>Always the first option</source>
        <translation>Siempre la primera opción</translation>
    </message>
    <message>
        <source>This file is not in UTF-8. If letters look wrong below, choose another encoding.</source>
        <translation>Este archivo no está en UTF-8. Si abajo las letras se ven mal, elige otra codificación.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) found.</source>
        <translation>
            <numerusform>Se encontró %Ln pregunta.</numerusform>
            <numerusform>Se encontraron %Ln preguntas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s), listed below.</source>
        <translation>
            <numerusform>%Ln problema, indicado abajo.</numerusform>
            <numerusform>%Ln problemas, indicados abajo.</numerusform>
        </translation>
    </message>
    <message>
        <source>New: %L1. Changed: %L2. Already in the bank: %L3.</source>
        <translation>Nuevas: %L1. Modificadas: %L2. Ya en el banco: %L3.</translation>
    </message>
    <message>
        <source>Questions with options</source>
        <translation>Preguntas con opciones</translation>
    </message>
    <message>
        <source>A list, asked as choices</source>
        <translation>Lista, con opciones</translation>
    </message>
    <message>
        <source>A list, with typed answers</source>
        <translation>Lista, con respuestas escritas</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draft(s) with no answer</source>
        <translation>
            <numerusform>%Ln borrador sin respuesta</numerusform>
            <numerusform>%Ln borradores sin respuesta</numerusform>
        </translation>
    </message>
    <message>
        <source>What will come in</source>
        <translation>Lo que se importará</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) that the file no longer has will stay.</source>
        <translation>
            <numerusform>Se conservará %Ln pregunta que el archivo ya no tiene.</numerusform>
            <numerusform>Se conservarán %Ln preguntas que el archivo ya no tiene.</numerusform>
        </translation>
    </message>
    <message>
        <source>Review the changes…</source>
        <translation>Revisar los cambios…</translation>
    </message>
    <message>
        <source>No answer is missing now</source>
        <translation>Ya no falta ninguna respuesta</translation>
    </message>
</context>
<context>
    <name>hotseat::ImportSession</name>
    <message>
        <source>Pasted questions</source>
        <translation>Preguntas pegadas</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Europeo occidental</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Centroeuropeo</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cirílico</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griego</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebreo</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Árabe</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Báltico</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamita</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Tailandés</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonés</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chino simplificado</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chino tradicional</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coreano</translation>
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
        <translation>[Imagen] %1</translation>
    </message>
    <message>
        <source>(draft)</source>
        <translation>(borrador)</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Respuesta correcta</translation>
    </message>
    <message>
        <source>Other options</source>
        <translation>Otras opciones</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>[Sound] %1</source>
        <translation>[Sonido] %1</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
</context>
<context>
    <name>hotseat::InterruptedPage</name>
    <message>
        <source>Discard this game?</source>
        <translation>¿Descartar esta partida?</translation>
    </message>
    <message>
        <source>It cannot go on afterwards. Its answers stay in the reports.</source>
        <translation>Después no se podrá reanudar. Sus respuestas se quedan en los informes.</translation>
    </message>
    <message>
        <source>It cannot go on afterwards.</source>
        <translation>Después no se podrá reanudar.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Take this game over?</source>
        <translation>¿Tomar esta partida?</translation>
    </message>
    <message>
        <source>It is open on the computer %1. Take it over only if Hot Seat crashed there, or that computer is off.</source>
        <translation>Está abierta en el equipo %1. Tómala solo si Hot Seat falló allí o ese equipo está apagado.</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Dejarla</translation>
    </message>
    <message>
        <source>Take it over</source>
        <translation>Tomarla</translation>
    </message>
</context>
<context>
    <name>hotseat::KeyDialog</name>
    <message>
        <source>This question has no option %1.</source>
        <translation>Esta pregunta no tiene opción %1.</translation>
    </message>
    <message>
        <source>Question %1: which option is right?</source>
        <translation>Pregunta %1: ¿cuál es la opción correcta?</translation>
    </message>
    <message>
        <source>The answer to question %1 is %2.</source>
        <translation>La respuesta a la pregunta %1 es %2.</translation>
    </message>
    <message>
        <source>All have an answer. Press Enter.</source>
        <translation>Todas tienen respuesta. Presiona Intro.</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>Hechas: %L1 de %L2</translation>
    </message>
</context>
<context>
    <name>hotseat::LadderModel</name>
    <message>
        <source>Prize</source>
        <translation>Premio</translation>
    </message>
    <message>
        <source>Safe haven</source>
        <translation>Seguro</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
</context>
<context>
    <name>hotseat::LadderView</name>
    <message>
        <source>Prize ladder: rung %L1 of %L2</source>
        <translation>Escalera de premios: peldaño %L1 de %L2</translation>
    </message>
    <message>
        <source>SAFE</source>
        <translation>SEGURO</translation>
    </message>
</context>
<context>
    <name>hotseat::LessonRow</name>
    <message numerus="yes">
        <source>Homework, %Ln handed in</source>
        <translation>
            <numerusform>Tarea, %Ln entrega</numerusform>
            <numerusform>Tarea, %Ln entregas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln estudiante</numerusform>
            <numerusform>%Ln estudiantes</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1% right</source>
        <translation>%L1&#xa0;% de aciertos</translation>
    </message>
    <message>
        <source>Play again: %1</source>
        <translation>Volver a jugar: %1</translation>
    </message>
    <message>
        <source>Report: %1</source>
        <translation>Informe: %1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Ayer</translation>
    </message>
</context>
<context>
    <name>hotseat::LevelChart</name>
    <message numerus="yes">
        <source>No level: %Ln question(s)</source>
        <translation>
            <numerusform>Sin nivel: %Ln pregunta</numerusform>
            <numerusform>Sin nivel: %Ln preguntas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Level %L1: %Ln question(s)</source>
        <translation>
            <numerusform>Nivel %L1: %Ln pregunta</numerusform>
            <numerusform>Nivel %L1: %Ln preguntas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::LibraryEditor</name>
    <message>
        <source>Restoring…</source>
        <translation>Restaurando…</translation>
    </message>
    <message>
        <source>Opening the question library… If another program is using it, it opens as soon as it is free.</source>
        <translation>Abriendo la biblioteca de preguntas… Si otro programa la está usando, se abrirá en cuanto quede libre.</translation>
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
        <translation>Los teléfonos no pueden unirse</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln estudiante</numerusform>
            <numerusform>%Ln estudiantes</numerusform>
        </translation>
    </message>
    <message>
        <source>locked</source>
        <translation>sala cerrada</translation>
    </message>
    <message>
        <source>Names appear here as phones join, or from a class list.</source>
        <translation>Los nombres aparecen aquí al unirse los teléfonos, o desde una lista de clase.</translation>
    </message>
    <message>
        <source>Our quiz program Hot Seat serves a web page to pupils’ phones from my computer, at %1. Please allow incoming TCP connections to port %2 for the program %3, and let devices on the pupils’ Wi-Fi reach my computer. It needs no internet.</source>
        <translation>Nuestro programa de preguntas Hot Seat sirve una página web a los teléfonos de los estudiantes desde mi computadora, en %1. Por favor, permitan las conexiones TCP entrantes al puerto %2 para el programa %3 y que los dispositivos del wifi de estudiantes accedan a mi computadora. No necesita internet.</translation>
    </message>
    <message>
        <source>Nobody gets through?</source>
        <translation>¿Nadie logra entrar?</translation>
    </message>
    <message>
        <source>Phones must be on the same Wi-Fi as this computer. A guest Wi-Fi often keeps devices apart, and a firewall may block us until an administrator opens it. Here is a note for your IT staff.</source>
        <translation>Los teléfonos deben estar en el mismo wifi que esta computadora. Un wifi de invitados suele aislar los dispositivos, y un cortafuegos puede bloquear el acceso hasta que un administrador lo permita. Aquí tienes una nota para el personal de informática.</translation>
    </message>
    <message>
        <source>Keep waiting</source>
        <translation>Seguir esperando</translation>
    </message>
    <message>
        <source>Copy the note</source>
        <translation>Copiar la nota</translation>
    </message>
    <message>
        <source>Play with hand counts</source>
        <translation>Jugar a mano alzada</translation>
    </message>
    <message>
        <source>Questions drawn from a bank</source>
        <translation>Preguntas al azar de un banco</translation>
    </message>
    <message>
        <source>%L1 joined</source>
        <translation>En la sala: %L1</translation>
    </message>
    <message>
        <source>Pupils can answer on their phones, over the school’s Wi-Fi, with no internet and no accounts. Or play without phones, and count hands.</source>
        <translation>La clase puede responder con sus teléfonos por el wifi de la escuela, sin internet ni cuentas. O juega sin teléfonos, a mano alzada.</translation>
    </message>
    <message>
        <source>This computer is on no network, so phones cannot join. Connect it to the school’s Wi-Fi, or play without phones and count hands.</source>
        <translation>Esta computadora no está en ninguna red, así que los teléfonos no pueden unirse. Conéctala al wifi de la escuela, o juega sin teléfonos y cuenta manos.</translation>
    </message>
    <message>
        <source>On Windows, dismissing the firewall’s prompt, or starting without administrator rights, leaves rules that block the program, and a rule that allows it does not override them. Please first delete the program’s blocking rules under Inbound Rules in wf.msc.</source>
        <translation>En Windows, descartar el aviso del cortafuegos o iniciar sin derechos de administrador deja reglas que bloquean el programa, y una regla que lo permita no las anula. Primero hay que eliminar las reglas de bloqueo del programa en “Reglas de entrada”, en wf.msc.</translation>
    </message>
</context>
<context>
    <name>hotseat::MoodBadge</name>
    <message>
        <source>Wrong</source>
        <translation>Incorrecto</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Correcto</translation>
    </message>
</context>
<context>
    <name>hotseat::NamesDialog</name>
    <message>
        <source>Add pupils to %1</source>
        <translation>Agregar estudiantes a %1</translation>
    </message>
    <message>
        <source>Create the class</source>
        <translation>Crear la clase</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Agregar</translation>
    </message>
    <message>
        <source>Give the class a name.</source>
        <translation>Ponle un nombre a la clase.</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>Importar una lista de clase</translation>
    </message>
    <message>
        <source>Class lists (*.xlsx *.xls *.ods *.csv *.tsv *.txt);;All files (*)</source>
        <translation>Listas de clase (*.xlsx *.xls *.ods *.csv *.tsv *.txt);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>This file does not say how its letters are stored. Check the names, and choose another encoding above if they look wrong.</source>
        <translation>Este archivo no indica su codificación. Revisa los nombres y elige otra arriba si se ven mal.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) are in the class already, and stay as they are. Give a namesake an initial.</source>
        <translation>
            <numerusform>%Ln nombre ya está en la clase y no cambia. Si dos se llaman igual, agrega una inicial.</numerusform>
            <numerusform>%Ln nombres ya están en la clase y no cambian. Si dos se llaman igual, agrega una inicial.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln estudiante</numerusform>
            <numerusform>%Ln estudiantes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::NewGamePage</name>
    <message>
        <source>Play a file of questions</source>
        <translation>Jugar con un archivo de preguntas</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) in this bank</source>
        <translation>
            <numerusform>%n problema en este banco</numerusform>
            <numerusform>%n problemas en este banco</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s), ready to play.</source>
        <translation>
            <numerusform>%Ln pregunta lista para jugar.</numerusform>
            <numerusform>%Ln preguntas listas para jugar.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 to %L2 players join on the next page</source>
        <translation>De %L1 a %L2 participantes se unen en la página siguiente</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Phones and gamepads join on the next page.</source>
        <translation>Teléfonos y controles se unen en la página siguiente.</translation>
    </message>
    <message>
        <source>Type your names, or just start.</source>
        <translation>Escriban sus nombres, o empiecen ya.</translation>
    </message>
    <message>
        <source>Gather the players</source>
        <translation>Reunir al grupo</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Empezar la partida</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>This game needs %L1 questions; these topics have %L2. Tick another.</source>
        <translation>Esta partida necesita %L1 preguntas; estos temas tienen %L2. Marca otro.</translation>
    </message>
    <message>
        <source>These questions need sound. Switch it on in Settings.</source>
        <translation>Estas preguntas necesitan sonido. Actívalo en Ajustes.</translation>
    </message>
    <message numerus="yes">
        <source>Also ask %Ln of other kinds</source>
        <translation>
            <numerusform>También %Ln de otros tipos</numerusform>
            <numerusform>También %Ln de otros tipos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::NightFlow</name>
    <message>
        <source>Phones cannot join</source>
        <translation>Los teléfonos no pueden unirse</translation>
    </message>
    <message>
        <source>Choose another address</source>
        <translation>Elegir otra dirección</translation>
    </message>
    <message>
        <source>End the game night?</source>
        <translation>¿Terminar la noche de juegos?</translation>
    </message>
    <message>
        <source>Everybody will have to join again for another game.</source>
        <translation>Todos tendrán que volver a unirse para otra partida.</translation>
    </message>
    <message>
        <source>End the game night</source>
        <translation>Terminar la noche</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>hotseat::OptionButton</name>
    <message>
        <source>selected</source>
        <translation>seleccionada</translation>
    </message>
    <message>
        <source>final answer</source>
        <translation>respuesta final</translation>
    </message>
    <message>
        <source>right answer</source>
        <translation>respuesta correcta</translation>
    </message>
    <message>
        <source>wrong answer</source>
        <translation>respuesta incorrecta</translation>
    </message>
    <message>
        <source>%1: empty</source>
        <translation>%1: vacía</translation>
    </message>
</context>
<context>
    <name>hotseat::OptionRow</name>
    <message>
        <source>Term %L1</source>
        <translation>Término %L1</translation>
    </message>
    <message>
        <source>More for row %L1</source>
        <translation>Más para la fila %L1</translation>
    </message>
    <message>
        <source>%1 is the right answer</source>
        <translation>%1 es la respuesta correcta</translation>
    </message>
    <message>
        <source>%1 is a right answer</source>
        <translation>%1 es una respuesta correcta</translation>
    </message>
    <message>
        <source>Mark as right (Ctrl+%1, or start the option with *)</source>
        <translation>Marcar como correcta (Ctrl+%1, o empieza la opción con *)</translation>
    </message>
    <message>
        <source>Picture for the &amp;partner…</source>
        <translation>Imagen para la &amp;pareja…</translation>
    </message>
    <message>
        <source>&amp;Picture for this option…</source>
        <translation>&amp;Imagen para esta opción…</translation>
    </message>
    <message>
        <source>Its partner</source>
        <translation>Su pareja</translation>
    </message>
    <message>
        <source>Partner %1</source>
        <translation>Pareja %1</translation>
    </message>
    <message>
        <source>Place %1 in the right order</source>
        <translation>Posición %1 en el orden correcto</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>Opción %1</translation>
    </message>
</context>
<context>
    <name>hotseat::OwnPaceSession</name>
    <message>
        <source>Choose the question in the host’s window, which H opens.</source>
        <translation>Elige la pregunta en la ventana de control, que se abre con H.</translation>
    </message>
    <message>
        <source>The last correction was taken back.</source>
        <translation>Se deshizo la última corrección.</translation>
    </message>
    <message>
        <source>Not everyone has finished. Press again to end the quiz all the same.</source>
        <translation>No todos han terminado. Presiona de nuevo para terminar de todos modos.</translation>
    </message>
    <message>
        <source>The questions are answered on the phones.</source>
        <translation>Las preguntas se responden en los teléfonos.</translation>
    </message>
</context>
<context>
    <name>hotseat::PairingDialog</name>
    <message>
        <source>A phone is paired. If yours does not show “Take a photo”, it is somebody else&apos;s: unpair it.</source>
        <translation>Hay un teléfono vinculado. Si el tuyo no muestra “Tomar una foto”, es de otra persona: desvincúlalo.</translation>
    </message>
    <message>
        <source>Your phone has to be on the same Wi-Fi as this computer. It needs no app.</source>
        <translation>Tu teléfono debe estar en el mismo wifi que esta computadora. No necesita ninguna app.</translation>
    </message>
    <message>
        <source>Point your phone&apos;s camera at the code, and open the link. It pairs one phone only.</source>
        <translation>Apunta la cámara de tu teléfono al código y abre el enlace. Solo vincula un teléfono.</translation>
    </message>
</context>
<context>
    <name>hotseat::PartySession</name>
    <message>
        <source>To keep your rung, sit the question out.</source>
        <translation>Para conservar tu peldaño, pasa.</translation>
    </message>
    <message>
        <source>Each phone has a 50:50 of its own.</source>
        <translation>Cada teléfono tiene su propio 50:50.</translation>
    </message>
    <message>
        <source>Everybody answers on their own phone, gamepad or keys.</source>
        <translation>Cada quien responde con su teléfono, control o teclas.</translation>
    </message>
</context>
<context>
    <name>hotseat::PhoneServer</name>
    <message>
        <source>%1 is not a numeric address such as 192.168.1.20.</source>
        <translation>%1 no es una dirección numérica como 192.168.1.20.</translation>
    </message>
</context>
<context>
    <name>hotseat::PickDialog</name>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>&amp;Add these %L1</source>
        <translation>Agregar &amp;estas %L1</translation>
    </message>
    <message>
        <source>&amp;Add to the quiz</source>
        <translation>Agregar al &amp;cuestionario</translation>
    </message>
    <message>
        <source>It now has %L1.</source>
        <translation>Ahora tiene %L1.</translation>
    </message>
</context>
<context>
    <name>hotseat::PictureField</name>
    <message>
        <source>Choose a picture</source>
        <translation>Elegir una imagen</translation>
    </message>
    <message>
        <source>Description of the picture</source>
        <translation>Descripción de la imagen</translation>
    </message>
    <message>
        <source>Describe the picture</source>
        <translation>Describe la imagen</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>Quitar la imagen</translation>
    </message>
    <message>
        <source>Choose another picture</source>
        <translation>Elegir otra imagen</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Imágenes (%1)</translation>
    </message>
</context>
<context>
    <name>hotseat::PictureView</name>
    <message>
        <source>The question’s picture</source>
        <translation>Imagen de la pregunta</translation>
    </message>
    <message>
        <source>This picture is missing: %1</source>
        <translation>Falta esta imagen: %1</translation>
    </message>
</context>
<context>
    <name>hotseat::PlayerList</name>
    <message>
        <source>Name of player %L1</source>
        <translation>Nombre de participante %L1</translation>
    </message>
    <message>
        <source>Remove player %L1</source>
        <translation>Quitar participante %L1</translation>
    </message>
    <message>
        <source>Questions for player %L1</source>
        <translation>Preguntas para participante %L1</translation>
    </message>
    <message>
        <source>Clock for player %L1</source>
        <translation>Reloj para participante %L1</translation>
    </message>
    <message>
        <source>Usual time</source>
        <translation>Tiempo normal</translation>
    </message>
    <message>
        <source>%L1 s extra</source>
        <translation>%L1 s más</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sin reloj</translation>
    </message>
    <message>
        <source>Same questions</source>
        <translation>Mismas preguntas</translation>
    </message>
    <message>
        <source>Avatar of player %L1</source>
        <translation>Avatar de participante %L1</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Participante %L1</translation>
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
        <translation>Aún ninguno</translation>
    </message>
    <message>
        <source>Play a game, and your record appears here.</source>
        <translation>Juega una partida y tu historial aparecerá aquí.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) finished</source>
        <translation>
            <numerusform>%Ln partida terminada</numerusform>
            <numerusform>%Ln partidas terminadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Right answers: %L1 of %L2</source>
        <translation>Aciertos: %L1 de %L2</translation>
    </message>
    <message>
        <source>The record is still there</source>
        <translation>El historial no se eliminó</translation>
    </message>
    <message>
        <source>Forget %1?</source>
        <translation>¿Olvidar a %1?</translation>
    </message>
    <message>
        <source>Their record and the questions that they have met are deleted. The Hall of Fame stays.</source>
        <translation>Se eliminarán su historial y la lista de preguntas que ya vio. El Salón de la fama se conserva.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Olvidar</translation>
    </message>
    <message>
        <source>Badges: %L1 of %L2</source>
        <translation>Insignias: %L1 de %L2</translation>
    </message>
</context>
<context>
    <name>hotseat::PrintCardsDialog</name>
    <message>
        <source>Pages: %L1</source>
        <translation>Páginas: %L1</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar como PDF</translation>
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
        <translation>Preparando las páginas…</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar como PDF</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>%1 - answer key</source>
        <translation>%1 - clave de respuestas</translation>
    </message>
    <message>
        <source>These are the first %L1 pages of each part. All are printed.</source>
        <translation>Estas son las primeras %L1 páginas de cada parte. Se imprimen todas.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln página</numerusform>
            <numerusform>%Ln páginas</numerusform>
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
        <translation>pregunta %L1 (%L2&#xa0;% de aciertos)</translation>
    </message>
    <message>
        <source>Hard so far: %1</source>
        <translation>Difícil hasta ahora: %1</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Aún no</translation>
    </message>
    <message>
        <source>Working on it</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>Correcta: %1</translation>
    </message>
    <message>
        <source>Wrong: %1</source>
        <translation>Incorrecta: %1</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Tiempo agotado</translation>
    </message>
    <message>
        <source>Voted: %1</source>
        <translation>Votó: %1</translation>
    </message>
    <message>
        <source>Struck out</source>
        <translation>Anulada</translation>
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
        <translation>Preguntas que ya hicieron todos: %L1 de %L2</translation>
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
        <translation>Aún no se recuerda ninguno</translation>
    </message>
</context>
<context>
    <name>hotseat::PupilModel</name>
    <message>
        <source>Remembered</source>
        <translation>Recordado</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Tarjeta</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Nickname</source>
        <translation>Apodo</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Teléfono</translation>
    </message>
    <message>
        <source>Accommodations</source>
        <translation>Adaptaciones</translation>
    </message>
    <message>
        <source>Time × 1½</source>
        <translation>Tiempo × 1½</translation>
    </message>
    <message>
        <source>Time × 2</source>
        <translation>Tiempo × 2</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sin reloj</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Leer en voz alta</translation>
    </message>
    <message>
        <source>One option fewer</source>
        <translation>Una opción menos</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>Letra grande</translation>
    </message>
</context>
<context>
    <name>hotseat::QuestionActions</name>
    <message>
        <source>The bank’s order</source>
        <translation>Orden del banco</translation>
    </message>
    <message>
        <source>New question</source>
        <translation>Nueva pregunta</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln question(s)</source>
        <translation>
            <numerusform>Quitar %Ln pregunta</numerusform>
            <numerusform>Quitar %Ln preguntas</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed. Undo brings it back.</source>
        <translation>Se quitó la selección. Puedes recuperarla con Deshacer.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Level of the selected questions:</source>
        <translation>Nivel de las preguntas seleccionadas:</translation>
    </message>
    <message>
        <source>Set level</source>
        <translation>Asignar nivel</translation>
    </message>
    <message>
        <source>Category of the selected questions:</source>
        <translation>Categoría de las preguntas seleccionadas:</translation>
    </message>
    <message>
        <source>Set category</source>
        <translation>Asignar categoría</translation>
    </message>
    <message>
        <source>Number of the question:</source>
        <translation>Número de la pregunta:</translation>
    </message>
    <message>
        <source>This bank has no question %1.</source>
        <translation>Este banco no tiene la pregunta %1.</translation>
    </message>
</context>
<context>
    <name>hotseat::QuestionCard</name>
    <message>
        <source>Answer: %1</source>
        <translation>Respuesta: %1</translation>
    </message>
</context>
<context>
    <name>hotseat::QuestionForm</name>
    <message>
        <source>+ Pair</source>
        <translation>+ Pareja</translation>
    </message>
    <message>
        <source>+ Option</source>
        <translation>+ Opción</translation>
    </message>
    <message>
        <source>The formula in red shows as its source. %1</source>
        <translation>La fórmula en rojo se muestra como su código. %1</translation>
    </message>
</context>
<context>
    <name>hotseat::QuestionList</name>
    <message>
        <source>All levels</source>
        <translation>Todos los niveles</translation>
    </message>
    <message>
        <source>All questions</source>
        <translation>Todas las preguntas</translation>
    </message>
    <message>
        <source>With a problem</source>
        <translation>Con problemas</translation>
    </message>
    <message>
        <source>All categories</source>
        <translation>Todas las categorías</translation>
    </message>
    <message>
        <source>No category</source>
        <translation>Sin categoría</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>%Ln pregunta</numerusform>
            <numerusform>%Ln preguntas</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>No questions yet</source>
        <translation>Aún no hay preguntas</translation>
    </message>
    <message>
        <source>Type one, paste some from Word or another bank, or drop a file here.</source>
        <translation>Escribe una, pega algunas de Word o de otro banco, o suelta aquí un archivo.</translation>
    </message>
    <message>
        <source>Type a question</source>
        <translation>Escribir una pregunta</translation>
    </message>
    <message>
        <source>Nothing fits</source>
        <translation>Nada coincide</translation>
    </message>
    <message>
        <source>No question of this bank passes the search and the filters.</source>
        <translation>Ninguna pregunta de este banco coincide con la búsqueda y los filtros.</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Mostrar todas</translation>
    </message>
</context>
<context>
    <name>hotseat::QuestionMime</name>
    <message>
        <source>Answer: %1</source>
        <translation>Respuesta: %1</translation>
    </message>
    <message>
        <source>Explanation: %1</source>
        <translation>Explicación: %1</translation>
    </message>
</context>
<context>
    <name>hotseat::QuestionTableModel</name>
    <message>
        <source>No.</source>
        <extracomment>&quot;No.&quot; is short for number.</extracomment>
        <translation>N.º</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
</context>
<context>
    <name>hotseat::QuizBuilder</name>
    <message>
        <source>No questions yet</source>
        <translation>Aún no hay preguntas</translation>
    </message>
    <message>
        <source>Pick them by hand from any of your banks, or by a rule such as “five on fractions” or “three that 7B missed last month”.</source>
        <translation>Elígelas a mano de cualquiera de tus bancos, o con una regla como “cinco de fracciones” o “tres que 7.º B falló el mes pasado”.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more like this.</source>
        <translation>
            <numerusform>%Ln más como esta.</numerusform>
            <numerusform>%Ln más como esta.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::QuizDocument</name>
    <message>
        <source>Only in this quiz</source>
        <translation>Solo en este cuestionario</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Banco</translation>
    </message>
</context>
<context>
    <name>hotseat::QuizSession</name>
    <message>
        <source>The class has voted, so its votes decide.</source>
        <translation>La clase ya votó, así que deciden sus votos.</translation>
    </message>
    <message>
        <source>A correction to an earlier question was taken back.</source>
        <translation>Se deshizo una corrección de una pregunta anterior.</translation>
    </message>
</context>
<context>
    <name>hotseat::QuizzesPage</name>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>%Ln pregunta</numerusform>
            <numerusform>%Ln preguntas</numerusform>
        </translation>
    </message>
    <message>
        <source>Make your first quiz</source>
        <translation>Crea tu primer cuestionario</translation>
    </message>
    <message>
        <source>A quiz is the questions that you choose, from any banks, in your order. Play it, set it as homework or print it, as often as you like.</source>
        <translation>Un cuestionario reúne las preguntas que elijas, de cualquier banco y en tu orden. Juégalo, asígnalo como tarea o imprímelo cuantas veces quieras.</translation>
    </message>
    <message>
        <source>New quiz</source>
        <translation>Nuevo cuestionario</translation>
    </message>
    <message>
        <source>Quiz of %1</source>
        <translation>Cuestionario del %1</translation>
    </message>
    <message>
        <source>Working on the quiz…</source>
        <translation>Preparando el cuestionario…</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copia)</translation>
    </message>
    <message>
        <source>Delete the quiz</source>
        <translation>Eliminar el cuestionario</translation>
    </message>
    <message>
        <source>Delete “%1”? Its questions stay in their banks, and its lessons in the gradebook.</source>
        <translation>¿Eliminar “%1”? Sus preguntas siguen en sus bancos, y sus sesiones en las calificaciones.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Something is missing</source>
        <translation>Falta algo</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>The pages are ready.</source>
        <translation>Las páginas están listas.</translation>
    </message>
    <message>
        <source>This format cannot hold everything</source>
        <translation>Este formato no lo admite todo</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Guardar de todos modos</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Algo salió mal</translation>
    </message>
</context>
<context>
    <name>hotseat::RaceView</name>
    <message>
        <source>The race up the ladder</source>
        <translation>La carrera por la escalera</translation>
    </message>
    <message>
        <source>SAFE</source>
        <translation>SEGURO</translation>
    </message>
</context>
<context>
    <name>hotseat::RankingModel</name>
    <message>
        <source>Place</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>Premio</translation>
    </message>
</context>
<context>
    <name>hotseat::ReadinessStrip</name>
    <message>
        <source>Nothing to fix</source>
        <translation>Nada que corregir</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) to fix</source>
        <translation>
            <numerusform>%Ln pregunta por corregir</numerusform>
            <numerusform>%Ln preguntas por corregir</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: needs %n more</source>
        <translation>
            <numerusform>%1: falta %n</numerusform>
            <numerusform>%1: faltan %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: up to %n player(s)</source>
        <translation>
            <numerusform>%1: hasta %n participante</numerusform>
            <numerusform>%1: hasta %n participantes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n player(s), with all kinds</source>
        <translation>
            <numerusform>%1: %n participante, con todos los tipos</numerusform>
            <numerusform>%1: %n participantes, con todos los tipos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::ReportWindow</name>
    <message>
        <source>&amp;Workbook (xlsx)…</source>
        <translation>&amp;Libro (xlsx)…</translation>
    </message>
    <message>
        <source>Workbooks (*.xlsx)</source>
        <translation>Libros (*.xlsx)</translation>
    </message>
    <message>
        <source>&amp;PDF…</source>
        <translation>&amp;PDF…</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Archivos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>P&amp;upils as CSV…</source>
        <translation>Est&amp;udiantes en CSV…</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Archivos CSV (*.csv)</translation>
    </message>
    <message>
        <source>&amp;Questions as CSV…</source>
        <translation>Pre&amp;guntas en CSV…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot; of %2, with its names and answers? This cannot be undone.</source>
        <translation>¿Eliminar “%1” del %2, con sus nombres y respuestas? No se puede deshacer.</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>Se canceló la exportación.</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>Exportar el informe</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Guardando %1…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>Eliminando…</translation>
    </message>
    <message>
        <source>This lesson is not saved yet.</source>
        <translation>Esta sesión aún no se ha guardado.</translation>
    </message>
    <message>
        <source>Reading the lesson…</source>
        <translation>Leyendo la sesión…</translation>
    </message>
    <message>
        <source>No lessons yet</source>
        <translation>Aún no hay sesiones</translation>
    </message>
    <message>
        <source>After a game with a class, its report is here.</source>
        <translation>Tras una partida con una clase, su informe aparece aquí.</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>Ce&amp;rrar</translation>
    </message>
    <message>
        <source>This lesson cannot be shown</source>
        <translation>No se puede mostrar esta sesión</translation>
    </message>
    <message numerus="yes">
        <source>%Ln missed question(s):</source>
        <translation>
            <numerusform>%Ln pregunta fallada:</numerusform>
            <numerusform>%Ln preguntas falladas:</numerusform>
        </translation>
    </message>
    <message>
        <source>No question was missed.</source>
        <translation>No se falló ninguna pregunta.</translation>
    </message>
    <message>
        <source>Kept under Quizzes as &quot;%1&quot;.</source>
        <translation>Guardado en Cuestionarios como “%1”.</translation>
    </message>
</context>
<context>
    <name>hotseat::Room</name>
    <message>
        <source>Join at %1 with the code %2</source>
        <translation>Únete en %1 con el código %2</translation>
    </message>
</context>
<context>
    <name>hotseat::RoomAudience</name>
    <message>
        <source>nobody in the room voted</source>
        <translation>nadie en la sala votó</translation>
    </message>
    <message>
        <source>nobody in the class voted</source>
        <translation>nadie en la clase votó</translation>
    </message>
    <message>
        <source>Everybody else: answer now!</source>
        <translation>Los demás: ¡respondan ya!</translation>
    </message>
    <message>
        <source>The class is voting. Enter shows the result.</source>
        <translation>La clase está votando. Enter muestra el resultado.</translation>
    </message>
</context>
<context>
    <name>hotseat::RosterModel</name>
    <message>
        <source>Online</source>
        <translation>En línea</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Teléfono</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>Respondió</translation>
    </message>
    <message>
        <source>%1, by you</source>
        <translation>%1, por ti</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Visitante</translation>
    </message>
</context>
<context>
    <name>hotseat::RosterPanel</name>
    <message>
        <source>%1, code %2</source>
        <translation>%1, código %2</translation>
    </message>
    <message>
        <source>New name:</source>
        <translation>Nuevo nombre:</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionar</translation>
    </message>
    <message>
        <source>Remove %1? Their answers will count in none of the games since you opened the classroom.</source>
        <translation>¿Quitar a %1? Sus respuestas no contarán en ninguna de las partidas desde que abriste el aula.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Who else is %1? The two become one pupil, under the name that you choose, or the one on the class’s list. Where both have answered, the first answer counts.</source>
        <translation>¿Quién más es %1? Serán una sola persona, con el nombre que elijas o el de la lista de la clase. Donde ambas hayan respondido, cuenta la primera respuesta.</translation>
    </message>
</context>
<context>
    <name>hotseat::RuleDialog</name>
    <message>
        <source>Any bank</source>
        <translation>Cualquier banco</translation>
    </message>
    <message>
        <source>Any category</source>
        <translation>Cualquier categoría</translation>
    </message>
    <message>
        <source>Any level</source>
        <translation>Cualquier nivel</translation>
    </message>
    <message>
        <source>Missed or not</source>
        <translation>Falladas o no</translation>
    </message>
    <message>
        <source>Questions that most of a class got wrong in a lesson.</source>
        <translation>Preguntas que la mayoría de una clase falló en una sesión.</translation>
    </message>
    <message>
        <source>In the last week</source>
        <translation>En la última semana</translation>
    </message>
    <message>
        <source>In the last month</source>
        <translation>En el último mes</translation>
    </message>
    <message>
        <source>In the last three months</source>
        <translation>En los últimos tres meses</translation>
    </message>
    <message>
        <source>In the last year</source>
        <translation>En el último año</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>No question fits this rule.</source>
        <translation>Ninguna pregunta cumple esta regla.</translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln question(s) of the %L1 that you asked for.</source>
        <translation>
            <numerusform>Solo %Ln pregunta de las %L1 que pediste.</numerusform>
            <numerusform>Solo %Ln preguntas de las %L1 que pediste.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln question(s) that fit</source>
        <translation>
            <numerusform>%L1 de %Ln pregunta que cumple la regla</numerusform>
            <numerusform>%L1 de %Ln preguntas que cumplen la regla</numerusform>
        </translation>
    </message>
    <message>
        <source>Loosen the rule to find more.</source>
        <translation>Amplía la regla para encontrar más.</translation>
    </message>
    <message numerus="yes">
        <source>The quiz already has %Ln more that fit.</source>
        <translation>
            <numerusform>El cuestionario ya tiene %Ln más que la cumple.</numerusform>
            <numerusform>El cuestionario ya tiene %Ln más que la cumplen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln question(s)</source>
        <translation>
            <numerusform>Agregar %Ln pregunta</numerusform>
            <numerusform>Agregar %Ln preguntas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::RulesDialog</name>
    <message>
        <source>Out, with the last safe haven</source>
        <translation>Fuera, con el último seguro</translation>
    </message>
    <message>
        <source>Out, with the prize so far</source>
        <translation>Fuera, con lo acumulado</translation>
    </message>
    <message>
        <source>Play goes on</source>
        <translation>La partida sigue</translation>
    </message>
    <message>
        <source>Save and use</source>
        <translation>Guardar y usar</translation>
    </message>
    <message>
        <source>New, from %1</source>
        <translation>Nuevas, a partir de %1</translation>
    </message>
    <message>
        <source>Our rules</source>
        <translation>Nuestras reglas</translation>
    </message>
    <message>
        <source>Your rules get a Hall of Fame of their own.</source>
        <translation>Tus reglas tendrán su propio Salón de la fama.</translation>
    </message>
    <message>
        <source>Kept in %1. Other prizes start a new Hall of Fame.</source>
        <translation>Guardadas en %1. Si cambias los premios, empieza un nuevo Salón de la fama.</translation>
    </message>
    <message>
        <source>These rules were not saved</source>
        <translation>Estas reglas no se guardaron</translation>
    </message>
    <message>
        <source>Delete the rule set “%1”?</source>
        <translation>¿Eliminar las reglas “%1”?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>hotseat::ScoreboardPage</name>
    <message>
        <source>Nobody yet. The seat is waiting for you.</source>
        <translation>Aún no hay nadie. El asiento te espera.</translation>
    </message>
    <message>
        <source>What could not be read</source>
        <translation>Lo que no se pudo leer</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problema</numerusform>
            <numerusform>%n problemas</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove this entry?</source>
        <translation>¿Quitar este resultado?</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, con %2</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Clear this list?</source>
        <translation>¿Vaciar esta lista?</translation>
    </message>
    <message>
        <source>All entries for %1 will be gone for good.</source>
        <translation>Todos los resultados de %1 se eliminarán para siempre.</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>Vaciar la lista</translation>
    </message>
    <message>
        <source>The list was not changed</source>
        <translation>La lista no se modificó</translation>
    </message>
</context>
<context>
    <name>hotseat::SeatGrid</name>
    <message>
        <source>Free seat</source>
        <translation>Lugar libre</translation>
    </message>
</context>
<context>
    <name>hotseat::SeatingDialog</name>
    <message>
        <source>No class: pupils type a name</source>
        <translation>Sin clase: escriben su nombre</translation>
    </message>
</context>
<context>
    <name>hotseat::SetHomeworkDialog</name>
    <message numerus="yes">
        <source>%Ln question(s) on a ladder of their own, with no clock.</source>
        <translation>
            <numerusform>%Ln pregunta en su propia escalera, sin reloj.</numerusform>
            <numerusform>%Ln preguntas en su propia escalera, sin reloj.</numerusform>
        </translation>
    </message>
    <message>
        <source>Packing the homework…</source>
        <translation>Preparando la tarea…</translation>
    </message>
    <message>
        <source>Save homework</source>
        <translation>Guardar la tarea</translation>
    </message>
    <message>
        <source>Homework (*.%1)</source>
        <translation>Tarea (*.%1)</translation>
    </message>
    <message>
        <source>The homework is ready</source>
        <translation>La tarea está lista</translation>
    </message>
    <message>
        <source>Saved as %1 (%2).</source>
        <translation>Guardada como %1 (%2).</translation>
    </message>
    <message>
        <source>1. Send the file to your pupils, by mail, chat or a shared folder. For an iPhone or iPad, put it on a web site and send the link.

2. They open it in a browser, play, and send back the code that it ends in.

3. Paste the codes under Results, in “Take in homework…”.</source>
        <translation>1. Envía el archivo a tus estudiantes por correo, chat o carpeta compartida. Para iPhone o iPad, súbelo a un sitio web y envía el enlace.

2. Lo abren en un navegador, juegan y te envían el código del final.

3. Pega los códigos en Resultados, en “Recoger tareas…”.</translation>
    </message>
    <message>
        <source>1. Upload the zip as it is: in Moodle as a SCORM package, in Canvas under SCORM.

2. Pupils play it in the course, and can stop and go on later.

3. Their scores appear in the course’s own gradebook, as percentages.</source>
        <translation>1. Sube el zip tal cual: en Moodle como paquete SCORM; en Canvas, en SCORM.

2. Tus estudiantes juegan en el curso, y pueden parar y seguir después.

3. Sus puntuaciones aparecen como porcentajes en las calificaciones del curso.</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more like these.</source>
        <translation>
            <numerusform>Y %Ln más de este tipo.</numerusform>
            <numerusform>Y %Ln más de este tipo.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::SettingsPage</name>
    <message>
        <source>The system’s language</source>
        <translation>Idioma del sistema</translation>
    </message>
    <message>
        <source>Full suspense</source>
        <translation>Máximo suspenso</translation>
    </message>
    <message>
        <source>Brisk</source>
        <translation>Ágil</translation>
    </message>
    <message>
        <source>No waiting</source>
        <translation>Sin esperas</translation>
    </message>
    <message>
        <source>Volume: %L1%</source>
        <translation>Volumen: %L1&#xa0;%</translation>
    </message>
    <message>
        <source>This computer has no voice that Hot Seat can read aloud with.</source>
        <translation>Esta computadora no tiene ninguna voz con la que Hot Seat pueda leer en voz alta.</translation>
    </message>
    <message>
        <source>A wiki’s address starts with https:// and ends in api.php.</source>
        <translation>La dirección de una wiki empieza por https:// y termina en api.php.</translation>
    </message>
</context>
<context>
    <name>hotseat::ShareChart</name>
    <message>
        <source>class average</source>
        <translation>promedio de clase</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>menos de %1</translation>
    </message>
    <message>
        <source>Share right</source>
        <translation>Tasa de aciertos</translation>
    </message>
</context>
<context>
    <name>hotseat::ShowSheet</name>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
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
        <translation>Ensayo – Hot Seat</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>Ensayo</translation>
    </message>
    <message>
        <source>Answers would be lost</source>
        <translation>Se perderían respuestas</translation>
    </message>
    <message>
        <source>Keep trying</source>
        <translation>Seguir intentando</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Cerrar de todos modos</translation>
    </message>
</context>
<context>
    <name>hotseat::SofaView</name>
    <message>
        <source>%2: %L1, has answered</source>
        <translation>%2: %L1, ya respondió</translation>
    </message>
    <message>
        <source>%2: %L1</source>
        <translation>%2: %L1</translation>
    </message>
    <message>
        <source>Side scores</source>
        <translation>Marcador aparte</translation>
    </message>
    <message>
        <source>Playing along</source>
        <translation>También juegan</translation>
    </message>
</context>
<context>
    <name>hotseat::SoundField</name>
    <message>
        <source>Choose a sound clip</source>
        <translation>Elegir un sonido</translation>
    </message>
    <message>
        <source>Description of the sound clip</source>
        <translation>Descripción del sonido</translation>
    </message>
    <message>
        <source>Describe the sound clip</source>
        <translation>Describe el sonido</translation>
    </message>
    <message>
        <source>Remove the sound clip</source>
        <translation>Quitar el sonido</translation>
    </message>
    <message>
        <source>Sound clips (%1)</source>
        <translation>Sonidos (%1)</translation>
    </message>
    <message>
        <source>Stop the sound clip</source>
        <translation>Detener el sonido</translation>
    </message>
    <message>
        <source>Play the sound clip</source>
        <translation>Reproducir el sonido</translation>
    </message>
</context>
<context>
    <name>hotseat::SourceLineModel</name>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Opción</translation>
    </message>
    <message>
        <source>✓ Right</source>
        <translation>✓ Correcta</translation>
    </message>
    <message>
        <source>✓ Answer</source>
        <translation>✓ Respuesta</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explicación</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>✗ Not used</source>
        <translation>✗ Sin usar</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Leída como</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>En el archivo</translation>
    </message>
</context>
<context>
    <name>hotseat::SourcePane</name>
    <message numerus="yes">
        <source>%Ln line(s) not used</source>
        <translation>
            <numerusform>%Ln línea sin usar</numerusform>
            <numerusform>%Ln líneas sin usar</numerusform>
        </translation>
    </message>
    <message>
        <source>Every line is used</source>
        <translation>Se usan todas las líneas</translation>
    </message>
    <message>
        <source>Misread? Select one line and say what it is. The rest will follow.</source>
        <translation>¿Se leyó mal? Selecciona una línea e indica qué es. Las demás la seguirán.</translation>
    </message>
    <message>
        <source>Lines like line %1 start a question.</source>
        <translation>Las líneas como la %1 inician una pregunta.</translation>
    </message>
    <message>
        <source>Options like that in line %1 are right.</source>
        <translation>Las opciones como la de la línea %1 son correctas.</translation>
    </message>
</context>
<context>
    <name>hotseat::StageView</name>
    <message>
        <source>used</source>
        <translation>usado</translation>
    </message>
</context>
<context>
    <name>hotseat::StandingsPage</name>
    <message>
        <source>Classroom</source>
        <translation>Aula</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>El resultado</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Who’s playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
</context>
<context>
    <name>hotseat::StartPage</name>
    <message>
        <source>No lessons yet</source>
        <translation>Aún no hay sesiones</translation>
    </message>
    <message>
        <source>Press Start to try one with the built-in questions. Every lesson is kept here, with its report.</source>
        <translation>Presiona Empezar para probar una con las preguntas incluidas. Cada sesión se guarda aquí, con su informe.</translation>
    </message>
    <message>
        <source>Reading your lessons…</source>
        <translation>Leyendo tus sesiones…</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln question(s))</source>
        <translation>
            <numerusform>%1 (%Ln pregunta)</numerusform>
            <numerusform>%1 (%Ln preguntas)</numerusform>
        </translation>
    </message>
    <message>
        <source>Questions drawn from a bank</source>
        <translation>Preguntas al azar de un banco</translation>
    </message>
    <message>
        <source>Whoever joins</source>
        <translation>Quien se una</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>hotseat::TopicPicker</name>
    <message>
        <source>All topics</source>
        <translation>Todos los temas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln topic(s)</source>
        <translation>
            <numerusform>%Ln tema</numerusform>
            <numerusform>%Ln temas</numerusform>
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
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Select at most %L1 questions for this. To take more to another bank, drag them onto it.</source>
        <translation>Selecciona hasta %L1 preguntas para esto. Para llevar más a otro banco, arrástralas hasta él.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln question(s).</source>
        <translation>
            <numerusform>Se copió %Ln pregunta.</numerusform>
            <numerusform>Se copiaron %Ln preguntas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Cut. Paste puts it into any bank of yours.</source>
        <translation>Cortado. Puedes pegarlo en cualquiera de tus bancos.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Open a bank of your own, or make a new one, and paste there.</source>
        <translation>Abre un banco tuyo o crea uno nuevo, y pega allí.</translation>
    </message>
    <message>
        <source>The copied questions could not be read. Copy them again.</source>
        <translation>No se pudieron leer las preguntas copiadas. Cópialas de nuevo.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln question(s) to “%1”.</source>
        <translation>
            <numerusform>Se agregó %Ln pregunta a “%1”.</numerusform>
            <numerusform>Se agregaron %Ln preguntas a “%1”.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no other bank yet. Make one with New bank.</source>
        <translation>Aún no tienes otro banco. Crea uno con Nuevo banco.</translation>
    </message>
    <message>
        <source>Move the selected questions to:</source>
        <translation>Mover las preguntas seleccionadas a:</translation>
    </message>
    <message>
        <source>Move to another bank</source>
        <translation>Mover a otro banco</translation>
    </message>
    <message numerus="yes">
        <source>Moved %Ln question(s) to “%1”.</source>
        <translation>
            <numerusform>Se movió %Ln pregunta a “%1”.</numerusform>
            <numerusform>Se movieron %Ln preguntas a “%1”.</numerusform>
        </translation>
    </message>
    <message>
        <source>The last change is still being saved. Try again in a moment.</source>
        <translation>Aún se está guardando el último cambio. Inténtalo en un momento.</translation>
    </message>
    <message>
        <source>Add the selected questions to:</source>
        <translation>Agregar las preguntas seleccionadas a:</translation>
    </message>
    <message>
        <source>A new quiz</source>
        <translation>Un cuestionario nuevo</translation>
    </message>
</context>
<context>
    <name>hotseat::TrendPane</name>
    <message>
        <source>Nothing to follow yet</source>
        <translation>Aún no hay nada que seguir</translation>
    </message>
    <message>
        <source>This needs answers from phones, cards or homework, or ones that you enter.</source>
        <translation>Hacen falta respuestas de teléfonos, tarjetas o tareas, o las que tú anotes.</translation>
    </message>
</context>
<context>
    <name>hotseat::Trophy</name>
    <message>
        <source>The winner’s cup</source>
        <translation>La copa de la victoria</translation>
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
        <translation>Correcto: de %1 a %2.</translation>
    </message>
    <message>
        <source>Right: exactly %1.</source>
        <translation>Correcto: exactamente %1.</translation>
    </message>
    <message>
        <source>“%1” is not a number, so it is ignored. Write it as 3.14, 22/7 or 3e8, with the unit in its own field.</source>
        <translation>“%1” no es un número, así que se ignora. Escríbelo como 3.14, 22/7 o 3e8, con la unidad en su propio campo.</translation>
    </message>
</context>
<context>
    <name>hotseat::TypedAnswerList</name>
    <message>
        <source>Right</source>
        <translation>Correcta</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Aceptada</translation>
    </message>
    <message>
        <source>Near miss</source>
        <translation>Casi</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Incorrecta</translation>
    </message>
    <message>
        <source>Accept “%1” (F2)</source>
        <translation>Aceptar “%1” (F2)</translation>
    </message>
    <message>
        <source>No near miss to accept</source>
        <translation>Ninguna casi correcta</translation>
    </message>
    <message>
        <source>(The right answer)</source>
        <translation>(La respuesta correcta)</translation>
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
        <translation>Votación en curso</translation>
    </message>
</context>
<context>
    <name>hotseat::WebAudience</name>
    <message>
        <source>This lifeline sends the question and its options to %1, and nothing else. Settings can switch it off.</source>
        <translation>Este comodín envía la pregunta y sus opciones a %1, y nada más. Puedes desactivarlo en Ajustes.</translation>
    </message>
    <message>
        <source>Searching %1…</source>
        <translation>Buscando en %1…</translation>
    </message>
    <message>
        <source>The clock stands still.</source>
        <translation>El reloj está detenido.</translation>
    </message>
    <message>
        <source>The web cannot see a question’s picture or hear its sound.</source>
        <translation>La web no puede ver la imagen de una pregunta ni oír su sonido.</translation>
    </message>
</context>
<context>
    <name>hotseat::Windows</name>
    <message>
        <source>Answers would be lost</source>
        <translation>Se perderían respuestas</translation>
    </message>
    <message>
        <source>Go on without them</source>
        <translation>Seguir sin ellas</translation>
    </message>
</context>
<context>
    <name>hotseat::WriteQueue</name>
    <message>
        <source>Another copy of Hot Seat has restored a backup, so your banks are now as they were then. The library as it was just before, with your work, is kept: see File &gt; Restore a backup.</source>
        <translation>Otra instancia de Hot Seat restauró una copia de seguridad, así que tus bancos están ahora como estaban entonces. La biblioteca de justo antes, con tu trabajo, se conserva: consulta Archivo &gt; Restaurar copia de seguridad.</translation>
    </message>
</context>
</TS>
