<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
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
        <source>short answer</source>
        <translation>respuesta corta</translation>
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
        <source>General knowledge</source>
        <translation>Cultura general</translation>
    </message>
    <message>
        <source>For children</source>
        <translation>Infantil</translation>
    </message>
    <message>
        <source>Canada</source>
        <translation>Canadá</translation>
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
        <source>classic (the default), marathon, sprint, or a rule-set file.</source>
        <translation>classic (predeterminado), marathon, sprint o un archivo de reglas.</translation>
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
    <name>ClassListDialog</name>
    <message>
        <source>Class list and teams</source>
        <translation>Lista de clase y equipos</translation>
    </message>
    <message>
        <source>&amp;Class:</source>
        <translation>&amp;Clase:</translation>
    </message>
    <message>
        <source>&amp;Names:</source>
        <translation>&amp;Nombres:</translation>
    </message>
    <message>
        <source>Paste the names, one on each line. The list is kept for next time.</source>
        <translation>Pega los nombres, uno por línea. La lista se guarda para la próxima vez.</translation>
    </message>
    <message>
        <source>&amp;Teams:</source>
        <translation>&amp;Equipos:</translation>
    </message>
    <message>
        <source>No teams</source>
        <translation>Sin equipos</translation>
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
    <name>ControllerFeed</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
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
    <name>DataFolderFlag</name>
    <message>
        <source>Keep all stored data in this folder.</source>
        <translation>Guarda todos los datos en esta carpeta.</translation>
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
    <name>EditorWindow</name>
    <message>
        <source>Banks</source>
        <translation>Bancos</translation>
    </message>
    <message>
        <source>Bring your own questions</source>
        <translation>Trae tus propias preguntas</translation>
    </message>
    <message>
        <source>Drop a file here: Excel, Word, CSV, plain text, Moodle, or a sheet made for Kahoot, Quizizz, Blooket or Gimkit. You see what will come in before anything is added.</source>
        <translation>Suelta aquí un archivo: Excel, Word, CSV, texto sin formato, Moodle o una hoja creada para Kahoot, Quizizz, Blooket o Gimkit. Verás lo que se va a importar antes de agregar nada.</translation>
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
        <source>A built-in bank cannot be changed.</source>
        <translation>Los bancos incluidos no se pueden modificar.</translation>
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
        <source>Back to the &amp;menu</source>
        <translation>&amp;Volver al menú</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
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
        <source>sport music art film entertain game</source>
        <extracomment>Beginnings of category names; see above.</extracomment>
        <translation>deport músic music arte artístic plástic cine película entretenim espectácul juego</translation>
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
        <source>%1 could not be deleted. Check that the folder is not read-only.</source>
        <translation>No se pudo eliminar %1. Comprueba que la carpeta no sea de solo lectura.</translation>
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
    <name>Habits</name>
    <message>
        <source>Lines like &quot;%1&quot; were taken to give the right option. Check that they do.</source>
        <translation>Se entendió que las líneas como «%1» indican la opción correcta. Comprueba que es así.</translation>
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
        <source>&amp;Strike question</source>
        <translation>&amp;Anular pregunta</translation>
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
        <source>That is not a whole answer to this question.</source>
        <translation>Esa no es una respuesta completa a esta pregunta.</translation>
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
        <source>Key the &amp;drafts…</source>
        <translation>&amp;Resolver borradores…</translation>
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
        <source>Key the drafts</source>
        <translation>Resolver borradores</translation>
    </message>
    <message>
        <source>The draft. Type the letter of its right option.</source>
        <translation>El borrador. Escribe la letra de su opción correcta.</translation>
    </message>
    <message>
        <source>Type the right option’s letter, or click it. Hold Shift to mark several. Space skips, Backspace goes back, and Delete takes a key away.</source>
        <translation>Escribe la letra de la opción correcta o haz clic en ella. Mantén Mayús para marcar varias. Espacio salta, Retroceso vuelve y Supr quita la respuesta.</translation>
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
        <source>classic (the default), marathon, sprint, or a rule-set file.</source>
        <translation>classic (predeterminado), marathon, sprint o un archivo de reglas.</translation>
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
        <source>With --classroom, open the lobby for this game: everyone.</source>
        <translation>Con --classroom, abre la sala de espera de este juego: everyone.</translation>
    </message>
    <message>
        <source>Use this join code, not a random one.</source>
        <translation>Usa este código para unirse, en vez de uno al azar.</translation>
    </message>
    <message>
        <source>--play takes everyone.</source>
        <translation>--play admite everyone.</translation>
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
        <source>Pupils can answer on their phones, over the school’s Wi-Fi, with no internet and no accounts. Or play without phones, and count hands.</source>
        <translation>La clase puede responder con sus teléfonos por el wifi de la escuela, sin internet ni cuentas. O juega sin teléfonos, a mano alzada.</translation>
    </message>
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
    <message>
        <source>Class list and teams…</source>
        <translation>Lista de clase y equipos…</translation>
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
        <source>Start the game</source>
        <translation>Empezar la partida</translation>
    </message>
    <message>
        <source>Several answers, order, match, typed answers, numbers and polls</source>
        <translation>Varias respuestas, ordenar, emparejar, respuestas escritas, números y encuestas</translation>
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
    <name>PlayerBook</name>
    <message>
        <source>%1 is damaged or comes from a newer Hot Seat, and was left as it is. Move it away to start this player’s record afresh.</source>
        <translation>%1 está dañado o viene de un Hot Seat más reciente, y quedó como estaba. Muévelo a otro lugar para empezar de cero este historial.</translation>
    </message>
    <message>
        <source>%1 could not be deleted. Check that the folder is not read-only.</source>
        <translation>No se pudo eliminar %1. Comprueba que la carpeta no sea de solo lectura.</translation>
    </message>
</context>
<context>
    <name>PlayerRow</name>
    <message>
        <source>Type a name</source>
        <translation>Escribe un nombre</translation>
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
        <source>Question &amp;sheet</source>
        <translation>&amp;Hoja de preguntas</translation>
    </message>
    <message>
        <source>Answer &amp;key</source>
        <translation>&amp;Clave de respuestas</translation>
    </message>
    <message>
        <source>&amp;Both, with the key on its own pages</source>
        <translation>&amp;Ambas, con la clave en páginas aparte</translation>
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
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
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
        <source>Struck out</source>
        <translation>Anulada</translation>
    </message>
    <message>
        <source>This question counts for nobody</source>
        <translation>Esta pregunta no cuenta para nadie</translation>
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
        <source>%1. No answers were given.</source>
        <translation>%1. No hubo respuestas.</translation>
    </message>
    <message>
        <source>%1. Questions: %L2. Answers: %L3, of which %4 were right.</source>
        <translation>%1. Preguntas: %L2. Respuestas: %L3; correctas: %4.</translation>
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
        <source>%1. Only polls were answered.</source>
        <translation>%1. Solo se respondieron encuestas.</translation>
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
</context>
<context>
    <name>ReportWindow</name>
    <message>
        <source>Lesson reports</source>
        <translation>Informes de sesiones</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Sesiones</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Sesiones</translation>
    </message>
    <message>
        <source>&amp;Delete this lesson…</source>
        <translation>E&amp;liminar esta sesión…</translation>
    </message>
    <message>
        <source>Delete &amp;all pupils&apos; data…</source>
        <translation>Eliminar &amp;todos los datos de estudiantes…</translation>
    </message>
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
</context>
<context>
    <name>ResultsCommand</name>
    <message>
        <source>Print each pupil&apos;s result in every lesson, as JSON.</source>
        <translation>Muestra el resultado de cada estudiante en cada sesión, en JSON.</translation>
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
        <source>There is no rule set “%1”. Use classic, marathon, sprint or the path of a rule-set file.</source>
        <translation>No existen las reglas “%1”. Usa classic, marathon, sprint o la ruta de un archivo de reglas.</translation>
    </message>
    <message>
        <source>%1 could not be deleted. Check that the folder is not read-only.</source>
        <translation>No se pudo eliminar %1. Comprueba que la carpeta no sea de solo lectura.</translation>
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
        <source>Whom do you call? Choose with the arrow keys, or click.</source>
        <translation>¿A quién llamas? Elige con las flechas o haz clic.</translation>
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
</context>
<context>
    <name>ShowSheet</name>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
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
    <name>TriviaJson</name>
    <message>
        <source>entry %1 of the list is not a question. It was left out.</source>
        <translation>el elemento %1 de la lista no es una pregunta. Se omitió.</translation>
    </message>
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
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Team %L1</source>
        <translation>Equipo %L1</translation>
    </message>
    <message>
        <source>Join at %1 with the code %2</source>
        <translation>Únete en %1 con el código %2</translation>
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
    <name>hotseat::ClassAudience</name>
    <message>
        <source>nobody in the class voted</source>
        <translation>nadie en la clase votó</translation>
    </message>
    <message>
        <source>The class is voting. Enter shows the result.</source>
        <translation>La clase está votando. Enter muestra el resultado.</translation>
    </message>
</context>
<context>
    <name>hotseat::ClassListDialog</name>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>%Ln estudiante</numerusform>
            <numerusform>%Ln estudiantes</numerusform>
        </translation>
    </message>
    <message>
        <source>The class</source>
        <translation>La clase</translation>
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
        <source>Hot Seat bank, with pictures</source>
        <translation>Banco de Hot Seat, con imágenes</translation>
    </message>
    <message>
        <source>Export this bank</source>
        <translation>Exportar este banco</translation>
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
</context>
<context>
    <name>hotseat::HostWindow</name>
    <message>
        <source>Only when this window has a screen that the class cannot see</source>
        <translation>Solo si esta ventana está en una pantalla que la clase no ve</translation>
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
    <message>
        <source>Every draft is keyed</source>
        <translation>Todos los borradores tienen respuesta</translation>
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
        <source>Question %1 is keyed %2.</source>
        <translation>Respuesta de la pregunta %1: %2.</translation>
    </message>
    <message>
        <source>Question %1: which option is right?</source>
        <translation>Pregunta %1: ¿cuál es la opción correcta?</translation>
    </message>
    <message>
        <source>All are keyed. Press Enter.</source>
        <translation>Todos tienen respuesta. Presiona Enter.</translation>
    </message>
    <message>
        <source>%L1 of %L2 keyed</source>
        <translation>%L1 de %L2 con respuesta</translation>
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
        <source>This computer only, to try it out</source>
        <translation>Solo esta computadora, para probar</translation>
    </message>
    <message>
        <source>Phones cannot join</source>
        <translation>Los teléfonos no pueden unirse</translation>
    </message>
    <message>
        <source>Stop phones</source>
        <translation>Desconectar teléfonos</translation>
    </message>
    <message>
        <source>Let phones join</source>
        <translation>Permitir teléfonos</translation>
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
        <source>Not all of the list came in</source>
        <translation>No se añadió toda la lista</translation>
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
        <source>Type a name first.</source>
        <translation>Primero escribe un nombre.</translation>
    </message>
    <message numerus="yes">
        <source>Include %Ln question(s) of other kinds</source>
        <translation>
            <numerusform>Incluir %Ln pregunta de otro tipo</numerusform>
            <numerusform>Incluir %Ln preguntas de otros tipos</numerusform>
        </translation>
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
    <name>hotseat::PhoneServer</name>
    <message>
        <source>%1 is not a numeric address such as 192.168.1.20.</source>
        <translation>%1 no es una dirección numérica como 192.168.1.20.</translation>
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
</context>
<context>
    <name>hotseat::PrintDialog</name>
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
</context>
<context>
    <name>hotseat::ProblemListModel</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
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
        <source>Share right for each question. Below %1, the class missed it.</source>
        <translation>Tasa de aciertos por pregunta. Por debajo del %1, cuenta como fallada.</translation>
    </message>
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
        <source>Delete every lesson and every class list? This cannot be undone. Files that you have exported stay where they are.</source>
        <translation>¿Eliminar todas las sesiones y listas de clase? No se puede deshacer. Los archivos que exportaste se quedan donde están.</translation>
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
        <source>No lessons yet. After a game with a class, its report is here.</source>
        <translation>Aún no hay sesiones. Después de una partida con una clase, su informe aparecerá aquí.</translation>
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
        <source>Deleted.</source>
        <translation>Se eliminó.</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>Eliminando…</translation>
    </message>
    <message>
        <source>Play the &amp;missed questions (%L1)</source>
        <translation>Jugar las preguntas &amp;falladas (%L1)</translation>
    </message>
    <message>
        <source>This lesson is not saved yet.</source>
        <translation>Esta sesión aún no se ha guardado.</translation>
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
        <source>&lt;p&gt;Who else is &lt;b&gt;%1&lt;/b&gt;? The two become one pupil, under the name that you choose. Where both have answered, the first answer counts.&lt;/p&gt;</source>
        <translation>&lt;p&gt;¿Quién más es &lt;b&gt;%1&lt;/b&gt;? Pasarán a ser una sola persona, con el nombre que elijas. Donde haya dos respuestas, cuenta la primera.&lt;/p&gt;</translation>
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
        <source>“%1” is no number, and does not count. Write it as 3.14, 22/7 or 3e8, with the unit in its own field.</source>
        <translation>“%1” no es un número y no cuenta. Escríbelo como 3.14, 22/7 o 3e8, con la unidad en su propio campo.</translation>
    </message>
    <message>
        <source>Right: from %1 to %2.</source>
        <translation>Correcto: de %1 a %2.</translation>
    </message>
    <message>
        <source>Right: exactly %1.</source>
        <translation>Correcto: exactamente %1.</translation>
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
</context>
<context>
    <name>hotseat::WriteQueue</name>
    <message>
        <source>Another copy of Hot Seat has restored a backup, so your banks are now as they were then. The library as it was just before, with your work, is kept: see File &gt; Restore a backup.</source>
        <translation>Otra instancia de Hot Seat restauró una copia de seguridad, así que tus bancos están ahora como estaban entonces. La biblioteca de justo antes, con tu trabajo, se conserva: consulta Archivo &gt; Restaurar copia de seguridad.</translation>
    </message>
</context>
</TS>
