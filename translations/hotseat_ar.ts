<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar">
<context>
    <name>AnswerLines</name>
    <message>
        <source>Lines like &quot;%1&quot; were taken to give the right option. Check that they do.</source>
        <translation>اعتُبرت الأسطر مثل «%1» دالّة على الخيار الصحيح. تحقق من ذلك.</translation>
    </message>
</context>
<context>
    <name>Ask</name>
    <message>
        <source>The question.</source>
        <translation>السؤال.</translation>
    </message>
    <message>
        <source>Its four options.</source>
        <translation>خياراته الأربعة.</translation>
    </message>
    <message>
        <source>The api.php of a MediaWiki to ask instead of Wikipedia.</source>
        <translation>عنوان api.php لموقع MediaWiki يُسأل بدلًا من ويكيبيديا.</translation>
    </message>
    <message>
        <source>The language of the question (en by default).</source>
        <translation>لغة السؤال (الافتراضي en).</translation>
    </message>
    <message>
        <source>A web or e-mail address at which the wiki&apos;s operators can reach you.</source>
        <translation>عنوان ويب أو بريد إلكتروني يتواصل به معك مشغّلو الويكي.</translation>
    </message>
    <message>
        <source>--lookup-url takes an address that begins with http:// or https://.</source>
        <translation>يقبل ‎--lookup-url عنوانًا يبدأ بـ http://‎ أو https://‎.</translation>
    </message>
    <message>
        <source>Ask the web a question, as the audience lifeline does.</source>
        <translation>طرح سؤال على الويب، كما تفعل وسيلة «اسأل الجمهور».</translation>
    </message>
</context>
<context>
    <name>Avatar</name>
    <message>
        <source>Fox</source>
        <translation>ثعلب</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>قطة</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>باندا</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>ضفدع</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>بومة</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>بطريق</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>أرنب</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>أسد</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>أخطبوط</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>روبوت</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>شبح</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>وحش</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>فيروزي</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>أصفر</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>أحمر</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>بنفسجي</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>سماوي</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>برتقالي</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>أخضر</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>أزرق</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>ليموني</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>وردي</translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation>أرجواني</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>فضي</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A figure and the colour behind it</extracomment>
        <translation>%1، %2</translation>
    </message>
</context>
<context>
    <name>AvatarPicker</name>
    <message>
        <source>Choose an avatar</source>
        <translation>اختيار شخصية</translation>
    </message>
    <message>
        <source>Figure: left and right arrows</source>
        <translation>الشكل: السهمان الأيمن والأيسر</translation>
    </message>
    <message>
        <source>Colour: up and down arrows</source>
        <translation>اللون: السهمان العلوي والسفلي</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>That’s me</source>
        <translation>هذه شخصيتي</translation>
    </message>
</context>
<context>
    <name>BackupCommands</name>
    <message>
        <source>The backup, such as june.hotseat-backup.</source>
        <translation>النسخة الاحتياطية، مثل june.hotseat-backup.</translation>
    </message>
    <message>
        <source>Saved in %1. Deleting a pupil does not reach this file: it is yours to delete.</source>
        <translation>تم الحفظ في %1. حذف تلميذ لا يشمل هذا الملف: عليك حذفه بنفسك.</translation>
    </message>
    <message>
        <source>Restored.</source>
        <translation>تمت الاستعادة.</translation>
    </message>
    <message>
        <source>Restored. What was there is kept in %1.</source>
        <translation>تمت الاستعادة. البيانات السابقة محفوظة في %1.</translation>
    </message>
    <message>
        <source>Write all stored data into one file.</source>
        <translation>كتابة كل البيانات المخزنة في ملف واحد.</translation>
    </message>
    <message>
        <source>Put a backup in place of all stored data, which is kept.</source>
        <translation>وضع نسخة احتياطية مكان كل البيانات المخزنة، مع الاحتفاظ بالسابقة.</translation>
    </message>
</context>
<context>
    <name>BackupManifest</name>
    <message>
        <source>%1 was made by a newer Hot Seat. Update this one, and try again.</source>
        <translation>أُنشئ %1 بإصدار أحدث من Hot Seat. حدّث هذا الإصدار وأعد المحاولة.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a backup of Hot Seat. Nothing was changed. Try another backup.</source>
        <translation>الملف %1 تالف أو ليس نسخة احتياطية من Hot Seat. لم يتغير شيء. جرّب نسخة أخرى.</translation>
    </message>
</context>
<context>
    <name>BackupReader</name>
    <message>
        <source>The backup needs %1, and the disk of the data folder has less. Make room, and try again.</source>
        <translation>تحتاج النسخة الاحتياطية إلى %1، والمتاح على قرص مجلد البيانات أقل. وفّر مساحة وأعد المحاولة.</translation>
    </message>
    <message>
        <source>The questions in %1 are damaged, or come from a newer Hot Seat. Nothing was changed. Try another backup.</source>
        <translation>الأسئلة في %1 تالفة أو من إصدار أحدث من Hot Seat. لم يتغير شيء. جرّب نسخة أخرى.</translation>
    </message>
</context>
<context>
    <name>BackupWriter</name>
    <message>
        <source>There is nothing to back up in %1.</source>
        <translation>لا يوجد في %1 ما يُنسخ احتياطيًا.</translation>
    </message>
    <message>
        <source>A backup in the data folder would be lost with it. Choose another place.</source>
        <translation>النسخة الاحتياطية داخل مجلد البيانات تضيع بضياعه. اختر مكانًا آخر.</translation>
    </message>
    <message>
        <source>%1 is not a backup that can be read, and was left as it is. Choose another name.</source>
        <translation>الملف %1 ليس نسخة احتياطية قابلة للقراءة، وقد تُرك كما هو. اختر اسمًا آخر.</translation>
    </message>
    <message>
        <source>%1 has a name that not every system allows. Rename it, and try again.</source>
        <translation>اسم %1 لا تقبله كل الأنظمة. غيّره وأعد المحاولة.</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>No backup could be made in %1. Check that the disk has room.</source>
        <translation>تعذّر إنشاء نسخة احتياطية في %1. تأكد من وجود مساحة على القرص.</translation>
    </message>
    <message>
        <source>%1 could not be restored, and the library was left as it is. Try another backup, and check that the disk has room.</source>
        <translation>تعذّرت استعادة %1، وبقيت المكتبة كما هي. جرّب نسخة احتياطية أخرى، وتأكد من وجود مساحة على القرص.</translation>
    </message>
    <message>
        <source>%1 could not be moved. Close other copies of Hot Seat, and check that the folder is not read-only.</source>
        <translation>تعذّر نقل %1. أغلق نسخ Hot Seat الأخرى، وتأكد من أن المجلد ليس للقراءة فقط.</translation>
    </message>
    <message>
        <source>%1 could not be replaced. Close other copies of Hot Seat, and try again.</source>
        <translation>تعذّر استبدال %1. أغلق نسخ Hot Seat الأخرى، وحاول مجددًا.</translation>
    </message>
</context>
<context>
    <name>Badge</name>
    <message>
        <source>Debut</source>
        <translation>أول ظهور</translation>
    </message>
    <message>
        <source>Finish a game</source>
        <translation>إكمال لعبة</translation>
    </message>
    <message>
        <source>Safe ground</source>
        <translation>برّ الأمان</translation>
    </message>
    <message>
        <source>Reach a safe haven</source>
        <translation>بلوغ محطة أمان</translation>
    </message>
    <message>
        <source>Party animal</source>
        <translation>روح الحفلة</translation>
    </message>
    <message>
        <source>Play a party to the end</source>
        <translation>لعب حفلة حتى النهاية</translation>
    </message>
    <message>
        <source>Daily dose</source>
        <translation>جرعة يومية</translation>
    </message>
    <message>
        <source>Finish a daily ladder</source>
        <translation>إكمال سلّم اليوم</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>انتصار</translation>
    </message>
    <message>
        <source>Beat all the other players</source>
        <translation>التفوق على الجميع</translation>
    </message>
    <message>
        <source>Reflexes</source>
        <translation>سرعة بديهة</translation>
    </message>
    <message>
        <source>Be right within 2 seconds</source>
        <translation>إجابة صحيحة خلال ثانيتين</translation>
    </message>
    <message>
        <source>Last gasp</source>
        <translation>آخر لحظة</translation>
    </message>
    <message>
        <source>Be right in the last 3 seconds</source>
        <translation>إجابة صحيحة في آخر 3 ثوانٍ</translation>
    </message>
    <message>
        <source>One of a kind</source>
        <translation>عملة نادرة</translation>
    </message>
    <message>
        <source>Be the only one right, out of 3 or more</source>
        <translation>الانفراد بالصواب بين 3 أو أكثر</translation>
    </message>
    <message>
        <source>Bounce back</source>
        <translation>نهوض جديد</translation>
    </message>
    <message>
        <source>Climb 5 rungs after a fall</source>
        <translation>صعود 5 درجات بعد سقوط</translation>
    </message>
    <message>
        <source>Wise exit</source>
        <translation>انسحاب حكيم</translation>
    </message>
    <message>
        <source>Walk away or sit out on rung 8 or higher</source>
        <translation>انسحاب أو تخطٍّ عند الدرجة 8 فما فوق</translation>
    </message>
    <message>
        <source>Ten in a row</source>
        <translation>عشرة على عشرة</translation>
    </message>
    <message>
        <source>Give 10 right answers in a row</source>
        <translation>‏10 إجابات صحيحة متتالية</translation>
    </message>
    <message>
        <source>All my own work</source>
        <translation>بجهدي وحدي</translation>
    </message>
    <message>
        <source>Reach rung 10 and leave your lifelines unused</source>
        <translation>بلوغ الدرجة 10 دون استخدام وسائل المساعدة</translation>
    </message>
    <message>
        <source>All-rounder</source>
        <translation>موسوعة</translation>
    </message>
    <message>
        <source>Be right in 10 different categories</source>
        <translation>إجابات صحيحة في 10 فئات مختلفة</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>من أهل الدار</translation>
    </message>
    <message>
        <source>Finish 10 games</source>
        <translation>إكمال 10 ألعاب</translation>
    </message>
    <message>
        <source>Century</source>
        <translation>نادي المئة</translation>
    </message>
    <message>
        <source>Give 100 right answers in all</source>
        <translation>‏100 إجابة صحيحة إجمالًا</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>القمة</translation>
    </message>
    <message>
        <source>Win the top prize, on 7 rungs or more</source>
        <translation>الفوز بالجائزة الكبرى في 7 درجات أو أكثر</translation>
    </message>
</context>
<context>
    <name>BankBuilder</name>
    <message>
        <source>sheet %1, row %2</source>
        <translation>الورقة %1، الصف %2</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>السطر %1</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>الصف %1</translation>
    </message>
    <message>
        <source>paragraph %1</source>
        <translation>الفقرة %1</translation>
    </message>
    <message>
        <source>essay</source>
        <translation>مقالي</translation>
    </message>
    <message>
        <source>description</source>
        <translation>وصف</translation>
    </message>
    <message>
        <source>The file is too large when unpacked (%1 MiB in all, %2 MiB for one text).</source>
        <translation>الملف كبير جدًا بعد فك ضغطه (الحد %1 MiB إجمالًا، و%2 MiB للنص الواحد).</translation>
    </message>
    <message>
        <source>The file is nested more than %1 levels deep.</source>
        <translation>مستويات التداخل في الملف تزيد على %1.</translation>
    </message>
    <message>
        <source>The file has more than %1 lines.</source>
        <translation>عدد أسطر الملف يزيد على %1.</translation>
    </message>
    <message>
        <source>The file has more than %1 cells or values, or more than %2 columns.</source>
        <translation>عدد خلايا الملف أو قيمه يزيد على %1، أو عدد أعمدته يزيد على %2.</translation>
    </message>
    <message>
        <source>The file has more than %1 questions or problems.</source>
        <translation>عدد الأسئلة أو المشكلات في الملف يزيد على %1.</translation>
    </message>
    <message>
        <source>%1 That is over the limit; if it is a question bank, split it into smaller files.</source>
        <translation>‏%1 هذا يتجاوز الحد؛ إن كان بنك أسئلة فقسّمه إلى ملفات أصغر.</translation>
    </message>
    <message>
        <source>question %1&apos;s answer &quot;%2&quot; is not one of its options.</source>
        <translation>إجابة السؤال %1، «%2»، ليست من خياراته.</translation>
    </message>
    <message>
        <source>True</source>
        <translation>صواب</translation>
    </message>
    <message>
        <source>False</source>
        <translation>خطأ</translation>
    </message>
    <message>
        <source>question %1 has no prompt.</source>
        <translation>السؤال %1 بلا نص.</translation>
    </message>
    <message>
        <source>question %1 has fewer than two options.</source>
        <translation>للسؤال %1 أقل من خيارين.</translation>
    </message>
    <message>
        <source>question %1 does not say which option is right.</source>
        <translation>السؤال %1 لا يحدد الخيار الصحيح.</translation>
    </message>
    <message>
        <source>%1 It was kept as a draft.</source>
        <translation>‏%1 حُفظ كمسودة.</translation>
    </message>
    <message>
        <source>question %1 has a blank option, which was left out.</source>
        <translation>في السؤال %1 خيار فارغ، وقد استُبعد.</translation>
    </message>
    <message>
        <source>question %1&apos;s picture was left out. %2</source>
        <translation>استُبعدت صورة السؤال %1. %2</translation>
    </message>
    <message>
        <source>question %1&apos;s level &quot;%2&quot; is not Easy, Medium, Hard or 1 to 15, so it has no level.</source>
        <translation>مستوى السؤال %1، «%2»، ليس «سهل» أو «متوسط» أو «صعب» أو رقمًا من 1 إلى 15، فبقي بلا مستوى.</translation>
    </message>
    <message>
        <source>question %1 comes with &quot;%2&quot;, which the game cannot show. Check that the question makes sense without it.</source>
        <translation>السؤال %1 مرفق به «%2»، وهو ما لا تستطيع اللعبة عرضه. تأكد من أن السؤال مفهوم من دونه.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is of a kind that the game cannot play (%2). It was left out.</source>
        <translation>السؤال «%1» من نوع لا تدعمه اللعبة (%2)، فاستُبعد.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not belong to any question. It was left out.</source>
        <translation>النص «%1» لا يتبع أي سؤال، فاستُبعد.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>أُلغيت القراءة.</translation>
    </message>
    <message>
        <source>The file needs more memory than there is.</source>
        <translation>يحتاج الملف إلى ذاكرة أكبر من المتاح.</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>الصفحة %1</translation>
    </message>
    <message>
        <source>slide %1</source>
        <translation>الشريحة %1</translation>
    </message>
    <message>
        <source>item %1</source>
        <translation>العنصر %1</translation>
    </message>
    <message>
        <source>several gaps</source>
        <translation>عدة فراغات</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB, not counting the pictures and sounds of a Hot Seat bank or of Moodle XML.</source>
        <translation>حجم الملف يزيد على %1 MiB، دون احتساب الصور والأصوات في بنك Hot Seat أو في Moodle XML.</translation>
    </message>
    <message>
        <source>question %1 has several options marked as right, so all of them must be chosen.</source>
        <translation>في السؤال %1 عدة خيارات محددة على أنها صحيحة، لذا يجب اختيارها كلها.</translation>
    </message>
    <message>
        <source>question %1&apos;s tolerance &quot;%2&quot; is not a number such as 0.5, so it has none.</source>
        <translation>هامش الخطأ في السؤال %1، «%2»، ليس عددًا مثل 0.5، فبقي بلا هامش.</translation>
    </message>
    <message>
        <source>question %1&apos;s answer &quot;%2&quot; is not a number such as 1500 or 1.5.</source>
        <translation>إجابة السؤال %1، «%2»، ليست عددًا مثل 1500 أو 1.5.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more than %2 options, %3 accepted answers or %4 characters in a text. It was left out.</source>
        <translation>في السؤال «%1» يزيد عدد الخيارات على %2، أو الإجابات المقبولة على %3، أو أحرف أحد النصوص على %4، فاستُبعد.</translation>
    </message>
    <message>
        <source>question %1 has fewer than two pairs.</source>
        <translation>للسؤال %1 أقل من زوجين.</translation>
    </message>
    <message>
        <source>question %1 has a pair that lacks one side.</source>
        <translation>في السؤال %1 زوج ينقصه أحد طرفيه.</translation>
    </message>
    <message>
        <source>question %1 does not say which answers are accepted.</source>
        <translation>السؤال %1 لا يحدد الإجابات المقبولة.</translation>
    </message>
    <message>
        <source>question %1 does not say which number is right.</source>
        <translation>السؤال %1 لا يحدد العدد المطلوب.</translation>
    </message>
    <message>
        <source>question %1 does not say which options are right.</source>
        <translation>السؤال %1 لا يحدد الخيارات الصحيحة.</translation>
    </message>
    <message>
        <source>question %1&apos;s sound was left out. %2</source>
        <translation>استُبعد صوت السؤال %1. %2</translation>
    </message>
    <message>
        <source>question %1&apos;s time &quot;%2&quot; is not a whole number of seconds from 1 to %3, so it has no time of its own.</source>
        <translation>وقت السؤال %1، «%2»، ليس عددًا صحيحًا من الثواني من 1 إلى %3، فبقي بلا وقت خاص به.</translation>
    </message>
    <message>
        <source>A temporary copy of the file could not be written. Free some disk space, and try again.</source>
        <translation>تعذّرت كتابة نسخة مؤقتة من الملف. أخلِ مساحة على القرص، ثم حاول مجددًا.</translation>
    </message>
    <message>
        <source>The hidden rows of the sheet &quot;%1&quot; were left out: %2 in all. To import them, show them and save again.</source>
        <translation>استُبعدت الصفوف المخفية في الورقة «%1»، وعددها %2. لاستيرادها، أظهرها واحفظ الملف مجددًا.</translation>
    </message>
    <message>
        <source>Nearly all the answers are %1 (%2 of %3). Check that they were read rightly.</source>
        <translation>كل الإجابات تقريبًا هي %1 (%2 من %3). تحقّق من أنها قُرئت قراءة صحيحة.</translation>
    </message>
</context>
<context>
    <name>BankDialog</name>
    <message>
        <source>&amp;Title:</source>
        <translation>ال&amp;عنوان:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>الل&amp;غة:</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>غير محددة</translation>
    </message>
    <message>
        <source>Ask the audience searches in this language, and read-aloud speaks it.</source>
        <translation>بهذه اللغة تبحث وسيلة «اسأل الجمهور» وتنطق القراءة الصوتية.</translation>
    </message>
</context>
<context>
    <name>BankFile</name>
    <message>
        <source>No questions were found. Use a spreadsheet with a question in each row, or numbered questions with lettered options.</source>
        <translation>لم يُعثر على أسئلة. استخدم جدول بيانات في كل صف منه سؤال، أو أسئلة مرقّمة تسبق خياراتها أحرف.</translation>
    </message>
    <message>
        <source>The file is empty. Choose one with questions.</source>
        <translation>الملف فارغ. اختر ملفًا فيه أسئلة.</translation>
    </message>
    <message>
        <source>This is a picture. Choose a file with questions.</source>
        <translation>هذه صورة. اختر ملفًا فيه أسئلة.</translation>
    </message>
    <message>
        <source>RTF files cannot be read. Copy the questions and paste them, or save as .docx.</source>
        <translation>لا يمكن قراءة ملفات RTF. انسخ الأسئلة والصقها، أو احفظ الملف بتنسيق ‎.docx.</translation>
    </message>
</context>
<context>
    <name>BankOutput</name>
    <message>
        <source>The file to write, or - for standard output.</source>
        <translation>الملف المراد كتابته، أو - للإخراج القياسي.</translation>
    </message>
    <message>
        <source>One of %1. By default OUT&apos;s extension decides, and - is json.</source>
        <translation>واحد من %1. يحدده افتراضيًا امتداد OUT، ومع - يكون json.</translation>
    </message>
    <message>
        <source>Say which format to write with --to: %1.</source>
        <translation>حدد تنسيق الكتابة باستخدام ‎--to: %1.</translation>
    </message>
</context>
<context>
    <name>BankSource</name>
    <message>
        <source>Your banks (cannot be read)</source>
        <translation>بنوك أسئلتك (تتعذّر قراءتها)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>‏%1: %2</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>‏%1، %2: %3</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>السطر %1</translation>
    </message>
</context>
<context>
    <name>BankWriting</name>
    <message>
        <source>&quot;%1&quot; is not a format that can be written. Choose one of: %2.</source>
        <translation>لا يمكن الكتابة بالتنسيق «%1». اختر واحدًا من: %2.</translation>
    </message>
    <message>
        <source>A picture or sound of question %1 is damaged or cannot be read, so the bank was not written. Replace or remove it, and try again.</source>
        <translation>في السؤال %1 ملف صورة أو صوت تالف أو تتعذّر قراءته، فلم يُكتب البنك. استبدله أو أزله، ثم حاول مجددًا.</translation>
    </message>
</context>
<context>
    <name>Banks</name>
    <message>
        <source>List the library&apos;s banks as JSON.</source>
        <translation>سرد بنوك المكتبة بتنسيق JSON.</translation>
    </message>
</context>
<context>
    <name>BoardWriter</name>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>فاتتك</translation>
    </message>
    <message>
        <source>you: %1</source>
        <extracomment>The letter of the option that the player put in this place.</extracomment>
        <translation>أنت: %1</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>اكتب عددًا</translation>
    </message>
    <message>
        <source>Type your answer</source>
        <translation>اكتب إجابتك</translation>
    </message>
    <message>
        <source>Answer on your phone, or press Space to type here</source>
        <translation>أجب من هاتفك، أو اضغط مفتاح المسافة لتكتب هنا</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>الفصل</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>إجابتك</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>الإجابة الصحيحة</translation>
    </message>
    <message>
        <source>Answer on your phone</source>
        <translation>أجيبوا على هواتفكم</translation>
    </message>
</context>
<context>
    <name>BuiltIns</name>
    <message>
        <source>Classic</source>
        <translation>كلاسيكي</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>ماراثون</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>سباق سريع</translation>
    </message>
    <message>
        <source>Canada</source>
        <translation>كندا</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>حفلة</translation>
    </message>
    <message>
        <source>Children, 5 to 7</source>
        <translation>أطفال، من 5 إلى 7</translation>
    </message>
    <message>
        <source>Children, 8 to 10</source>
        <translation>أطفال، من 8 إلى 10</translation>
    </message>
    <message>
        <source>Children, 11 to 13</source>
        <translation>أطفال، من 11 إلى 13</translation>
    </message>
</context>
<context>
    <name>ButtonGlyph</name>
    <message>
        <source>lower button</source>
        <translation>الزر السفلي</translation>
    </message>
    <message>
        <source>right button</source>
        <translation>الزر الأيمن</translation>
    </message>
    <message>
        <source>left button</source>
        <translation>الزر الأيسر</translation>
    </message>
    <message>
        <source>upper button</source>
        <translation>الزر العلوي</translation>
    </message>
    <message>
        <source>left shoulder</source>
        <translation>زر الكتف الأيسر</translation>
    </message>
    <message>
        <source>right shoulder</source>
        <translation>زر الكتف الأيمن</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>أزرق</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>برتقالي</translation>
    </message>
    <message>
        <source>green</source>
        <translation>أخضر</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>أصفر</translation>
    </message>
    <message>
        <source>red</source>
        <translation>أحمر</translation>
    </message>
    <message>
        <source>Start button</source>
        <translation>زر Start</translation>
    </message>
    <message>
        <source>Select button</source>
        <translation>زر Select</translation>
    </message>
    <message>
        <source>down on the cross</source>
        <translation>أسفل في أزرار الاتجاهات</translation>
    </message>
    <message>
        <source>the cross</source>
        <translation>أزرار الاتجاهات</translation>
    </message>
</context>
<context>
    <name>CameraPage</name>
    <message>
        <source>Answer cards</source>
        <translation>بطاقات الإجابة</translation>
    </message>
    <message>
        <source>Take a photo</source>
        <translation>التقط صورة</translation>
    </message>
    <message>
        <source>Photos go only to your computer, which reads the cards and keeps no picture.</source>
        <translation>تُرسل الصور إلى حاسوبك فقط، فيقرأ البطاقات ولا يحتفظ بأي صورة.</translation>
    </message>
    <message>
        <source>Switch on JavaScript in this browser to take photos.</source>
        <translation>فعّل JavaScript في هذا المتصفح لالتقاط الصور.</translation>
    </message>
    <message>
        <source>Sending the photo…</source>
        <translation>جارٍ إرسال الصورة…</translation>
    </message>
    <message>
        <source>Reading the cards…</source>
        <translation>جارٍ قراءة البطاقات…</translation>
    </message>
    <message>
        <source>No connection. Trying again…</source>
        <translation>لا يوجد اتصال. نحاول مجددًا…</translation>
    </message>
    <message>
        <source>The photo did not arrive. Check the Wi-Fi, and take another.</source>
        <translation>لم تصل الصورة. تحقق من شبكة Wi-Fi والتقط أخرى.</translation>
    </message>
    <message>
        <source>The photo was not used: too many came at once. Wait a moment, and take another.</source>
        <translation>لم تُستخدم الصورة: وصلت صور كثيرة معًا. انتظر لحظة والتقط أخرى.</translation>
    </message>
    <message>
        <source>This phone is not paired. Choose “Pair phone” in the host&apos;s window, and scan the new code.</source>
        <translation>هذا الهاتف غير مقترن. اختر «إقران هاتف» في نافذة المقدّم وامسح الرمز الجديد.</translation>
    </message>
</context>
<context>
    <name>CardSheets</name>
    <message>
        <source>Answer cards</source>
        <translation>بطاقات الإجابة</translation>
    </message>
    <message>
        <source>Answer cards for %1</source>
        <translation>بطاقات الإجابة: %1</translation>
    </message>
    <message>
        <source>There is no card %1. Cards have the numbers 1 to %2.</source>
        <translation>لا توجد بطاقة %1. أرقام البطاقات من 1 إلى %2.</translation>
    </message>
    <message>
        <source>The cards could not be printed. Check the printer, or save them as a PDF.</source>
        <translation>تعذّرت طباعة البطاقات. تحقق من الطابعة أو احفظها بصيغة PDF.</translation>
    </message>
    <message>
        <source>Card %L1</source>
        <translation>البطاقة %L1</translation>
    </message>
    <message>
        <source>Cut or fold along the dashed lines, so that the card is square.</source>
        <translation>قصّ أو اطوِ على الخطوط المتقطعة لتصبح البطاقة مربعة.</translation>
    </message>
    <message>
        <source>Turn your letter to the top. Hold the white margin, and keep your fingers off the black.</source>
        <translation>اجعل حرفك في الأعلى. أمسك الهامش الأبيض وأبعد أصابعك عن الأسود.</translation>
    </message>
</context>
<context>
    <name>CardSource</name>
    <message>
        <source>The answers are not saved yet. Look at the computer.</source>
        <translation>لم تُحفظ الإجابات بعد. انظر إلى الحاسوب.</translation>
    </message>
    <message>
        <source>The photo was not used: no question is waiting for cards.</source>
        <translation>لم تُستخدم الصورة: لا سؤال ينتظر البطاقات.</translation>
    </message>
    <message>
        <source>The photo was not used: it was begun during another question. Take a new one.</source>
        <translation>لم تُستخدم الصورة: بدأ التقاطها أثناء سؤال آخر. التقط صورة جديدة.</translation>
    </message>
    <message>
        <source>The photo was not used: its game ended before it was read.</source>
        <translation>لم تُستخدم الصورة: انتهت اللعبة قبل قراءتها.</translation>
    </message>
    <message>
        <source>The photo was not used: it has counted for another question. Take a new one.</source>
        <translation>لم تُستخدم الصورة: احتُسبت لسؤال آخر. التقط صورة جديدة.</translation>
    </message>
    <message>
        <source>No card was found in the photo. Go closer, and hold the camera still.</source>
        <translation>لم يُعثر على بطاقة في الصورة. اقترب وثبّت الكاميرا.</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>The PDF to write, or - for standard output.</source>
        <translation>ملف PDF المراد كتابته، أو - للإخراج القياسي.</translation>
    </message>
    <message>
        <source>How many cards, from 1 to %1.</source>
        <translation>عدد البطاقات، من 1 إلى %1.</translation>
    </message>
    <message>
        <source>Give --count a number from 1 to %1.</source>
        <translation>يقبل ‎--count عددًا من 1 إلى %1.</translation>
    </message>
    <message>
        <source>Write answer cards, numbered from 1, as a PDF.</source>
        <translation>كتابة بطاقات إجابة مرقّمة من 1 في ملف PDF.</translation>
    </message>
</context>
<context>
    <name>CardsPanel</name>
    <message>
        <source>Answer cards</source>
        <translation>بطاقات الإجابة</translation>
    </message>
    <message>
        <source>For pupils without a phone. When the time is up, the answer waits until you have taken your photos.</source>
        <translation>لمن ليس لديه هاتف. عند انتهاء الوقت لا تظهر الإجابة حتى تلتقط صورك.</translation>
    </message>
    <message>
        <source>Pair phone…</source>
        <translation>إقران هاتف…</translation>
    </message>
    <message>
        <source>Take the photos with your own phone</source>
        <translation>التقاط الصور بهاتفك</translation>
    </message>
    <message>
        <source>Photos…</source>
        <translation>صور…</translation>
    </message>
    <message>
        <source>Open photos of the cards, or drop them on this window</source>
        <translation>افتح صور البطاقات أو أفلتها في هذه النافذة</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>طباعة…</translation>
    </message>
    <message>
        <source>Print the cards</source>
        <translation>طباعة البطاقات</translation>
    </message>
    <message>
        <source>Whose cards are in, missing and unclear</source>
        <translation>البطاقات الواصلة والناقصة وغير الواضحة</translation>
    </message>
</context>
<context>
    <name>Categories</name>
    <message>
        <source>Art</source>
        <translation>الفن</translation>
    </message>
    <message>
        <source>Film</source>
        <translation>السينما</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>الطعام</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>الألعاب</translation>
    </message>
    <message>
        <source>Geography</source>
        <translation>الجغرافيا</translation>
    </message>
    <message>
        <source>History</source>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>Literature</source>
        <translation>الأدب</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>الموسيقى</translation>
    </message>
    <message>
        <source>Mythology</source>
        <translation>الأساطير</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>الطبيعة</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>الأعداد</translation>
    </message>
    <message>
        <source>Science</source>
        <translation>العلوم</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>الفضاء</translation>
    </message>
    <message>
        <source>Sport</source>
        <translation>الرياضة</translation>
    </message>
    <message>
        <source>Technology</source>
        <translation>التقنية</translation>
    </message>
    <message>
        <source>Television</source>
        <translation>التلفزيون</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>الخرائط</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>الأعلام</translation>
    </message>
    <message>
        <source>Night sky</source>
        <translation>سماء الليل</translation>
    </message>
    <message>
        <source>Signs and shapes</source>
        <translation>إشارات وأشكال</translation>
    </message>
    <message>
        <source>Picture riddles</source>
        <translation>ألغاز مصوّرة</translation>
    </message>
    <message>
        <source>Songs</source>
        <translation>الأغاني</translation>
    </message>
    <message>
        <source>Classical music</source>
        <translation>الموسيقى الكلاسيكية</translation>
    </message>
    <message>
        <source>Opera and ballet</source>
        <translation>الأوبرا والباليه</translation>
    </message>
</context>
<context>
    <name>CeremonyWriter</name>
    <message>
        <source>Personal best!</source>
        <translation>رقم شخصي جديد!</translation>
    </message>
    <message>
        <source>New badge: %1</source>
        <translation>شارة جديدة: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new badge(s)</source>
        <translation>
            <numerusform>لا شارات جديدة</numerusform>
            <numerusform>شارة جديدة</numerusform>
            <numerusform>شارتان جديدتان</numerusform>
            <numerusform>‏%Ln شارات جديدة</numerusform>
            <numerusform>‏%Ln شارة جديدة</numerusform>
            <numerusform>‏%Ln شارة جديدة</numerusform>
        </translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation>العلامة الكاملة</translation>
    </message>
    <message>
        <source>%L1 right, and none wrong</source>
        <translation>الصحيح: %L1، ولا خطأ</translation>
    </message>
    <message>
        <source>Lone genius</source>
        <translation>عبقرية منفردة</translation>
    </message>
    <message numerus="yes">
        <source>The only one right, %Ln time(s)</source>
        <translation>
            <numerusform>انفراد بالصواب %Ln مرة</numerusform>
            <numerusform>انفراد بالصواب مرة واحدة</numerusform>
            <numerusform>انفراد بالصواب مرتين</numerusform>
            <numerusform>انفراد بالصواب %Ln مرات</numerusform>
            <numerusform>انفراد بالصواب %Ln مرة</numerusform>
            <numerusform>انفراد بالصواب %Ln مرة</numerusform>
        </translation>
    </message>
    <message>
        <source>The comeback</source>
        <translation>العودة الكبرى</translation>
    </message>
    <message numerus="yes">
        <source>Up %Ln rung(s) after a fall</source>
        <translation>
            <numerusform>صعود %Ln درجة بعد سقوط</numerusform>
            <numerusform>صعود درجة بعد سقوط</numerusform>
            <numerusform>صعود درجتين بعد سقوط</numerusform>
            <numerusform>صعود %Ln درجات بعد سقوط</numerusform>
            <numerusform>صعود %Ln درجة بعد سقوط</numerusform>
            <numerusform>صعود %Ln درجة بعد سقوط</numerusform>
        </translation>
    </message>
    <message>
        <source>Nerves of steel</source>
        <translation>أعصاب من حديد</translation>
    </message>
    <message>
        <source>Right in the last seconds</source>
        <translation>إصابة في الثواني الأخيرة</translation>
    </message>
    <message>
        <source>On fire</source>
        <translation>شعلة لا تنطفئ</translation>
    </message>
    <message>
        <source>%L1 right in a row</source>
        <translation>إجابات صحيحة متتالية: %L1</translation>
    </message>
    <message>
        <source>Cool head</source>
        <translation>عين العقل</translation>
    </message>
    <message>
        <source>Played it safe with %1</source>
        <translation>اختيار الأمان مع %1</translation>
    </message>
    <message>
        <source>Specialist</source>
        <extracomment>%2 is a category</extracomment>
        <translation>أهل الاختصاص</translation>
    </message>
    <message>
        <source>%2: all %L1 right</source>
        <translation>‏%2: ‏%L1 من %L1</translation>
    </message>
    <message>
        <source>Out in front</source>
        <translation>في الصدارة</translation>
    </message>
    <message numerus="yes">
        <source>Led for %Ln question(s)</source>
        <translation>
            <numerusform>صدارة طوال %Ln سؤال</numerusform>
            <numerusform>صدارة في سؤال واحد</numerusform>
            <numerusform>صدارة طوال سؤالين</numerusform>
            <numerusform>صدارة طوال %Ln أسئلة</numerusform>
            <numerusform>صدارة طوال %Ln سؤالًا</numerusform>
            <numerusform>صدارة طوال %Ln سؤال</numerusform>
        </translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>البرق</translation>
    </message>
    <message numerus="yes">
        <source>Right in about %Ln second(s)</source>
        <translation>
            <numerusform>إصابة في نحو %Ln ثانية</numerusform>
            <numerusform>إصابة في نحو ثانية</numerusform>
            <numerusform>إصابة في نحو ثانيتين</numerusform>
            <numerusform>إصابة في نحو %Ln ثوانٍ</numerusform>
            <numerusform>إصابة في نحو %Ln ثانية</numerusform>
            <numerusform>إصابة في نحو %Ln ثانية</numerusform>
        </translation>
    </message>
    <message>
        <source>Nutcracker</source>
        <translation>فكّ العقدة</translation>
    </message>
    <message>
        <source>Cracked question %L1</source>
        <translation>حلّ السؤال %L1</translation>
    </message>
    <message>
        <source>Strong finish</source>
        <translation>ختامها مسك</translation>
    </message>
    <message>
        <source>The last %L1 right</source>
        <translation>إصابة في آخر %L1</translation>
    </message>
    <message>
        <source>Flying start</source>
        <translation>انطلاقة صاروخية</translation>
    </message>
    <message>
        <source>The first %L1 right</source>
        <translation>إصابة في أول %L1</translation>
    </message>
    <message>
        <source>No help needed</source>
        <translation>بلا مساعدة</translation>
    </message>
    <message>
        <source>%L1 right without a lifeline</source>
        <translation>الصحيح دون مساعدة: %L1</translation>
    </message>
    <message>
        <source>High flyer</source>
        <translation>تحليق عالٍ</translation>
    </message>
    <message>
        <source>Was up at %1</source>
        <translation>وصول إلى %1</translation>
    </message>
    <message>
        <source>Well advised</source>
        <translation>نِعم المشورة</translation>
    </message>
    <message>
        <source>Made a lifeline count</source>
        <translation>مساعدة في محلّها</translation>
    </message>
    <message>
        <source>Deep thought</source>
        <translation>في التأني السلامة</translation>
    </message>
    <message numerus="yes">
        <source>Right after about %Ln second(s)</source>
        <translation>
            <numerusform>إصابة بعد نحو %Ln ثانية</numerusform>
            <numerusform>إصابة بعد نحو ثانية</numerusform>
            <numerusform>إصابة بعد نحو ثانيتين</numerusform>
            <numerusform>إصابة بعد نحو %Ln ثوانٍ</numerusform>
            <numerusform>إصابة بعد نحو %Ln ثانية</numerusform>
            <numerusform>إصابة بعد نحو %Ln ثانية</numerusform>
        </translation>
    </message>
    <message>
        <source>Quick on the button</source>
        <translation>أسرع إصبع</translation>
    </message>
    <message numerus="yes">
        <source>First to answer, %Ln time(s)</source>
        <translation>
            <numerusform>أول إجابة %Ln مرة</numerusform>
            <numerusform>أول إجابة مرة واحدة</numerusform>
            <numerusform>أول إجابة مرتين</numerusform>
            <numerusform>أول إجابة %Ln مرات</numerusform>
            <numerusform>أول إجابة %Ln مرة</numerusform>
            <numerusform>أول إجابة %Ln مرة</numerusform>
        </translation>
    </message>
    <message>
        <source>Daredevil</source>
        <translation>روح المغامرة</translation>
    </message>
    <message>
        <source>Put %1 at stake</source>
        <translation>مجازفة بمبلغ %1</translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation>في الصميم</translation>
    </message>
    <message numerus="yes">
        <source>%Ln right answer(s)</source>
        <translation>
            <numerusform>لا إجابات صحيحة</numerusform>
            <numerusform>إجابة صحيحة واحدة</numerusform>
            <numerusform>إجابتان صحيحتان</numerusform>
            <numerusform>‏%Ln إجابات صحيحة</numerusform>
            <numerusform>‏%Ln إجابة صحيحة</numerusform>
            <numerusform>‏%Ln إجابة صحيحة</numerusform>
        </translation>
    </message>
    <message>
        <source>Never say never</source>
        <translation>نفَس طويل</translation>
    </message>
    <message numerus="yes">
        <source>Kept going for %Ln answer(s)</source>
        <translation>
            <numerusform>مثابرة على مدى %Ln إجابة</numerusform>
            <numerusform>مثابرة في إجابة واحدة</numerusform>
            <numerusform>مثابرة على مدى إجابتين</numerusform>
            <numerusform>مثابرة على مدى %Ln إجابات</numerusform>
            <numerusform>مثابرة على مدى %Ln إجابة</numerusform>
            <numerusform>مثابرة على مدى %Ln إجابة</numerusform>
        </translation>
    </message>
    <message>
        <source>Brave heart</source>
        <translation>قلب شجاع</translation>
    </message>
    <message>
        <source>Dared to answer</source>
        <translation>جرأة على الإجابة</translation>
    </message>
    <message>
        <source>Good company</source>
        <translation>صحبة طيبة</translation>
    </message>
    <message>
        <source>Was part of the show</source>
        <translation>حضور زيّن العرض</translation>
    </message>
    <message>
        <source>Place %L1</source>
        <translation>المركز %L1</translation>
    </message>
</context>
<context>
    <name>ChangeWriter</name>
    <message>
        <source>Another copy of Hot Seat has changed the title or language of “%1”, so your change was not made.</source>
        <translation>غيّرت نسخة أخرى من Hot Seat عنوان «%1» أو لغته، فلم يُطبَّق تغييرك.</translation>
    </message>
    <message>
        <source>Another copy of Hot Seat has removed question %1, so your change was not made.</source>
        <translation>أزالت نسخة أخرى من Hot Seat السؤال %1، فلم يُطبَّق تغييرك.</translation>
    </message>
    <message>
        <source>Another copy of Hot Seat has changed the same part of question %1, so your change was not made.</source>
        <translation>غيّرت نسخة أخرى من Hot Seat الجزء نفسه من السؤال %1، فلم يُطبَّق تغييرك.</translation>
    </message>
</context>
<context>
    <name>ChangesDialog</name>
    <message>
        <source>Changed questions</source>
        <translation>الأسئلة المتغيرة</translation>
    </message>
    <message>
        <source>The questions that have changed</source>
        <translation>الأسئلة التي تغيّرت</translation>
    </message>
    <message>
        <source>The old question beside the new one</source>
        <translation>السؤال القديم بجانب الجديد</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>ا&amp;ستبدال</translation>
    </message>
    <message>
        <source>Key: 1</source>
        <translation>المفتاح: 1</translation>
    </message>
    <message>
        <source>Keep the &amp;old one</source>
        <translation>إبقاء ال&amp;قديم</translation>
    </message>
    <message>
        <source>Key: 2</source>
        <translation>المفتاح: 2</translation>
    </message>
    <message>
        <source>Keep &amp;both</source>
        <translation>إبقاء الا&amp;ثنين</translation>
    </message>
    <message>
        <source>Key: 3</source>
        <translation>المفتاح: 3</translation>
    </message>
    <message>
        <source>The same for &amp;all</source>
        <translation>تطبيق على ال&amp;كل</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message>
        <source>A question bank in any format that Hot Seat reads.</source>
        <translation>بنك أسئلة بأي تنسيق يقرؤه Hot Seat.</translation>
    </message>
    <message>
        <source>How many will play (1 by default).</source>
        <translation>عدد اللاعبين (الافتراضي 1).</translation>
    </message>
    <message>
        <source>--players takes a number from 1 to %1.</source>
        <translation>يقبل ‎--players عددًا من 1 إلى %1.</translation>
    </message>
    <message>
        <source>%1 (%2): playable: %3, repeats among them: %4, drafts: %5, problems: %6.</source>
        <translation>‏%1 (%2): الصالح للعب: %3، المكرر منه: %4، المسودات: %5، المشكلات: %6.</translation>
    </message>
    <message>
        <source>It can carry %1. %2</source>
        <translation>يكفي للعب بقواعد «%1». %2</translation>
    </message>
    <message>
        <source>It cannot carry %1. %2</source>
        <translation>لا يكفي للعب بقواعد «%1». %2</translation>
    </message>
    <message>
        <source>List a bank&apos;s problems, and say whether it can carry a game.</source>
        <translation>عرض مشكلات البنك، وبيان هل يكفي للعبة كاملة.</translation>
    </message>
    <message>
        <source>Questions of kinds that %1 does not deal: %2.</source>
        <translation>أسئلة من أنواع لا تُطرح في %1: %2.</translation>
    </message>
    <message>
        <source>classic (the default), marathon, sprint, party, or a rule-set file.</source>
        <translation>‏classic (الافتراضي) أو marathon أو sprint أو party أو ملف قواعد.</translation>
    </message>
</context>
<context>
    <name>ClassBook</name>
    <message>
        <source>%1 is damaged or comes from a newer Hot Seat, and was left as it is. Move it away to start the class lists afresh.</source>
        <translation>الملف %1 تالف أو من إصدار أحدث من Hot Seat، وقد تُرك كما هو. انقله لتبدأ قوائم الفصول من جديد.</translation>
    </message>
    <message>
        <source>%1 is being written by another copy of Hot Seat. Try again.</source>
        <translation>تكتب نسخة أخرى من Hot Seat في %1 الآن. حاول مجددًا.</translation>
    </message>
</context>
<context>
    <name>ClassChoice</name>
    <message>
        <source>No class: as pupils type their names</source>
        <translation>بلا فصل: بالأسماء التي يكتبها التلاميذ</translation>
    </message>
</context>
<context>
    <name>ClassList</name>
    <message>
        <source>Line %1 was read as several names, because of its commas.</source>
        <translation>قُرئ السطر %1 على أنه عدة أسماء لوجود فواصل فيه.</translation>
    </message>
    <message>
        <source>Line %1, &quot;%2&quot;, was taken for a heading and left out.</source>
        <translation>عُدّ السطر %1، «%2»، عنوانًا فاستُبعد.</translation>
    </message>
    <message>
        <source>Line %1, &quot;%2&quot;, holds no name and was left out.</source>
        <translation>السطر %1، «%2»، لا اسم فيه فاستُبعد.</translation>
    </message>
    <message>
        <source>Line %1, &quot;%2&quot;, is too long for a name and was left out.</source>
        <translation>السطر %1، «%2»، أطول من أن يكون اسمًا فاستُبعد.</translation>
    </message>
    <message>
        <source>The list is full at line %1, and the rest was left out. Split the class.</source>
        <translation>امتلأت القائمة عند السطر %1 واستُبعد الباقي. قسّم الفصل.</translation>
    </message>
    <message>
        <source>Line %1 repeats a name, which became &quot;%2&quot;.</source>
        <translation>في السطر %1 اسم مكرر، فأصبح «%2».</translation>
    </message>
    <message>
        <source>This is too much text for a class list. Paste only the column of names.</source>
        <translation>هذا النص أطول من أن يكون قائمة فصل. الصق عمود الأسماء فقط.</translation>
    </message>
</context>
<context>
    <name>Classes</name>
    <message>
        <source>There is another class called %1 now. Rename one of them first.</source>
        <translation>يوجد الآن فصل آخر باسم %1. غيّر اسم أحدهما أولًا.</translation>
    </message>
    <message>
        <source>Type a nickname of at most %1 characters.</source>
        <translation>اكتب اسمًا مستعارًا لا يزيد عدد أحرفه على %1.</translation>
    </message>
    <message>
        <source>Somebody in %1 already has the nickname %2. Choose another.</source>
        <translation>في %1 من يحمل الاسم المستعار %2. اختر غيره.</translation>
    </message>
    <message>
        <source>Choose a card from 1 to %1.</source>
        <translation>اختر بطاقة من 1 إلى %1.</translation>
    </message>
    <message>
        <source>Type a name of at most %1 characters.</source>
        <translation>اكتب اسمًا لا يزيد عدد أحرفه على %1.</translation>
    </message>
    <message>
        <source>There is a class called %1 already. Choose another name, or archive that class.</source>
        <translation>يوجد فصل باسم %1. اختر اسمًا آخر أو أرشف ذلك الفصل.</translation>
    </message>
    <message>
        <source>%1 is full: a class holds %2 pupils. Split it.</source>
        <translation>الفصل %1 ممتلئ: أقصى عدد للتلاميذ %2. قسّمه.</translation>
    </message>
    <message>
        <source>Somebody in %1 is already called %2. Add an initial.</source>
        <translation>في %1 من يحمل الاسم %2. أضف الحرف الأول من اسم العائلة.</translation>
    </message>
    <message>
        <source>This class or pupil has been deleted or merged meanwhile. Look at the list again.</source>
        <translation>حُذف هذا الفصل أو التلميذ أو دُمج في الأثناء. راجع القائمة.</translation>
    </message>
</context>
<context>
    <name>ClassesPage</name>
    <message>
        <source>Classes</source>
        <translation>الفصول</translation>
    </message>
    <message>
        <source>&amp;New class…</source>
        <translation>&amp;فصل جديد…</translation>
    </message>
    <message>
        <source>&amp;Add pupils…</source>
        <translation>إضافة &amp;تلاميذ…</translation>
    </message>
    <message>
        <source>&amp;Print answer cards…</source>
        <translation>&amp;طباعة البطاقات…</translation>
    </message>
    <message>
        <source>M&amp;ore</source>
        <translation>ال&amp;مزيد</translation>
    </message>
    <message>
        <source>More for this class</source>
        <translation>المزيد لهذا الفصل</translation>
    </message>
    <message>
        <source>Nic&amp;knames on the projector</source>
        <translation>أ&amp;سماء مستعارة في العرض</translation>
    </message>
    <message>
        <source>The class sees only nicknames. Your own window and the reports keep the names.</source>
        <translation>يرى الفصل الأسماء المستعارة فقط. وتبقى الأسماء الحقيقية في نافذتك والتقارير.</translation>
    </message>
    <message>
        <source>&amp;Show accommodations</source>
        <translation>إ&amp;ظهار التيسيرات</translation>
    </message>
    <message>
        <source>They stay hidden here until you ask, in case the class can see this window.</source>
        <translation>تبقى مخفية حتى تطلبها، فقد يرى الفصل هذه النافذة.</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>التلاميذ</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>ت&amp;عديل…</translation>
    </message>
    <message>
        <source>Mer&amp;ge…</source>
        <translation>&amp;دمج…</translation>
    </message>
    <message>
        <source>Mo&amp;ve…</source>
        <translation>&amp;نقل…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;حذف…</translation>
    </message>
</context>
<context>
    <name>Compere</name>
    <message>
        <source>friends</source>
        <extracomment>In place of many players&apos; names, as the host addresses them</extracomment>
        <translation>رفاقي</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Standard output could not be written. Check that the disk has room.</source>
        <translation>تعذّرت الكتابة إلى الإخراج القياسي. تأكد من وجود مساحة على القرص.</translation>
    </message>
</context>
<context>
    <name>ControllerSceneWriter</name>
    <message>
        <source>%1: %2</source>
        <translation>‏%1: %2</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>لحظة…</translation>
    </message>
    <message>
        <source>%L1 of %L2 right</source>
        <translation>الصحيحة: %L1 من %L2</translation>
    </message>
    <message>
        <source>Go at your own pace. Speed earns nothing.</source>
        <translation>تقدّم بوتيرتك. لا نقاط على السرعة.</translation>
    </message>
    <message>
        <source>There is more to do.</source>
        <translation>ما زال هناك المزيد.</translation>
    </message>
</context>
<context>
    <name>Convert</name>
    <message>
        <source>A question bank in any format that Hot Seat reads.</source>
        <translation>بنك أسئلة بأي تنسيق يقرؤه Hot Seat.</translation>
    </message>
    <message>
        <source>Write a bank in another format.</source>
        <translation>كتابة بنك بتنسيق آخر.</translation>
    </message>
</context>
<context>
    <name>Csv</name>
    <message>
        <source>CSV table</source>
        <translation>جدول CSV</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Daily ladder: practice</source>
        <translation>سلّم اليوم: تدريب</translation>
    </message>
    <message>
        <source>Daily ladder</source>
        <translation>سلّم اليوم</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <extracomment>The day and the month, as QDate::toString() takes them.</extracomment>
        <translation>d MMMM</translation>
    </message>
    <message>
        <source>Ready for you</source>
        <translation>في انتظارك</translation>
    </message>
    <message>
        <source>The same questions for everyone today</source>
        <translation>الأسئلة نفسها للجميع اليوم</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>لعب</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>قيد اللعب</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>لم يكتمل</translation>
    </message>
    <message>
        <source>%L1 of %L2 right</source>
        <translation>الصحيحة: %L1 من %L2</translation>
    </message>
    <message>
        <source>A new ladder tomorrow</source>
        <translation>سلّم جديد غدًا</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>تدريب</translation>
    </message>
    <message>
        <source>Practice: only the day’s first try counts</source>
        <translation>تدريب: تُحتسب أول محاولة في اليوم فقط</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <translation>
            <numerusform>لا أيام متتالية</numerusform>
            <numerusform>يوم واحد</numerusform>
            <numerusform>يومان متتاليان</numerusform>
            <numerusform>‏%Ln أيام متتالية</numerusform>
            <numerusform>‏%Ln يومًا على التوالي</numerusform>
            <numerusform>‏%Ln يوم على التوالي</numerusform>
        </translation>
    </message>
    <message>
        <source>Start a streak</source>
        <translation>ابدأ سلسلة</translation>
    </message>
</context>
<context>
    <name>DataFiles</name>
    <message>
        <source>%1 does not have the size that it should have. Nothing was changed.</source>
        <translation>حجم %1 ليس كما ينبغي. لم يتغير شيء.</translation>
    </message>
    <message>
        <source>%1 could not be read. Check that it is there, and that you may open it.</source>
        <translation>تعذّرت قراءة %1. تحقق من وجوده ومن أن لديك إذنًا بفتحه.</translation>
    </message>
    <message>
        <source>%1 could not be written. Check that the disk has room, that the folder is not read-only, and that no other program has it open.</source>
        <translation>تعذّرت كتابة %1. تحقق من وجود مساحة على القرص، ومن أن المجلد ليس للقراءة فقط، وأنه غير مفتوح في برنامج آخر.</translation>
    </message>
    <message>
        <source>%1 could not be deleted. Check that the folder is not read-only.</source>
        <translation>تعذّر حذف %1. تأكد أن المجلد ليس للقراءة فقط.</translation>
    </message>
</context>
<context>
    <name>DataFolderFlag</name>
    <message>
        <source>Keep all stored data in this folder.</source>
        <translation>حفظ كل البيانات المخزنة في هذا المجلد.</translation>
    </message>
    <message>
        <source>Or name a folder with --data-dir.</source>
        <translation>أو حدّد مجلدًا بالخيار ‎--data-dir.</translation>
    </message>
</context>
<context>
    <name>DataPage</name>
    <message>
        <source>Your data</source>
        <translation>بياناتك</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>النسخ الاحتياطي</translation>
    </message>
    <message>
        <source>One file holds your questions, pictures, quizzes, classes, results, players, halls of fame, rules and settings.</source>
        <translation>ملف واحد يضم أسئلتك وصورك واختباراتك وفصولك والنتائج واللاعبين ولوحات الشرف والقواعد والإعدادات.</translation>
    </message>
    <message>
        <source>It is not encrypted, and deleting a pupil does not reach it: keep it safe, and delete old backups yourself.</source>
        <translation>الملف غير مشفّر، وحذف تلميذ لا يشمله: احفظه في مكان آمن واحذف النسخ القديمة بنفسك.</translation>
    </message>
    <message>
        <source>&amp;Back up everything…</source>
        <translation>&amp;نسخ كل شيء…</translation>
    </message>
    <message>
        <source>&amp;Restore a backup…</source>
        <translation>ا&amp;ستعادة نسخة احتياطية…</translation>
    </message>
    <message>
        <source>From before a restore</source>
        <translation>بيانات ما قبل الاستعادة</translation>
    </message>
    <message>
        <source>Kept until you delete it, or delete any pupil or class.</source>
        <translation>تبقى حتى تحذفها، أو تحذف أي تلميذ أو فصل.</translation>
    </message>
    <message>
        <source>Time of the restore</source>
        <translation>وقت الاستعادة</translation>
    </message>
    <message>
        <source>&amp;Put back…</source>
        <translation>إر&amp;جاع…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;حذف…</translation>
    </message>
    <message>
        <source>Where it is kept</source>
        <translation>مكان الحفظ</translation>
    </message>
    <message>
        <source>This folder does not follow you to another computer. To take your data along, move it to your own network drive or a stick.</source>
        <translation>هذا المجلد لا ينتقل معك إلى حاسوب آخر. لتأخذ بياناتك، انقلها إلى محرك الشبكة الخاص بك أو ذاكرة USB.</translation>
    </message>
    <message>
        <source>The data folder</source>
        <translation>مجلد البيانات</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;عرض</translation>
    </message>
    <message>
        <source>&amp;Move…</source>
        <translation>ن&amp;قل…</translation>
    </message>
    <message>
        <source>Move ba&amp;ck…</source>
        <translation>إعا&amp;دة النقل…</translation>
    </message>
</context>
<context>
    <name>DataPlace</name>
    <message>
        <source>Your data was moved to %1, and is not there now. Plug in its stick or connect its drive, and try again.</source>
        <translation>نُقلت بياناتك إلى %1 وهي غير موجودة هناك الآن. صِل ذاكرة USB أو محرك الأقراص وأعد المحاولة.</translation>
    </message>
    <message>
        <source>A portable copy, or --data-dir, decides where the data is.</source>
        <translation>النسخة المحمولة أو الخيار ‎--data-dir يحدد مكان البيانات.</translation>
    </message>
    <message>
        <source>%1 holds no data of Hot Seat. Choose another folder.</source>
        <translation>لا يحتوي %1 على بيانات Hot Seat. اختر مجلدًا آخر.</translation>
    </message>
    <message>
        <source>The data cannot be moved into its own folder. Choose another place.</source>
        <translation>لا يمكن نقل البيانات إلى داخل مجلدها. اختر مكانًا آخر.</translation>
    </message>
    <message>
        <source>%1 is there already, and was left as it is. Choose another place.</source>
        <translation>المسار %1 موجود بالفعل، وقد تُرك كما هو. اختر مكانًا آخر.</translation>
    </message>
</context>
<context>
    <name>DataSteward</name>
    <message>
        <source>Hot Seat cannot open your data</source>
        <translation>يتعذّر على Hot Seat فتح بياناتك</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>إ&amp;عادة المحاولة</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;خروج</translation>
    </message>
    <message>
        <source>Without it, Hot Seat uses this computer’s own folder, which may be empty. What you do there is not added to your data later.</source>
        <translation>من دونها يستخدم Hot Seat مجلد هذا الحاسوب، وقد يكون فارغًا. ما تفعله فيه لن يُضاف إلى بياناتك لاحقًا.</translation>
    </message>
    <message>
        <source>&amp;Find the folder…</source>
        <translation>الب&amp;حث عن المجلد…</translation>
    </message>
    <message>
        <source>Go on &amp;without it</source>
        <translation>المتابعة &amp;دونها</translation>
    </message>
    <message>
        <source>&amp;Do not look for it again</source>
        <translation>عدم البحث عنها م&amp;جددًا</translation>
    </message>
    <message>
        <source>Find the folder</source>
        <translation>البحث عن المجلد</translation>
    </message>
    <message>
        <source>Restored. What was here before is kept, and you can put it back.</source>
        <translation>تمت الاستعادة. البيانات السابقة محفوظة ويمكنك إرجاعها.</translation>
    </message>
    <message>
        <source>Your data has moved.</source>
        <translation>نُقلت بياناتك.</translation>
    </message>
    <message>
        <source>Your data has moved. These could not be deleted, so please do that: %1</source>
        <translation>نُقلت بياناتك. تعذّر حذف ما يلي، فاحذفه بنفسك: %1</translation>
    </message>
    <message>
        <source>Checking and restoring…</source>
        <translation>جارٍ الفحص والاستعادة…</translation>
    </message>
    <message>
        <source>Moving your data…</source>
        <translation>جارٍ نقل بياناتك…</translation>
    </message>
    <message>
        <source>Hot Seat now uses this folder. The data in %1 was left as it is.</source>
        <translation>يستخدم Hot Seat هذا المجلد الآن. تُركت البيانات في %1 كما هي.</translation>
    </message>
    <message>
        <source>Hot Seat</source>
        <translation>Hot Seat</translation>
    </message>
    <message>
        <source>Restored.</source>
        <translation>تمت الاستعادة.</translation>
    </message>
</context>
<context>
    <name>DataTxt</name>
    <message>
        <source>data.txt question list</source>
        <translation>قائمة أسئلة data.txt</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>The file of lessons %1 was saved by a newer Hot Seat, and was left as it is. Install the newest version to open it.</source>
        <translation>حُفظ ملف الدروس %1 بإصدار أحدث من Hot Seat، وقد تُرك كما هو. ثبّت أحدث إصدار لفتحه.</translation>
    </message>
    <message>
        <source>The question library %1 was saved by a newer Hot Seat, and was left as it is. Install the newest version to open it.</source>
        <translation>حُفظت مكتبة الأسئلة %1 بإصدار أحدث من Hot Seat، وقد تُركت كما هي. ثبّت أحدث إصدار لفتحها.</translation>
    </message>
    <message>
        <source>The file of lessons %1 is damaged, and was left as it is. Move or delete it to start afresh.</source>
        <translation>ملف الدروس %1 تالف، وقد تُرك كما هو. انقله أو احذفه لتبدأ من جديد.</translation>
    </message>
    <message>
        <source>The question library %1 is damaged, and was left as it is. Restore a backup with File &gt; Restore a backup, under Manage Questions.</source>
        <translation>مكتبة الأسئلة %1 تالفة، وقد تُركت كما هي. افتح «إدارة الأسئلة» ثم اختر ملف &gt; استعادة نسخة احتياطية.</translation>
    </message>
    <message>
        <source>The file of lessons %1 could not be used (%2), and nothing in it was changed. Check that the disk has room and that the folder is not read-only.</source>
        <translation>تعذّر استخدام ملف الدروس %1 (%2)، ولم يتغير فيه شيء. تأكد من وجود مساحة على القرص ومن أن المجلد ليس للقراءة فقط.</translation>
    </message>
    <message>
        <source>The question library %1 could not be used (%2), and nothing in it was changed. Check that the disk has room and that the folder is not read-only.</source>
        <translation>تعذّر استخدام مكتبة الأسئلة %1 (%2)، ولم يتغير فيها شيء. تأكد من وجود مساحة على القرص ومن أن المجلد ليس للقراءة فقط.</translation>
    </message>
    <message>
        <source>This is no longer in the library. Another copy of Hot Seat may have changed it.</source>
        <translation>لم يعد هذا العنصر في المكتبة. ربما غيّرته نسخة أخرى من Hot Seat.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>أُلغيت العملية، ولم يتغير شيء.</translation>
    </message>
    <message>
        <source>The file of lessons is in use by another program, such as a second Hot Seat. Try again in a moment.</source>
        <translation>يستخدم برنامج آخر ملف الدروس، مثل نسخة ثانية من Hot Seat. حاول مجددًا بعد قليل.</translation>
    </message>
    <message>
        <source>The question library is in use by another program, such as a second Hot Seat. Try again in a moment.</source>
        <translation>يستخدم برنامج آخر مكتبة الأسئلة، مثل نسخة ثانية من Hot Seat. حاول مجددًا بعد قليل.</translation>
    </message>
    <message>
        <source>%1 could not be written, so the file beside it was left as it is. Check that the disk has room.</source>
        <translation>تعذّرت كتابة %1، فتُرك الملف المجاور له كما هو. تأكد من وجود مساحة على القرص.</translation>
    </message>
</context>
<context>
    <name>DoorView</name>
    <message>
        <source>QR code to join</source>
        <translation>رمز QR للانضمام</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>الرمز</translation>
    </message>
    <message>
        <source>This computer’s address</source>
        <translation>عنوان هذا الحاسوب</translation>
    </message>
    <message>
        <source>Nobody gets through?</source>
        <translation>لا أحد يستطيع الاتصال؟</translation>
    </message>
</context>
<context>
    <name>EditorWindow</name>
    <message>
        <source>Banks</source>
        <translation>بنوك الأسئلة</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>فتح ملف…</translation>
    </message>
    <message>
        <source>Paste from Word or a spreadsheet</source>
        <translation>لصق من Word أو جدول بيانات</translation>
    </message>
    <message>
        <source>Type a new bank…</source>
        <translation>كتابة بنك جديد…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>استعادة نسخة احتياطية…</translation>
    </message>
    <message>
        <source>Make a copy</source>
        <translation>إنشاء نسخة</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;ملف</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;تحرير</translation>
    </message>
    <message>
        <source>&amp;Sort by</source>
        <translation>&amp;فرز حسب</translation>
    </message>
    <message>
        <source>&amp;Bank</source>
        <translation>&amp;بنك</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>&amp;سؤال</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>الأدوات</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>&amp;فتح ملف…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>فتح</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;تصدير…</translation>
    </message>
    <message>
        <source>&amp;Print or save as PDF…</source>
        <translation>&amp;طباعة أو حفظ بتنسيق PDF…</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>طباعة</translation>
    </message>
    <message>
        <source>&amp;Restore a backup…</source>
        <translation>ا&amp;ستعادة نسخة احتياطية…</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>استعادة نسخة احتياطية</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>&amp;Paste questions or a picture</source>
        <translation>&amp;لصق أسئلة أو صورة</translation>
    </message>
    <message>
        <source>Searc&amp;h</source>
        <translation>&amp;بحث</translation>
    </message>
    <message>
        <source>&amp;Go to number…</source>
        <translation>الانتقال إلى &amp;رقم…</translation>
    </message>
    <message>
        <source>Go to number</source>
        <translation>الانتقال إلى رقم</translation>
    </message>
    <message>
        <source>&amp;New bank…</source>
        <translation>بنك &amp;جديد…</translation>
    </message>
    <message>
        <source>New bank</source>
        <translation>بنك جديد</translation>
    </message>
    <message>
        <source>Make a &amp;copy</source>
        <translation>إنشاء &amp;نسخة</translation>
    </message>
    <message>
        <source>&amp;Title and language…</source>
        <translation>ال&amp;عنوان واللغة…</translation>
    </message>
    <message>
        <source>Title and language</source>
        <translation>العنوان واللغة</translation>
    </message>
    <message>
        <source>&amp;Suggest levels from lessons…</source>
        <translation>ا&amp;قتراح مستويات من الدروس…</translation>
    </message>
    <message>
        <source>Suggest levels</source>
        <translation>اقتراح مستويات</translation>
    </message>
    <message>
        <source>Re&amp;move bank</source>
        <translation>إ&amp;زالة البنك</translation>
    </message>
    <message>
        <source>&amp;Rehearse from this question</source>
        <translation>&amp;تجربة من هذا السؤال</translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation>تجربة</translation>
    </message>
    <message>
        <source>&amp;Play…</source>
        <translation>&amp;لعب…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>لعب</translation>
    </message>
    <message>
        <source>&amp;New question</source>
        <translation>سؤال &amp;جديد</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>ت&amp;كرار</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>إ&amp;زالة</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>نقل لأ&amp;على</translation>
    </message>
    <message>
        <source>Move do&amp;wn</source>
        <translation>نقل لأ&amp;سفل</translation>
    </message>
    <message>
        <source>Set &amp;level…</source>
        <translation>تعيين ال&amp;مستوى…</translation>
    </message>
    <message>
        <source>Set level</source>
        <translation>تعيين المستوى</translation>
    </message>
    <message>
        <source>Set &amp;category…</source>
        <translation>تعيين ال&amp;فئة…</translation>
    </message>
    <message>
        <source>Set category</source>
        <translation>تعيين الفئة</translation>
    </message>
    <message>
        <source>Add an &amp;option</source>
        <translation>إضافة &amp;خيار</translation>
    </message>
    <message>
        <source>Add a &amp;picture…</source>
        <translation>إضافة &amp;صورة…</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>ت&amp;نسيق</translation>
    </message>
    <message>
        <source>Add a &amp;sound clip…</source>
        <translation>إضافة م&amp;قطع صوتي…</translation>
    </message>
    <message>
        <source>Change the &amp;kind…</source>
        <translation>تغيير ال&amp;نوع…</translation>
    </message>
    <message>
        <source>A built-in bank cannot be changed, but you can copy from it.</source>
        <translation>لا يمكن تعديل بنك مدمج، لكن يمكنك النسخ منه.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;رجوع</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>لصق</translation>
    </message>
    <message>
        <source>Cu&amp;t questions</source>
        <translation>&amp;قص الأسئلة</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>قص</translation>
    </message>
    <message>
        <source>&amp;Copy questions</source>
        <translation>&amp;نسخ الأسئلة</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>نسخ</translation>
    </message>
    <message>
        <source>Move to another &amp;bank…</source>
        <translation>نقل إلى &amp;بنك آخر…</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>نقل</translation>
    </message>
    <message>
        <source>Add to a &amp;quiz…</source>
        <translation>إضافة إلى &amp;اختبار…</translation>
    </message>
    <message>
        <source>Add to quiz</source>
        <translation>إضافة إلى اختبار</translation>
    </message>
    <message>
        <source>Renum&amp;ber from 1</source>
        <translation>إعادة الترقيم &amp;من 1</translation>
    </message>
</context>
<context>
    <name>EditorWording</name>
    <message>
        <source>Easy</source>
        <translation>سهل</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>متوسط</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>صعب</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>المستوى %L1</translation>
    </message>
    <message>
        <source>No level</source>
        <translation>بلا مستوى</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>مسودة</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>مكرر</translation>
    </message>
    <message>
        <source>Repeated option</source>
        <translation>خيار مكرر</translation>
    </message>
    <message>
        <source>Too long for a projector</source>
        <translation>طويل على جهاز العرض</translation>
    </message>
    <message>
        <source>Draft: type the question. Enter goes on to the next field.</source>
        <translation>مسودة: اكتب السؤال. ينقلك Enter إلى الحقل التالي.</translation>
    </message>
    <message>
        <source>Draft: type at least two options. Start the right one with *.</source>
        <translation>مسودة: اكتب خيارين على الأقل، وابدأ الصحيح بالرمز *.</translation>
    </message>
    <message>
        <source>Draft: fill in the empty option.</source>
        <translation>مسودة: املأ الخيار الفارغ.</translation>
    </message>
    <message>
        <source>Draft: mark the right option, with its button or Ctrl and its number.</source>
        <translation>مسودة: حدد الخيار الصحيح بزرّه أو بالضغط على Ctrl مع رقمه.</translation>
    </message>
    <message>
        <source>An earlier question has the same text and answer, so this one is never dealt.</source>
        <translation>لسؤال سابق النص والإجابة نفسهما، لذا لن يُطرح هذا السؤال.</translation>
    </message>
    <message>
        <source>Two options are the same. Change one of them.</source>
        <translation>هناك خياران متطابقان. غيّر أحدهما.</translation>
    </message>
    <message>
        <source>This is hard to read on a projector. Aim for %L1 characters, and %L2 in an option.</source>
        <translation>تصعب قراءة هذا على جهاز العرض. يُفضّل ألا تزيد الأحرف على %L1 في السؤال و%L2 في الخيار.</translation>
    </message>
    <message>
        <source>More than %L1 options</source>
        <translation>أكثر من %L1 خيارات</translation>
    </message>
    <message>
        <source>The stage shows %L1 options. Of these %L2, a game deals the right one and %L3 wrong ones.</source>
        <translation>يعرض المسرح %L1 خيارات. من أصل %L2 هنا، تطرح اللعبة الخيار الصحيح و%L3 خيارات خاطئة.</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>اختيار</translation>
    </message>
    <message>
        <source>Several</source>
        <translation>متعدد</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>ترتيب</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>مطابقة</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>نص</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>عدد</translation>
    </message>
    <message>
        <source>Poll</source>
        <translation>استطلاع</translation>
    </message>
    <message>
        <source>Write them in the right order.</source>
        <translation>اكتبها بالترتيب الصحيح.</translation>
    </message>
    <message>
        <source>For a decoy, leave the left side empty.</source>
        <translation>لإضافة خيار مضلّل، اترك الطرف الأول فارغًا.</translation>
    </message>
    <message>
        <source>A poll has no right answer.</source>
        <translation>ليس للاستطلاع إجابة صحيحة.</translation>
    </message>
    <message>
        <source>Two terms are the same. Change one of them.</source>
        <translation>هناك عنصران متماثلان. غيّر أحدهما.</translation>
    </message>
    <message>
        <source>Draft: type at least two options. Start each right one with *.</source>
        <translation>مسودة: اكتب خيارين على الأقل. ابدأ كل خيار صحيح بالرمز *.</translation>
    </message>
    <message>
        <source>Draft: tick the right options, with their boxes or Ctrl and their numbers.</source>
        <translation>مسودة: حدد الخيارات الصحيحة بمربعاتها أو بالضغط على Ctrl مع أرقامها.</translation>
    </message>
    <message>
        <source>Draft: type at least two things to put in order.</source>
        <translation>مسودة: اكتب عنصرين على الأقل لترتيبهما.</translation>
    </message>
    <message>
        <source>Draft: type at least two pairs.</source>
        <translation>مسودة: اكتب زوجين على الأقل.</translation>
    </message>
    <message>
        <source>Draft: fill in both sides of each pair.</source>
        <translation>مسودة: املأ طرفي كل زوج.</translation>
    </message>
    <message>
        <source>Draft: type the answer that you accept.</source>
        <translation>مسودة: اكتب الإجابة التي تقبلها.</translation>
    </message>
    <message>
        <source>Draft: type the right number.</source>
        <translation>مسودة: اكتب العدد المطلوب.</translation>
    </message>
    <message>
        <source>Draft: type at least two options to vote for.</source>
        <translation>مسودة: اكتب خيارين على الأقل للتصويت.</translation>
    </message>
    <message>
        <source>The stage shows %L1 options. Of these %L2, a game deals the right ones first.</source>
        <translation>يعرض المسرح %L1 من الخيارات البالغ عددها %L2، وتبدأ اللعبة بالصحيحة منها.</translation>
    </message>
    <message>
        <source>The stage shows %L1 options. Of these %L2, a game picks some at random.</source>
        <translation>يعرض المسرح %L1 من الخيارات البالغ عددها %L2، وتختارها اللعبة عشوائيًا.</translation>
    </message>
    <message>
        <source>The stage shows %L1 partners. Of these %L2, a game deals pairs first, then decoys.</source>
        <translation>يعرض المسرح %L1 من المقابلات البالغ عددها %L2، وتبدأ اللعبة بالأزواج ثم الخيارات المضلّلة.</translation>
    </message>
    <message>
        <source>The stage shows only the first %L1 of these %L2 options.</source>
        <translation>لا يعرض المسرح إلا أول %L1 من الخيارات البالغ عددها %L2.</translation>
    </message>
    <message>
        <source>Broken formula</source>
        <translation>صيغة معيبة</translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>&quot;%1&quot; is not a known encoding. Name one such as windows-1252.</source>
        <translation>الترميز «%1» غير معروف. حدد ترميزًا مثل windows-1252.</translation>
    </message>
    <message>
        <source>The text is not valid %1. Name the file&apos;s encoding, such as windows-1252, or save it as UTF-8.</source>
        <translation>النص غير صالح بترميز %1. حدد ترميز الملف، مثل windows-1252، أو احفظه بترميز UTF-8.</translation>
    </message>
    <message>
        <source>The file&apos;s encoding, %1, cannot hold the character &quot;%2&quot;. Remove the character, or export the bank to a new file.</source>
        <translation>ترميز الملف، %1، لا يدعم الحرف «%2». أزل الحرف، أو صدّر البنك إلى ملف جديد.</translation>
    </message>
</context>
<context>
    <name>Erasure</name>
    <message>
        <source>They stay on the list, so that you can delete them again.</source>
        <translation>يبقون في القائمة لتتمكن من إعادة حذفهم.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Hot Seat. Delete them with that version.</source>
        <translation>حُفظ %1 بإصدار أحدث من Hot Seat. احذفهم بذلك الإصدار.</translation>
    </message>
    <message>
        <source>%1 is in use by a game or a classroom. Close that first.</source>
        <translation>‏%1 قيد الاستخدام في لعبة أو درس. أغلق ذلك أولًا.</translation>
    </message>
    <message>
        <source>%1 cannot be changed. Check that the folder is not read-only.</source>
        <translation>يتعذّر تعديل %1. تأكد أن المجلد ليس للقراءة فقط.</translation>
    </message>
    <message>
        <source>Another pupil is called %1 too, so that name was left under Players and in the hall of fame. Remove it there if you wish.</source>
        <translation>يوجد تلميذ آخر باسم %1، فبقي الاسم في «اللاعبون» ولوحة الشرف. أزله من هناك إن شئت.</translation>
    </message>
    <message>
        <source>%1 still refers to them. Delete it if you do not need it.</source>
        <translation>ما زال %1 يشير إليهم. احذفه إن لم تحتج إليه.</translation>
    </message>
    <message>
        <source>%1 could not be read. Check that you may open it.</source>
        <translation>تعذّرت قراءة %1. تأكد أن لديك إذنًا بفتحه.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>A bank&apos;s title, as &quot;hotseat-cli banks&quot; gives it.</source>
        <translation>عنوان البنك كما يعرضه الأمر &quot;hotseat-cli banks&quot;.</translation>
    </message>
    <message>
        <source>%1 has no bank titled &quot;%2&quot;. &quot;hotseat-cli banks&quot; lists the titles.</source>
        <translation>ليس في %1 بنك بعنوان «%2». يسرد الأمر &quot;hotseat-cli banks&quot; العناوين.</translation>
    </message>
    <message>
        <source>%1 has several banks titled &quot;%2&quot;. Give each its own title under Manage Questions.</source>
        <translation>في %1 عدة بنوك بعنوان «%2». أعطِ كلًّا منها عنوانًا خاصًا من «إدارة الأسئلة».</translation>
    </message>
    <message>
        <source>Write a bank of the library to a file.</source>
        <translation>كتابة بنك من المكتبة في ملف.</translation>
    </message>
</context>
<context>
    <name>ExportChooser</name>
    <message>
        <source>Hot Seat bank, with pictures</source>
        <translation>بنك Hot Seat، مع الصور</translation>
    </message>
    <message>
        <source>Export the questions</source>
        <translation>تصدير الأسئلة</translation>
    </message>
</context>
<context>
    <name>FileLoader</name>
    <message>
        <source>This is a folder. Choose a file in it.</source>
        <translation>هذا مجلد. اختر ملفًا منه.</translation>
    </message>
    <message>
        <source>The file could not be read (%1). Check its name and that you may open it.</source>
        <translation>تعذّرت قراءة الملف (%1). تأكد من اسمه ومن أن لديك إذنًا بفتحه.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>%1 could not be saved (%2) and was left as it was. Check that the disk has room and that the folder is not read-only.</source>
        <translation>تعذّر حفظ %1 (%2) فبقي كما كان. تأكد من وجود مساحة على القرص ومن أن المجلد ليس للقراءة فقط.</translation>
    </message>
    <message>
        <source>%1 could not be read (%2). Check that it is still there and that you may open it.</source>
        <translation>تعذّرت قراءة %1 (%2). تأكد من أنه ما زال موجودًا ومن أن لديك إذنًا بفتحه.</translation>
    </message>
</context>
<context>
    <name>FolderHolds</name>
    <message>
        <source>Another copy of Hot Seat is moving or restoring %1. Try again when it is done.</source>
        <translation>نسخة أخرى من Hot Seat تنقل %1 أو تستعيده. أعد المحاولة بعد انتهائها.</translation>
    </message>
    <message>
        <source>Another copy of Hot Seat, on the computer %1, is using %2. Close it, and try again.</source>
        <translation>نسخة أخرى من Hot Seat على الحاسوب %1 تستخدم %2. أغلقها وأعد المحاولة.</translation>
    </message>
    <message>
        <source>A game is using %1. End it first; if its computer has crashed, take it over under Unfinished games.</source>
        <translation>هناك لعبة تستخدم %1. أنهِها أولًا، وإن تعطّل حاسوبها فتولَّها من «ألعاب غير مكتملة».</translation>
    </message>
</context>
<context>
    <name>FollowedQuiz</name>
    <message>
        <source>The questions are as the quiz last saw them. %1</source>
        <translation>الأسئلة على آخر حال عرفها الاختبار. %1</translation>
    </message>
    <message>
        <source>Question %L1: %2</source>
        <translation>السؤال %L1: %2</translation>
    </message>
    <message>
        <source>It is no longer in a bank. The quiz plays its own copy.</source>
        <translation>لم يعد في أي بنك. يستخدم الاختبار نسخته الخاصة.</translation>
    </message>
    <message>
        <source>It is a draft in its bank. The quiz plays it as it was before.</source>
        <translation>هو مسودة في بنكه. يستخدمه الاختبار كما كان سابقًا.</translation>
    </message>
    <message>
        <source>It is now the same as an earlier question, and is left out.</source>
        <translation>أصبح مطابقًا لسؤال سابق، فاستُبعد.</translation>
    </message>
</context>
<context>
    <name>FormulaDialog</name>
    <message>
        <source>Formula</source>
        <translation>صيغة</translation>
    </message>
    <message>
        <source>Preview of the formula</source>
        <translation>معاينة الصيغة</translation>
    </message>
    <message>
        <source>&amp;Formula: pick its parts below, or type LaTeX. Tab goes to the next □.</source>
        <translation>ال&amp;صيغة: اختر أجزاءها أدناه، أو اكتب LaTeX. ينقلك Tab إلى □ التالي.</translation>
    </message>
    <message>
        <source>Formula in LaTeX</source>
        <translation>الصيغة بلغة LaTeX</translation>
    </message>
    <message>
        <source>Parts of a formula</source>
        <translation>أجزاء الصيغة</translation>
    </message>
</context>
<context>
    <name>FormulaPalette</name>
    <message>
        <source>Fractions and roots</source>
        <translation>الكسور والجذور</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>الرموز</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>اليونانية</translation>
    </message>
    <message>
        <source>Chemistry</source>
        <translation>الكيمياء</translation>
    </message>
    <message>
        <source>Fraction</source>
        <translation>كسر</translation>
    </message>
    <message>
        <source>Mixed number</source>
        <translation>عدد كسري</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>أس</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>دليل سفلي</translation>
    </message>
    <message>
        <source>Square root</source>
        <translation>جذر تربيعي</translation>
    </message>
    <message>
        <source>Other root</source>
        <translation>جذر نوني</translation>
    </message>
    <message>
        <source>Brackets that grow</source>
        <translation>أقواس متمددة</translation>
    </message>
    <message>
        <source>Absolute value</source>
        <translation>قيمة مطلقة</translation>
    </message>
    <message>
        <source>Times a power of ten</source>
        <translation>ضرب في قوة للعشرة</translation>
    </message>
    <message>
        <source>Bar above</source>
        <translation>خط علوي</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>متجه</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>نص</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>جيب</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>جيب التمام</translation>
    </message>
    <message>
        <source>Tangent</source>
        <translation>ظل</translation>
    </message>
    <message>
        <source>Logarithm</source>
        <translation>لوغاريتم</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>نهاية</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>مجموع</translation>
    </message>
    <message>
        <source>Integral</source>
        <translation>تكامل</translation>
    </message>
    <message>
        <source>Column vector</source>
        <translation>متجه عمودي</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>مصفوفة</translation>
    </message>
    <message>
        <source>System of equations</source>
        <translation>نظام معادلات</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>ضرب</translation>
    </message>
    <message>
        <source>Multiplication dot</source>
        <translation>نقطة الضرب</translation>
    </message>
    <message>
        <source>Divided by</source>
        <translation>قسمة</translation>
    </message>
    <message>
        <source>Plus or minus</source>
        <translation>زائد أو ناقص</translation>
    </message>
    <message>
        <source>Not equal to</source>
        <translation>لا يساوي</translation>
    </message>
    <message>
        <source>About equal to</source>
        <translation>يساوي تقريبًا</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>أصغر من أو يساوي</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>أكبر من أو يساوي</translation>
    </message>
    <message>
        <source>Identical to</source>
        <translation>يساوي تطابقيًا</translation>
    </message>
    <message>
        <source>Proportional to</source>
        <translation>يتناسب مع</translation>
    </message>
    <message>
        <source>Per cent</source>
        <translation>بالمئة</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>فاصلة عشرية</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>درجات</translation>
    </message>
    <message>
        <source>Infinity</source>
        <translation>ما لا نهاية</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>زاوية</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>مثلث</translation>
    </message>
    <message>
        <source>Perpendicular to</source>
        <translation>عمودي على</translation>
    </message>
    <message>
        <source>Parallel to</source>
        <translation>يوازي</translation>
    </message>
    <message>
        <source>Congruent to</source>
        <translation>يطابق</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>سهم</translation>
    </message>
    <message>
        <source>Implies</source>
        <translation>يستلزم</translation>
    </message>
    <message>
        <source>Equivalent to</source>
        <translation>يكافئ</translation>
    </message>
    <message>
        <source>Element of</source>
        <translation>ينتمي إلى</translation>
    </message>
    <message>
        <source>Not an element of</source>
        <translation>لا ينتمي إلى</translation>
    </message>
    <message>
        <source>Subset of</source>
        <translation>مجموعة جزئية من</translation>
    </message>
    <message>
        <source>Union</source>
        <translation>اتحاد</translation>
    </message>
    <message>
        <source>Intersection</source>
        <translation>تقاطع</translation>
    </message>
    <message>
        <source>Empty set</source>
        <translation>المجموعة الخالية</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>مجموعة</translation>
    </message>
    <message>
        <source>Natural numbers</source>
        <translation>الأعداد الطبيعية</translation>
    </message>
    <message>
        <source>Integers</source>
        <translation>الأعداد الصحيحة</translation>
    </message>
    <message>
        <source>Rational numbers</source>
        <translation>الأعداد النسبية</translation>
    </message>
    <message>
        <source>Real numbers</source>
        <translation>الأعداد الحقيقية</translation>
    </message>
    <message>
        <source>Substance: type it as H2O</source>
        <translation>مادة: اكتبها بالشكل H2O</translation>
    </message>
    <message>
        <source>Ion: type its charge as 2+</source>
        <translation>أيون: اكتب شحنته بالشكل ‎2+‎</translation>
    </message>
    <message>
        <source>Isotope</source>
        <translation>نظير</translation>
    </message>
    <message>
        <source>State: s, l, g or aq</source>
        <translation>الحالة: s أو l أو g أو aq</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>تفاعل</translation>
    </message>
    <message>
        <source>Equilibrium</source>
        <translation>اتزان</translation>
    </message>
    <message>
        <source>Reaction with a condition</source>
        <translation>تفاعل بشرط</translation>
    </message>
    <message>
        <source>Gas that escapes</source>
        <translation>غاز متصاعد</translation>
    </message>
    <message>
        <source>Precipitate</source>
        <translation>راسب</translation>
    </message>
    <message>
        <source>Double bond</source>
        <translation>رابطة ثنائية</translation>
    </message>
    <message>
        <source>Quantity with a unit: type it as 9.81 m/s2</source>
        <translation>كمية بوحدة: اكتبها بالشكل ‎9.81 m/s2</translation>
    </message>
</context>
<context>
    <name>Friends</name>
    <message>
        <source>Professor Quill</source>
        <translation>الأستاذ حكيم</translation>
    </message>
    <message>
        <source>Doctor Nova</source>
        <translation>الدكتورة نجمة</translation>
    </message>
    <message>
        <source>Captain Fern</source>
        <translation>القبطان بحر</translation>
    </message>
    <message>
        <source>Coach Tempo</source>
        <translation>الكابتن نغم</translation>
    </message>
    <message>
        <source>A real friend</source>
        <translation>صديق حقيقي</translation>
    </message>
    <message>
        <source>History, books and words</source>
        <translation>التاريخ والكتب واللغة</translation>
    </message>
    <message>
        <source>Science, space and numbers</source>
        <translation>العلوم والفضاء والأرقام</translation>
    </message>
    <message>
        <source>Places, nature and food</source>
        <translation>الأماكن والطبيعة والطعام</translation>
    </message>
    <message>
        <source>Sport, music and art</source>
        <translation>الرياضة والموسيقى والفن</translation>
    </message>
    <message>
        <source>30 seconds to ask anyone</source>
        <translation>لديك 30 ثانية لتسأل من تشاء</translation>
    </message>
    <message>
        <source>histor literat myth language grammar religio english</source>
        <extracomment>Beginnings of category names, in lower case, that this friend knows about. Translate them as teachers would name subjects.</extracomment>
        <translation>تاريخ التاريخ أدب الأدب ادب الادب آداب الآداب أساطير الأساطير لغة اللغة لغات اللغات لغتي نحو النحو قواعد القواعد بلاغة البلاغة شعر الشعر دين الدين أديان الأديان إسلام الإسلام عربي العربي إنجليز الإنجليز</translation>
    </message>
    <message>
        <source>scien space number math technolog physic chemi comput astronom</source>
        <extracomment>Beginnings of category names; see above.</extracomment>
        <translation>علوم العلوم فضاء الفضاء أرقام الأرقام أعداد الأعداد رياضيات الرياضيات حساب الحساب جبر الجبر هندسة الهندسة تقني التقني تكنولوج التكنولوج فيزياء الفيزياء كيمياء الكيمياء حاسوب الحاسوب حاسب الحاسب فلك الفلك</translation>
    </message>
    <message>
        <source>geograph natur food animal biolog travel</source>
        <extracomment>Beginnings of category names; see above.</extracomment>
        <translation>جغراف الجغراف طبيعة الطبيعة طعام الطعام أطعمة الأطعمة غذاء الغذاء حيوان الحيوان أحياء الأحياء بيولوج البيولوج سفر السفر رحلات الرحلات عواصم العواصم</translation>
    </message>
    <message>
        <source>“My books are silent on this. I can only guess: %1.”</source>
        <translation>«كتبي لا تذكر شيئًا عن هذا. ليس لي إلا التخمين: %1.»</translation>
    </message>
    <message>
        <source>“If memory serves, it’s %1. It doesn’t always serve.”</source>
        <translation>«إن لم تخنّي الذاكرة فالإجابة %1. وهي تخونني أحيانًا.»</translation>
    </message>
    <message>
        <source>“My dear, I have lectured on this. It is %1.”</source>
        <translation>«على الخبير سقطت! لطالما حاضرت في هذا. إنها %1.»</translation>
    </message>
    <message>
        <source>“No data at all, sorry. A pure guess: %1.”</source>
        <translation>«عذرًا، لا بيانات لديّ إطلاقًا. مجرد تخمين: %1.»</translation>
    </message>
    <message>
        <source>“The evidence points to %1, but I’d want to run it again.”</source>
        <translation>«الأدلة تشير إلى %1، لكني أودّ إعادة التجربة.»</translation>
    </message>
    <message>
        <source>“It’s %1. I’d bet my laboratory on it.”</source>
        <translation>«إنها %1. أضمنها لك بمختبري كله.»</translation>
    </message>
    <message>
        <source>“I’m off the map here. I’m guessing %1.”</source>
        <translation>«أنا هنا خارج الخريطة. أخمّن أنها %1.»</translation>
    </message>
    <message>
        <source>“My compass says %1, though it has been wrong before.”</source>
        <translation>«بوصلتي تشير إلى %1، وإن كانت قد أخطأت من قبل.»</translation>
    </message>
    <message>
        <source>“Seen it with my own eyes! Full sail for %1.”</source>
        <translation>«رأيت ذلك بعينيّ! ارفعوا الأشرعة نحو %1.»</translation>
    </message>
    <message>
        <source>“Not my game, champ. Wild shot: %1.”</source>
        <translation>«ليس هذا ملعبي يا بطل. تسديدة من بعيد: %1.»</translation>
    </message>
    <message>
        <source>“I like %1, but it could go either way.”</source>
        <translation>«أميل إلى %1، لكن المباراة لم تُحسم بعد.»</translation>
    </message>
    <message>
        <source>“Open goal! It’s %1, no doubt about it.”</source>
        <translation>«المرمى خالٍ! إنها %1 بلا شك.»</translation>
    </message>
    <message>
        <source>sport music art film televis entertain game</source>
        <extracomment>Beginnings of category names; see above.</extracomment>
        <translation>رياضة الرياضة رياضات الرياضات رياضية الرياضية بدنية البدنية موسيق الموسيق فن الفن أفلام الأفلام سينما السينما ترفيه الترفيه ألعاب الألعاب تلفزيون التلفزيون</translation>
    </message>
</context>
<context>
    <name>GameLog</name>
    <message>
        <source>%1 is damaged at line %2, and was left as it is. Put back a copy of it, if you have one.</source>
        <translation>الملف %1 تالف عند السطر %2، وقد تُرك كما هو. ضع مكانه نسخة منه إن كانت لديك.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Hot Seat. Install the newest version to open it.</source>
        <translation>حُفظ %1 بإصدار أحدث من Hot Seat. ثبّت أحدث إصدار لفتحه.</translation>
    </message>
</context>
<context>
    <name>GameStore</name>
    <message>
        <source>%1 could not be read (%2). Check that it is still there and that you may open it.</source>
        <translation>تعذّرت قراءة %1 (%2). تأكد من أنه ما زال موجودًا ومن أن لديك إذنًا بفتحه.</translation>
    </message>
    <message>
        <source>%1 could not be renamed. Check that the folder is not read-only.</source>
        <translation>تعذّرت إعادة تسمية %1. تأكد من أن المجلد ليس للقراءة فقط.</translation>
    </message>
    <message>
        <source>The change could not be saved in %1. Check that the disk has room and that the folder is not read-only.</source>
        <translation>تعذّر حفظ التغيير في %1. تأكد من وجود مساحة على القرص ومن أن المجلد ليس للقراءة فقط.</translation>
    </message>
    <message>
        <source>%1 is in use by another copy of Hot Seat. Leave the game there first.</source>
        <translation>تستخدم نسخة أخرى من Hot Seat الملف %1. غادر اللعبة هناك أولًا.</translation>
    </message>
    <message>
        <source>%1 cannot be changed. Check that the disk has room and that the folder is not read-only.</source>
        <translation>يتعذّر تغيير %1. تأكد من وجود مساحة على القرص ومن أن المجلد ليس للقراءة فقط.</translation>
    </message>
</context>
<context>
    <name>Gathering</name>
    <message>
        <source>A party needs at least two players.</source>
        <translation>تحتاج الحفلة إلى لاعبَين على الأقل.</translation>
    </message>
    <message>
        <source>Somebody has to join first.</source>
        <translation>يجب أن ينضم أحد أولًا.</translation>
    </message>
</context>
<context>
    <name>GatheringPage</name>
    <message>
        <source>Who’s playing?</source>
        <translation>من سيلعب؟</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>ألعاب غير مكتملة</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>تغيير الاسم</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>ابدأ اللعبة</translation>
    </message>
</context>
<context>
    <name>Gift</name>
    <message>
        <source>&quot;%1&quot; has no } after its answers, so it was left out. Add one.</source>
        <translation>السؤال «%1» ينقصه القوس } بعد إجاباته، فاستُبعد. أضف القوس.</translation>
    </message>
    <message>
        <source>Moodle GIFT</source>
        <translation>Moodle GIFT</translation>
    </message>
    <message>
        <source>As GIFT the bank would be larger than %1 MiB, and could not be read again. Export it as Moodle XML.</source>
        <translation>بتنسيق GIFT سيزيد حجم البنك على %1 MiB، ولن تمكن قراءته مجددًا. صدّره بتنسيق Moodle XML.</translation>
    </message>
</context>
<context>
    <name>GradeTables</name>
    <message>
        <source>Gradebook %1</source>
        <translation>سجل الدرجات %1</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>بلا فصل</translation>
    </message>
    <message>
        <source>%1 (archived)</source>
        <translation>‏%1 (مؤرشف)</translation>
    </message>
    <message>
        <source>%1 (guest)</source>
        <translation>‏%1 (ضيف)</translation>
    </message>
    <message>
        <source>%1 (now in %2)</source>
        <extracomment>A pupil, and the class that they have moved to.</extracomment>
        <translation>‏%1 (الآن في %2)</translation>
    </message>
    <message>
        <source>No topic</source>
        <translation>بلا موضوع</translation>
    </message>
    <message>
        <source>missing</source>
        <extracomment>In a narrow cell: homework that was not handed in.</extracomment>
        <translation>لم يُسلَّم</translation>
    </message>
    <message>
        <source>Not in the class that day</source>
        <translation>لم يكن مسجّلًا في الفصل يومها</translation>
    </message>
    <message>
        <source>Not handed in</source>
        <translation>لم يُسلَّم</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>غائب</translation>
    </message>
    <message>
        <source>No marks of their own</source>
        <translation>لا درجات فردية</translation>
    </message>
    <message>
        <source>%1: %L2 of %L3 right</source>
        <translation>‏%1: الصحيح %L2 من %L3</translation>
    </message>
    <message>
        <source>%1 (homework)</source>
        <translation>‏%1 (واجب)</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>الدرجات</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>المتوسط</translation>
    </message>
    <message>
        <source>Absences</source>
        <extracomment>How many lessons a pupil was away for.</extracomment>
        <translation>الغياب</translation>
    </message>
    <message>
        <source>Class average</source>
        <translation>متوسط الفصل</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>الدروس</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>الدرس</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>النوع</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>التلاميذ</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>الأسئلة</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>How many questions the class got wrong.</extracomment>
        <translation>أُخطئ فيها</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>مستقر</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>المواضيع</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>الموضوع</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>صحيحة</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>الاتجاه</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>الفصل</translation>
    </message>
    <message>
        <source>Weakest topics</source>
        <translation>أضعف المواضيع</translation>
    </message>
    <message numerus="yes">
        <source>Average %1 in %Ln lesson(s).</source>
        <translation>
            <numerusform>المتوسط %1 في %Ln درس.</numerusform>
            <numerusform>المتوسط %1 في درس واحد.</numerusform>
            <numerusform>المتوسط %1 في درسين.</numerusform>
            <numerusform>المتوسط %1 في %Ln دروس.</numerusform>
            <numerusform>المتوسط %1 في %Ln درسًا.</numerusform>
            <numerusform>المتوسط %1 في %Ln درس.</numerusform>
        </translation>
    </message>
    <message>
        <source>No marks in these dates.</source>
        <translation>لا درجات في هذه الفترة.</translation>
    </message>
    <message numerus="yes">
        <source>Absent %Ln time(s).</source>
        <translation>
            <numerusform>مرات الغياب: %Ln.</numerusform>
            <numerusform>مرات الغياب: %Ln.</numerusform>
            <numerusform>مرات الغياب: %Ln.</numerusform>
            <numerusform>مرات الغياب: %Ln.</numerusform>
            <numerusform>مرات الغياب: %Ln.</numerusform>
            <numerusform>مرات الغياب: %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Who needs help</source>
        <translation>من يحتاج إلى مساعدة</translation>
    </message>
    <message numerus="yes">
        <source>%1 right in %Ln lesson(s).</source>
        <translation>
            <numerusform>نسبة الصواب %1 في %Ln درس.</numerusform>
            <numerusform>نسبة الصواب %1 في درس واحد.</numerusform>
            <numerusform>نسبة الصواب %1 في درسين.</numerusform>
            <numerusform>نسبة الصواب %1 في %Ln دروس.</numerusform>
            <numerusform>نسبة الصواب %1 في %Ln درسًا.</numerusform>
            <numerusform>نسبة الصواب %1 في %Ln درس.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Up %Ln point(s) from the earlier half to the later.</source>
        <translation>
            <numerusform>ارتفاع بمقدار %Ln نقطة من النصف الأول إلى الثاني.</numerusform>
            <numerusform>ارتفاع بمقدار نقطة واحدة من النصف الأول إلى الثاني.</numerusform>
            <numerusform>ارتفاع بمقدار نقطتين من النصف الأول إلى الثاني.</numerusform>
            <numerusform>ارتفاع بمقدار %Ln نقاط من النصف الأول إلى الثاني.</numerusform>
            <numerusform>ارتفاع بمقدار %Ln نقطة من النصف الأول إلى الثاني.</numerusform>
            <numerusform>ارتفاع بمقدار %Ln نقطة من النصف الأول إلى الثاني.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Down %Ln point(s) from the earlier half to the later.</source>
        <translation>
            <numerusform>انخفاض بمقدار %Ln نقطة من النصف الأول إلى الثاني.</numerusform>
            <numerusform>انخفاض بمقدار نقطة واحدة من النصف الأول إلى الثاني.</numerusform>
            <numerusform>انخفاض بمقدار نقطتين من النصف الأول إلى الثاني.</numerusform>
            <numerusform>انخفاض بمقدار %Ln نقاط من النصف الأول إلى الثاني.</numerusform>
            <numerusform>انخفاض بمقدار %Ln نقطة من النصف الأول إلى الثاني.</numerusform>
            <numerusform>انخفاض بمقدار %Ln نقطة من النصف الأول إلى الثاني.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GradebookPage</name>
    <message>
        <source>Results</source>
        <translation>النتائج</translation>
    </message>
    <message>
        <source>Take in &amp;homework…</source>
        <translation>&amp;استلام الواجبات…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;تصدير</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>الفصل</translation>
    </message>
    <message>
        <source>Reading the lessons…</source>
        <translation>جارٍ قراءة الدروس…</translation>
    </message>
    <message>
        <source>Reading the lessons</source>
        <translation>جارٍ قراءة الدروس</translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation>إ&amp;لغاء</translation>
    </message>
    <message>
        <source>Class average</source>
        <translation>متوسط الفصل</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>الدروس</translation>
    </message>
    <message>
        <source>Took part</source>
        <translation>المشاركون</translation>
    </message>
    <message>
        <source>Weakest topic</source>
        <translation>أضعف موضوع</translation>
    </message>
    <message>
        <source>Gradebook</source>
        <translation>سجل الدرجات</translation>
    </message>
    <message>
        <source>&amp;Marks</source>
        <translation>ال&amp;درجات</translation>
    </message>
    <message>
        <source>Marks by pupil and lesson</source>
        <translation>الدرجات حسب التلميذ والدرس</translation>
    </message>
    <message>
        <source>Click a name or a lesson to open it. Absences never lower an average.</source>
        <translation>انقر اسمًا أو درسًا لفتحه. الغياب لا يخفض المتوسط.</translation>
    </message>
    <message>
        <source>Order of the pupils</source>
        <translation>ترتيب التلاميذ</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>حسب الاسم</translation>
    </message>
    <message>
        <source>Lowest average first</source>
        <translation>الأدنى متوسطًا أولًا</translation>
    </message>
    <message>
        <source>Highest average first</source>
        <translation>الأعلى متوسطًا أولًا</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>التلاميذ</translation>
    </message>
    <message>
        <source>&amp;Pupils</source>
        <translation>التلا&amp;ميذ</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>المواضيع</translation>
    </message>
    <message>
        <source>&amp;Topics</source>
        <translation>الم&amp;واضيع</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>الد&amp;روس</translation>
    </message>
    <message>
        <source>&amp;Open the report</source>
        <translation>&amp;فتح التقرير</translation>
    </message>
    <message>
        <source>&amp;Delete all pupils&apos; data…</source>
        <translation>&amp;حذف كل بيانات التلاميذ…</translation>
    </message>
</context>
<context>
    <name>GuideWriter</name>
    <message>
        <source>Every seat is taken.</source>
        <translation>كل المقاعد مشغولة.</translation>
    </message>
    <message>
        <source>Join on a gamepad:</source>
        <translation>الانضمام بيد تحكم:</translation>
    </message>
    <message>
        <source>Join on a buzzer:</source>
        <translation>الانضمام بجرس:</translation>
    </message>
    <message>
        <source>Plug in gamepads or buzzers at any time.</source>
        <translation>صِل أيدي التحكم أو الأجراس في أي وقت.</translation>
    </message>
    <message>
        <source>Or pick five keys, and press one:</source>
        <translation>أو اختر خمسة مفاتيح واضغط أحدها:</translation>
    </message>
    <message>
        <source>Number pad</source>
        <translation>لوحة الأرقام</translation>
    </message>
    <message>
        <source>Next figure</source>
        <translation>الشكل التالي</translation>
    </message>
    <message>
        <source>Next colour</source>
        <translation>اللون التالي</translation>
    </message>
    <message>
        <source>Next name</source>
        <translation>الاسم التالي</translation>
    </message>
    <message>
        <source>Twice to leave</source>
        <translation>مرتين للمغادرة</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>بدء</translation>
    </message>
    <message>
        <source>Twice to start</source>
        <translation>مرتين للبدء</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>In the game, answer:</source>
        <translation>للإجابة في اللعبة:</translation>
    </message>
    <message>
        <source>unplugged</source>
        <translation>غير موصول</translation>
    </message>
    <message>
        <source>gamepad</source>
        <translation>يد تحكم</translation>
    </message>
    <message>
        <source>buzzer %L1</source>
        <translation>الجرس %L1</translation>
    </message>
    <message>
        <source>at the computer</source>
        <translation>على الحاسوب</translation>
    </message>
    <message>
        <source>number pad</source>
        <translation>لوحة الأرقام</translation>
    </message>
    <message>
        <source>%1 is unplugged</source>
        <translation>انقطع اتصال %1</translation>
    </message>
    <message>
        <source>Press in order.</source>
        <translation>اضغط بالترتيب.</translation>
    </message>
    <message>
        <source>Twice to start again</source>
        <translation>مرتين للإعادة</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>Twice when done</source>
        <translation>مرتين عند الانتهاء</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Twice to sit this one out</source>
        <translation>مرتين للتخطي</translation>
    </message>
    <message>
        <source>Where two buttons touch, press one and then the other.</source>
        <translation>حيث يتلامس زرّان، اضغط أحدهما ثم الآخر.</translation>
    </message>
    <message>
        <source>Final answer</source>
        <translation>إجابة نهائية</translation>
    </message>
    <message>
        <source>Final answer, lifelines and more</source>
        <translation>إجابة نهائية ومساعدة والمزيد</translation>
    </message>
    <message>
        <source>The same button again is final.</source>
        <translation>الزر نفسه مجددًا يثبّت الإجابة.</translation>
    </message>
    <message>
        <source>Lifelines and more</source>
        <translation>المساعدة والمزيد</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Hold to pause</source>
        <translation>ضغط مطوّل للإيقاف</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>تنقّل</translation>
    </message>
    <message>
        <source>Choose; again is final</source>
        <translation>اختيار، ثم مجددًا للتثبيت</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>اختيار</translation>
    </message>
    <message>
        <source>%1: twice, once you have answered</source>
        <extracomment>%1 is what two presses of a button do, such as &quot;Stop waiting&quot;.</extracomment>
        <translation>%1: مرتين بعد الإجابة</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>جولة أخرى</translation>
    </message>
</context>
<context>
    <name>HallOfFame</name>
    <message>
        <source>%1 is over 1 MB, too large for a hall of fame. Move it away to start a new list.</source>
        <translation>حجم %1 يزيد على 1 MB، وهذا كثير على لوحة الشرف. انقله إلى مكان آخر لبدء قائمة جديدة.</translation>
    </message>
    <message>
        <source>%1 could not be read (%2) and was left as it is. Check its permissions.</source>
        <translation>تعذّرت قراءة %1 (%2) فتُرك كما هو. تحقق من أذوناته.</translation>
    </message>
    <message>
        <source>%1 is being written by another copy of Hot Seat. Try again.</source>
        <translation>تكتب نسخة أخرى من Hot Seat في %1 الآن. حاول مجددًا.</translation>
    </message>
    <message>
        <source>%1 could not be saved and was left as it was. Check that the disk has room and that the folder is not read-only.</source>
        <translation>تعذّر حفظ %1 فبقي كما كان. تأكد من وجود مساحة على القرص ومن أن المجلد ليس للقراءة فقط.</translation>
    </message>
</context>
<context>
    <name>HandInCommand</name>
    <message>
        <source>Text with result codes, and the homework file if it was not set here.</source>
        <translation>نص فيه رموز النتائج، وملف الواجب إن لم يُنشأ هنا.</translation>
    </message>
    <message>
        <source>The class that has the homework file.</source>
        <translation>الفصل الذي لديه ملف الواجب.</translation>
    </message>
    <message>
        <source>Whose result it is. May be repeated.</source>
        <translation>صاحب النتيجة. يمكن تكراره.</translation>
    </message>
    <message>
        <source>There is no class &quot;%1&quot;. Add it under Classes, or leave out --class.</source>
        <translation>لا يوجد فصل «%1». أضفه في «الفصول» أو احذف ‎--class.</translation>
    </message>
    <message>
        <source>--pupil &quot;%1&quot; does not name a result and one pupil of its class.</source>
        <translation>لا يحدد ‎--pupil &quot;%1&quot; نتيجة وتلميذًا واحدًا من فصلها.</translation>
    </message>
    <message>
        <source>Say whose it is with --pupil &quot;%1=NAME&quot;.</source>
        <translation>حدد صاحبها باستخدام ‎--pupil &quot;%1=NAME&quot;.</translation>
    </message>
    <message>
        <source>Mark pupils&apos; homework results, and record them.</source>
        <translation>تصحيح نتائج واجبات التلاميذ وتسجيلها.</translation>
    </message>
</context>
<context>
    <name>HandInDialog</name>
    <message>
        <source>Take in homework</source>
        <translation>استلام الواجبات</translation>
    </message>
    <message>
        <source>Result codes</source>
        <translation>رموز النتائج</translation>
    </message>
    <message>
        <source>Paste result codes here, as many as you like. Any text around them is fine.</source>
        <translation>الصق هنا ما شئت من رموز النتائج. لا بأس بأي نص حولها.</translation>
    </message>
    <message>
        <source>Add &amp;files…</source>
        <translation>إضافة &amp;ملفات…</translation>
    </message>
    <message>
        <source>Clea&amp;r</source>
        <translation>م&amp;سح</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>الفصل</translation>
    </message>
    <message>
        <source>&amp;Add to gradebook</source>
        <translation>إ&amp;ضافة إلى السجل</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>النتائج</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>التلميذ</translation>
    </message>
    <message>
        <source>That is the &amp;pupil</source>
        <translation>&amp;هذا هو التلميذ</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
</context>
<context>
    <name>HandIns</name>
    <message>
        <source>There is no result code in it. A code begins with HS1.</source>
        <translation>ليس فيه رمز نتيجة. يبدأ الرمز بـ HS1.</translation>
    </message>
    <message>
        <source>It could not be read (%1). Check that it is a file, and still there.</source>
        <translation>تعذّرت قراءته (%1). تأكد أنه ملف وأنه ما زال موجودًا.</translation>
    </message>
    <message>
        <source>It is too large to be a result or a homework.</source>
        <translation>أكبر من أن يكون نتيجة أو واجبًا.</translation>
    </message>
    <message>
        <source>Its homework must first be added to the gradebook.</source>
        <translation>يجب إضافة واجبها إلى سجل الدرجات أولًا.</translation>
    </message>
    <message>
        <source>Its homework was not set here. Add the homework file itself, as the class got it.</source>
        <translation>لم يُنشأ واجبها هنا. أضف ملف الواجب نفسه كما استلمه الفصل.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>جاهزة</translation>
    </message>
    <message>
        <source>Is this %1?</source>
        <translation>هل هذا %1؟</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>من هذا؟</translation>
    </message>
    <message>
        <source>In the gradebook</source>
        <translation>في سجل الدرجات</translation>
    </message>
    <message>
        <source>A second hand-in. Only the first counts.</source>
        <translation>تسليم ثانٍ. يُحتسب الأول فقط.</translation>
    </message>
</context>
<context>
    <name>HelpSheets</name>
    <message>
        <source>Keys</source>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>Choose an answer; the arrow keys work too</source>
        <translation>اختيار إجابة؛ وتعمل مفاتيح الأسهم أيضًا</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Lock in, confirm, or go on</source>
        <translation>تثبيت الإجابة أو التأكيد أو المتابعة</translation>
    </message>
    <message>
        <source>50:50, Ask the audience, Phone a friend</source>
        <translation>‏50:50، اسأل الجمهور، اتصل بصديق</translation>
    </message>
    <message>
        <source>Switch the question, Double dip (in your own rules)</source>
        <translation>بدّل السؤال، محاولتان (في قواعدك الخاصة)</translation>
    </message>
    <message>
        <source>Walk away with your purse</source>
        <translation>الانسحاب برصيدك</translation>
    </message>
    <message>
        <source>Open the article that the audience quotes</source>
        <translation>فتح المقالة التي يقتبس منها الجمهور</translation>
    </message>
    <message>
        <source>The host’s window, in the classroom</source>
        <translation>نافذة المقدّم في الفصل</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Cancel, or pause</source>
        <translation>إلغاء أو إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Any key</source>
        <translation>أي مفتاح</translation>
    </message>
    <message>
        <source>Skip a wait</source>
        <translation>تخطي الانتظار</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>ملء الشاشة</translation>
    </message>
    <message>
        <source>This list</source>
        <translation>هذه القائمة</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1 (LGPL 3).</source>
        <translation>برنامج حر بترخيص MIT، مبني باستخدام Qt %1 (LGPL 3).</translation>
    </message>
    <message>
        <source>The built-in questions and the translations were written by an AI model.</source>
        <translation>كتب نموذجُ ذكاء اصطناعي الأسئلة المضمّنة والترجمات.</translation>
    </message>
    <message>
        <source>Problems in this bank</source>
        <translation>مشكلات هذا البنك</translation>
    </message>
    <message>
        <source>The other questions play as usual.</source>
        <translation>تُطرح بقية الأسئلة كالمعتاد.</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>Strike the question, and undo, in the classroom</source>
        <translation>شطب السؤال والتراجع، في الفصل</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>Take back the last choice of an order or a match</source>
        <translation>التراجع عن آخر اختيار في الترتيب أو المطابقة</translation>
    </message>
    <message>
        <source>Play the question’s sound again; sound on or off</source>
        <translation>إعادة صوت السؤال؛ تشغيل الصوت أو كتمه</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>Hold it with any of these keys while you type an answer</source>
        <translation>اضغطه مع أي من هذه المفاتيح أثناء كتابة إجابة</translation>
    </message>
    <message>
        <source>Show the answer without waiting for the others, or go on</source>
        <translation>عرض الإجابة دون انتظار الآخرين، أو المتابعة</translation>
    </message>
    <message>
        <source>Strike the question, and undo</source>
        <translation>شطب السؤال، والتراجع</translation>
    </message>
    <message>
        <source>The maps are made with Natural Earth, which is in the public domain.</source>
        <translation>الخرائط مصنوعة من بيانات Natural Earth، وهي ملك عام.</translation>
    </message>
    <message>
        <source>All libraries, their licences and their source: %1</source>
        <translation>كل المكتبات وتراخيصها ومصادرها: %1</translation>
    </message>
    <message>
        <source>On the welcome, list the bank’s problems</source>
        <translation>عند الترحيب: عرض مشكلات بنك الأسئلة</translation>
    </message>
</context>
<context>
    <name>HomeButtons</name>
    <message>
        <source>Let&apos;s go!</source>
        <translation>هيا بنا!</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>عرض الإجابة</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>التالي: %1</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>عرض النتيجة</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>جولة أخرى</translation>
    </message>
    <message>
        <source>Stop waiting</source>
        <translation>إنهاء الانتظار</translation>
    </message>
    <message>
        <source>Sit this one out</source>
        <translation>تخطي السؤال</translation>
    </message>
    <message>
        <source>Show the votes</source>
        <translation>عرض الأصوات</translation>
    </message>
    <message>
        <source>Walk away</source>
        <translation>انسحاب</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>مواصلة اللعب</translation>
    </message>
    <message>
        <source>Hang up</source>
        <translation>إنهاء المكالمة</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Final answer</source>
        <translation>إجابة نهائية</translation>
    </message>
    <message>
        <source>Hurry the others</source>
        <translation>استعجال الآخرين</translation>
    </message>
</context>
<context>
    <name>HomeScreenWriter</name>
    <message>
        <source>You win!</source>
        <translation>الفوز لك!</translation>
    </message>
    <message>
        <source>Place %L1 of %L2</source>
        <translation>المركز %L1 من %L2</translation>
    </message>
    <message>
        <source>Everybody&apos;s in: start!</source>
        <translation>اكتمل العدد: لنبدأ!</translation>
    </message>
    <message>
        <source>Waiting for more players…</source>
        <translation>في انتظار لاعبين آخرين…</translation>
    </message>
    <message>
        <source>Get ready to play along…</source>
        <translation>استعد للمشاركة…</translation>
    </message>
    <message>
        <source>Get ready…</source>
        <translation>استعد…</translation>
    </message>
    <message>
        <source>Tie-break</source>
        <translation>كسر التعادل</translation>
    </message>
    <message>
        <source>The leaders are level. Watch the big screen!</source>
        <translation>تعادل في الصدارة. تابع الشاشة الكبيرة!</translation>
    </message>
    <message>
        <source>You win the tie-break!</source>
        <translation>كسر التعادل لصالحك!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>ليس هذه المرة.</translation>
    </message>
    <message>
        <source>You had %L1 of %L2 right.</source>
        <translation>إجاباتك الصحيحة: %L1 من %L2.</translation>
    </message>
    <message>
        <source>A point for your side score.</source>
        <translation>نقطة لرصيدك الجانبي.</translation>
    </message>
    <message>
        <source>You leave with %1.</source>
        <translation>رصيدك النهائي: %1.</translation>
    </message>
    <message>
        <source>Not that one. You have one more try.</source>
        <translation>ليست هذه. بقيت لك محاولة واحدة.</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>دورك!</translation>
    </message>
    <message>
        <source>Walk away with %1?</source>
        <translation>أتنسحب برصيد %1؟</translation>
    </message>
    <message>
        <source>Whom do you call?</source>
        <translation>بمن نتصل؟</translation>
    </message>
    <message>
        <source>Call or ask anyone you like.</source>
        <translation>اتصل بمن تشاء أو اسأله.</translation>
    </message>
    <message>
        <source>The audience is voting…</source>
        <translation>الجمهور يصوّت…</translation>
    </message>
    <message>
        <source>You fall to %1.</source>
        <translation>نزل رصيدك إلى %1.</translation>
    </message>
    <message>
        <source>You stay on %1.</source>
        <translation>يبقى رصيدك %1.</translation>
    </message>
    <message>
        <source>You climb to %1, and it is safe.</source>
        <translation>صعد رصيدك إلى %1، وهو مضمون.</translation>
    </message>
    <message>
        <source>You climb to %1.</source>
        <translation>صعد رصيدك إلى %1.</translation>
    </message>
</context>
<context>
    <name>HomeWindow</name>
    <message>
        <source>Classroom – Hot Seat</source>
        <translation>الفصل الدراسي – Hot Seat</translation>
    </message>
    <message>
        <source>Hot Seat</source>
        <translation>Hot Seat</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>البداية</translation>
    </message>
    <message>
        <source>Ctrl+1</source>
        <translation>Ctrl+1</translation>
    </message>
    <message>
        <source>Quizzes</source>
        <translation>الاختبارات</translation>
    </message>
    <message>
        <source>Ctrl+2</source>
        <translation>Ctrl+2</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>الفصول</translation>
    </message>
    <message>
        <source>Ctrl+3</source>
        <translation>Ctrl+3</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>النتائج</translation>
    </message>
    <message>
        <source>Ctrl+4</source>
        <translation>Ctrl+4</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>الأسئلة</translation>
    </message>
    <message>
        <source>Ctrl+5</source>
        <translation>Ctrl+5</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>القائمة</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>بياناتك</translation>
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
        <translation>لا يصل اسمك وإجاباتك إلا إلى الحاسوب الذي يشغّل اللعبة.</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>مغادرة اللعبة</translation>
    </message>
    <message>
        <source>Change your look</source>
        <translation>تغيير مظهرك</translation>
    </message>
    <message>
        <source>Pick your look</source>
        <translation>اختر مظهرك</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>الشكل</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>اللون</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Right wins</source>
        <translation>عند الصواب</translation>
    </message>
    <message>
        <source>Wrong leaves</source>
        <translation>عند الخطأ</translation>
    </message>
    <message>
        <source>The game cannot be reached. Check that you are on the computer&apos;s Wi-Fi.</source>
        <translation>تعذّر الوصول إلى اللعبة. تحقق من اتصالك بشبكة Wi-Fi التي عليها الحاسوب.</translation>
    </message>
    <message>
        <source>You&apos;re in!</source>
        <translation>تم انضمامك!</translation>
    </message>
    <message>
        <source>Watch the big screen.</source>
        <translation>تابع الشاشة الكبيرة.</translation>
    </message>
    <message>
        <source>Your turn! Tap an answer, then lock in.</source>
        <translation>دورك! المس إجابة ثم ثبّتها.</translation>
    </message>
    <message>
        <source>You are sitting this one out.</source>
        <translation>تم تخطي هذا السؤال.</translation>
    </message>
    <message>
        <source>Side score: %1</source>
        <translation>الرصيد الجانبي: %1</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>صحيح!</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>خطأ</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>الإجابة هي %1.</translation>
    </message>
    <message>
        <source>Here is the right answer.</source>
        <translation>إليك الإجابة الصحيحة.</translation>
    </message>
    <message>
        <source>Here is another question.</source>
        <translation>إليك سؤالًا آخر.</translation>
    </message>
    <message>
        <source>The game has gone back a step. Your answers are kept.</source>
        <translation>رجعت اللعبة خطوة. إجاباتك محفوظة.</translation>
    </message>
    <message>
        <source>This question was marked again.</source>
        <translation>أُعيد احتساب هذا السؤال.</translation>
    </message>
    <message>
        <source>Thanks for playing! You can close this page.</source>
        <translation>شكرًا على اللعب! يمكنك إغلاق هذه الصفحة.</translation>
    </message>
    <message>
        <source>Your name is now %1.</source>
        <translation>اسمك الآن %1.</translation>
    </message>
    <message>
        <source>Your answer was given at the computer.</source>
        <translation>أُدخلت إجابتك على الحاسوب.</translation>
    </message>
    <message>
        <source>This is how everybody voted.</source>
        <translation>هكذا صوّت الجميع.</translation>
    </message>
    <message>
        <source>Nobody can join just now.</source>
        <translation>لا يمكن الانضمام الآن.</translation>
    </message>
    <message>
        <source>The game is full: at most %L1 can play. Share a phone with somebody.</source>
        <translation>اكتمل العدد: الحد الأقصى %L1. شارك أحدًا هاتفه.</translation>
    </message>
    <message>
        <source>Somebody is already playing under that name. Add an initial.</source>
        <translation>هناك من يلعب بهذا الاسم. أضف حرفًا إليه.</translation>
    </message>
    <message>
        <source>This phone was taken out of the game. You can join again.</source>
        <translation>أُخرج هذا الهاتف من اللعبة. يمكنك الانضمام مجددًا.</translation>
    </message>
</context>
<context>
    <name>Homework</name>
    <message>
        <source>None of these questions can be played. Give each its answer first.</source>
        <translation>لا يمكن لعب أي من هذه الأسئلة. حدد إجابة كل منها أولًا.</translation>
    </message>
    <message>
        <source>A homework holds at most %L1 questions, and these are %L2. Pick fewer for a quiz.</source>
        <translation>أقصى عدد لأسئلة الواجب %L1، وعدد هذه %L2. اختر عددًا أقل في اختبار.</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>الواجب</translation>
    </message>
    <message numerus="yes">
        <source>Left out, as drafts or repeats: %Ln question(s).</source>
        <translation>
            <numerusform>الأسئلة المستبعدة لأنها مسودات أو مكررة: %Ln.</numerusform>
            <numerusform>الأسئلة المستبعدة لأنها مسودات أو مكررة: %Ln.</numerusform>
            <numerusform>الأسئلة المستبعدة لأنها مسودات أو مكررة: %Ln.</numerusform>
            <numerusform>الأسئلة المستبعدة لأنها مسودات أو مكررة: %Ln.</numerusform>
            <numerusform>الأسئلة المستبعدة لأنها مسودات أو مكررة: %Ln.</numerusform>
            <numerusform>الأسئلة المستبعدة لأنها مسودات أو مكررة: %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>The homework could not be entered in the gradebook. Check that the disk has room and that the data folder is not read-only.</source>
        <translation>تعذّر إدراج الواجب في سجل الدرجات. تأكد من وجود مساحة على القرص وأن مجلد البيانات ليس للقراءة فقط.</translation>
    </message>
    <message>
        <source>The zip could not be made. Close other programs to free some memory.</source>
        <translation>تعذّر إنشاء ملف zip. أغلق برامج أخرى لتحرير الذاكرة.</translation>
    </message>
</context>
<context>
    <name>HomeworkData</name>
    <message>
        <source>Question %L1 lacks a picture or sound whose file is lost.</source>
        <translation>ينقص السؤال %L1 صورة أو صوت فُقد ملفه.</translation>
    </message>
    <message>
        <source>A homework file holds at most %L1 MB, which question %L2 passes. Use fewer pictures, or shorter sounds.</source>
        <translation>أقصى حجم لملف الواجب %L1 ميغابايت، ويُتجاوز عند السؤال %L2. استخدم صورًا أقل أو أصواتًا أقصر.</translation>
    </message>
    <message>
        <source>This homework was made by a newer Hot Seat. Install the newest version.</source>
        <translation>أُنشئ هذا الواجب بإصدار أحدث من Hot Seat. ثبّت أحدث إصدار.</translation>
    </message>
    <message>
        <source>This homework file is damaged. Use the copy that you sent to the class.</source>
        <translation>ملف الواجب هذا تالف. استخدم النسخة التي أرسلتها إلى الفصل.</translation>
    </message>
</context>
<context>
    <name>HomeworkTexts</name>
    <message>
        <source>Homework</source>
        <translation>الواجب</translation>
    </message>
    <message>
        <source>To play, open this file in a web browser, with JavaScript switched on.</source>
        <translation>لتلعب، افتح هذا الملف في متصفح مع تفعيل JavaScript.</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>خط كبير</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>القراءة الصوتية</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>السلّم</translation>
    </message>
    <message>
        <source>Your first and last name</source>
        <translation>اسمك واسم عائلتك</translation>
    </message>
    <message>
        <source>Take the hot seat</source>
        <translation>تفضّل إلى المقعد</translation>
    </message>
    <message>
        <source>The code of your last result:</source>
        <translation>رمز نتيجتك الأخيرة:</translation>
    </message>
    <message>
        <source>To hand in, send your teacher this code</source>
        <translation>لتسليم الواجب، أرسل هذا الرمز إلى معلمك</translation>
    </message>
    <message>
        <source>Your result code</source>
        <translation>رمز نتيجتك</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>انسخ الرمز</translation>
    </message>
    <message>
        <source>Save as a file</source>
        <translation>احفظه في ملف</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>إنهاء</translation>
    </message>
    <message>
        <source>Look back at your answers</source>
        <translation>راجع إجاباتك</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>العب مجددًا</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s). Can you climb to %1?</source>
        <translation>
            <numerusform>عدد الأسئلة: %Ln. هل تستطيع الصعود إلى %1؟</numerusform>
            <numerusform>عدد الأسئلة: %Ln. هل تستطيع الصعود إلى %1؟</numerusform>
            <numerusform>عدد الأسئلة: %Ln. هل تستطيع الصعود إلى %1؟</numerusform>
            <numerusform>عدد الأسئلة: %Ln. هل تستطيع الصعود إلى %1؟</numerusform>
            <numerusform>عدد الأسئلة: %Ln. هل تستطيع الصعود إلى %1؟</numerusform>
            <numerusform>عدد الأسئلة: %Ln. هل تستطيع الصعود إلى %1؟</numerusform>
        </translation>
    </message>
    <message>
        <source>This is practice, with no clock. You can stop and go on later. Nothing leaves this device until you send your code.</source>
        <translation>هذا تدريب بلا مؤقت. يمكنك التوقف والمتابعة لاحقًا. لا يغادر شيء هذا الجهاز حتى ترسل رمزك.</translation>
    </message>
    <message>
        <source>This is practice, with no clock. You can stop and go on later. Your answers and score go to your course.</source>
        <translation>هذا تدريب بلا مؤقت. يمكنك التوقف والمتابعة لاحقًا. تُرسل إجاباتك ودرجتك إلى مقررك.</translation>
    </message>
    <message>
        <source>Type your name, so that your teacher knows whose result this is.</source>
        <translation>اكتب اسمك ليعرف معلمك صاحب هذه النتيجة.</translation>
    </message>
    <message>
        <source>Choose your answer, then lock in.</source>
        <translation>اختر إجابتك ثم ثبّتها.</translation>
    </message>
    <message>
        <source>There is no right or wrong. Choose, then lock in.</source>
        <translation>لا صواب ولا خطأ هنا. اختر ثم ثبّت.</translation>
    </message>
    <message>
        <source>You have answered this one.</source>
        <translation>سبق أن أجبت عن هذا السؤال.</translation>
    </message>
    <message>
        <source>The question&apos;s sound</source>
        <translation>صوت السؤال</translation>
    </message>
    <message>
        <source>This browser cannot play the sound. Try another one.</source>
        <translation>لا يستطيع هذا المتصفح تشغيل الصوت. جرّب متصفحًا آخر.</translation>
    </message>
    <message>
        <source>%1 That is right: you have %2.</source>
        <extracomment>A cheer such as &quot;Bravo!&quot;, and a prize.</extracomment>
        <translation>‏%1 إجابة صحيحة: رصيدك %2.</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>السؤال التالي</translation>
    </message>
    <message>
        <source>See your result</source>
        <translation>اعرض نتيجتك</translation>
    </message>
    <message>
        <source>Back to your result</source>
        <translation>عُد إلى نتيجتك</translation>
    </message>
    <message>
        <source>Top of the ladder, %1!</source>
        <translation>بلغت قمة السلّم يا %1!</translation>
    </message>
    <message>
        <source>Well climbed, %1!</source>
        <translation>أحسنت الصعود يا %1!</translation>
    </message>
    <message>
        <source>You saw it through, %1.</source>
        <translation>واصلت حتى النهاية يا %1.</translation>
    </message>
    <message>
        <source>That is the last question done.</source>
        <translation>كان هذا السؤال الأخير.</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>الصحيح %1 من %2</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>صحيحة</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>خاطئة</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>غير محتسب</translation>
    </message>
    <message>
        <source>Copied. Now paste it into a message to your teacher.</source>
        <translation>نُسخ الرمز. الصقه الآن في رسالة إلى معلمك.</translation>
    </message>
    <message>
        <source>The code is selected. Copy it, and paste it into a message to your teacher.</source>
        <translation>الرمز محدد. انسخه والصقه في رسالة إلى معلمك.</translation>
    </message>
    <message>
        <source>Send your teacher the file from your downloads.</source>
        <translation>أرسل إلى معلمك الملف من مجلد التنزيلات.</translation>
    </message>
    <message>
        <source>This browser does not keep your progress. Finish before you close it.</source>
        <translation>لا يحفظ هذا المتصفح تقدّمك. أكمل قبل إغلاقه.</translation>
    </message>
    <message>
        <source>Your course has not saved this. Check your connection: it is tried again at your next step.</source>
        <translation>لم يحفظ مقررك هذا. تحقق من اتصالك: ستُعاد المحاولة في خطوتك التالية.</translation>
    </message>
    <message>
        <source>Your course has your result.</source>
        <translation>وصلت نتيجتك إلى مقررك.</translation>
    </message>
    <message>
        <source>Your course has your result. You can close this page.</source>
        <translation>وصلت نتيجتك إلى مقررك. يمكنك إغلاق هذه الصفحة.</translation>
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
        <translation>أنا ديسيبل، الميكروفون. التفكير عليك والكلام عليّ.</translation>
    </message>
    <message>
        <source>Decibel here. I warmed the seat for you, %1.</source>
        <translation>هنا ديسيبل. دفّأتُ لك المقعد يا %1.</translation>
    </message>
    <message>
        <source>Testing, one, two. Good: I work. Your turn, %1.</source>
        <translation>تجربة، واحد، اثنان. أنا أعمل. دورك يا %1.</translation>
    </message>
    <message>
        <source>I’m Decibel, your microphone. I have no favourites. Yet.</source>
        <translation>أنا ديسيبل، ميكروفونكم. لا أنحاز لأحد. حتى الآن.</translation>
    </message>
    <message>
        <source>Decibel here. What a fine crowd, and I’ve heard a few.</source>
        <translation>هنا ديسيبل. يا له من جمع، وقد سمعتُ الكثير.</translation>
    </message>
    <message>
        <source>Decibel speaking. Friends now, rivals in a moment.</source>
        <translation>معكم ديسيبل. الصداقة تعود بعد الفاصل.</translation>
    </message>
    <message>
        <source>Testing, one, two. Decibel is on. Are you?</source>
        <translation>تجربة، واحد، اثنان. ديسيبل جاهز. وأنتم؟</translation>
    </message>
    <message>
        <source>Lights down, please. This is where it gets serious.</source>
        <translation>أخفتوا الأضواء. بدأ الجدّ.</translation>
    </message>
    <message>
        <source>The air is thin up here. Breathe slowly.</source>
        <translation>الهواء قليل هنا في الأعلى. نفَس عميق.</translation>
    </message>
    <message>
        <source>If you hear a rattle, that’s my stand shaking.</source>
        <translation>هذه الطقطقة؟ إنه حاملي يرتجف.</translation>
    </message>
    <message>
        <source>Quiet in the studio. That includes me.</source>
        <translation>هدوء في الاستوديو. وأنا أولكم.</translation>
    </message>
    <message>
        <source>I keep the good questions for the end.</source>
        <translation>أخبّئ أحلى الأسئلة للنهاية.</translation>
    </message>
    <message>
        <source>One question left. I’d hold my breath if I had any.</source>
        <translation>بقي سؤال. لو كانت لي أنفاس لحبستها.</translation>
    </message>
    <message>
        <source>This is the one I polished my grille for.</source>
        <translation>لهذا السؤال لمّعتُ شبكتي.</translation>
    </message>
    <message>
        <source>The last card in the box. Make it count.</source>
        <translation>آخر بطاقة في الصندوق. إنها الحاسمة.</translation>
    </message>
    <message>
        <source>Everything has led to this.</source>
        <translation>كل الطرق أدّت إلى هذه اللحظة.</translation>
    </message>
    <message>
        <source>The very top, %1! I think I blew a fuse.</source>
        <translation>القمة يا %1! احترق أحد أسلاكي من الفرح.</translation>
    </message>
    <message>
        <source>I’m a microphone, %1, and I’m speechless.</source>
        <translation>أنا ميكروفون يا %1، وقد ضاع مني الكلام.</translation>
    </message>
    <message>
        <source>All the way, %1! I’ll be telling this one for years.</source>
        <translation>حتى النهاية يا %1! سأحكيها لأحفادي.</translation>
    </message>
    <message>
        <source>%1 takes the lead. Nobody panic.</source>
        <translation>الصدارة الآن من نصيب %1. لا داعي للذعر.</translation>
    </message>
    <message>
        <source>New name at the top: %1.</source>
        <translation>اسم جديد في القمة: %1.</translation>
    </message>
    <message>
        <source>And %1 slips past. I didn’t hear a thing.</source>
        <translation>تجاوز هادئ من %1. حتى أنا لم أسمعه.</translation>
    </message>
    <message>
        <source>%1 is in front. How’s the view?</source>
        <translation>‏%1 في المقدمة. كيف المنظر من هناك؟</translation>
    </message>
    <message>
        <source>Stop the presses: %1 leads.</source>
        <translation>خبر عاجل: %1 في الصدارة.</translation>
    </message>
    <message>
        <source>Only %1 knew that. Do give lessons.</source>
        <translation>الجواب كان عند %1 فقط. أريد توقيعًا!</translation>
    </message>
    <message>
        <source>One right answer in the whole room. Take a bow, %1.</source>
        <translation>إجابة صحيحة واحدة في القاعة. تحية إلى %1.</translation>
    </message>
    <message>
        <source>%1 against the room, and %1 wins.</source>
        <translation>‏%1 في مواجهة الجميع، والفوز من نصيب %1.</translation>
    </message>
    <message>
        <source>Everybody look at %1. That’s how it’s done.</source>
        <translation>كل الأنظار إلى %1. هكذا يكون اللعب.</translation>
    </message>
    <message>
        <source>A solo from %1! The choir may sit down.</source>
        <translation>عزف منفرد من %1! استراحة للفرقة.</translation>
    </message>
    <message>
        <source>%1 is back up there, as if nothing had happened.</source>
        <translation>‏%1 في الأعلى من جديد، كأن شيئًا لم يكن.</translation>
    </message>
    <message>
        <source>What fall? %1 remembers no fall.</source>
        <translation>أي سقوط؟ لا أثر له في ذاكرة %1.</translation>
    </message>
    <message>
        <source>Down, but never out. Welcome back, %1.</source>
        <translation>عثرة وانتهت. أهلًا بعودتك يا %1.</translation>
    </message>
    <message>
        <source>One rung short, %1. I could hear it from here.</source>
        <translation>درجة واحدة فقط يا %1. كنت أسمعها من هنا.</translation>
    </message>
    <message>
        <source>So close, %1, that it left fingerprints.</source>
        <translation>قاب قوسين يا %1. بصماتك على الجائزة.</translation>
    </message>
    <message>
        <source>Oh, %1. One more step and I’d have sung.</source>
        <translation>آه يا %1. خطوة أخرى وكنت سأغنّي.</translation>
    </message>
    <message>
        <source>That money is yours now, %1. I locked the drawer.</source>
        <translation>المبلغ مضمون يا %1. أقفلتُ الدُّرج.</translation>
    </message>
    <message>
        <source>Solid ground, %1. Enjoy it for a second.</source>
        <translation>أرض ثابتة يا %1. لحظة للاستمتاع.</translation>
    </message>
    <message>
        <source>A safe haven, %1. You may breathe again.</source>
        <translation>محطة أمان يا %1. التنفس مسموح الآن.</translation>
    </message>
    <message>
        <source>Into the bank it goes, %1.</source>
        <translation>إلى الحصّالة مباشرة يا %1.</translation>
    </message>
    <message>
        <source>Nobody can take that away, %1. Not even me.</source>
        <translation>لن يمسّ أحد هذا المبلغ يا %1. ولا حتى أنا.</translation>
    </message>
    <message>
        <source>Nobody. Let’s agree that the question was rude.</source>
        <translation>لا أحد. لنتفق أن السؤال كان قليل الذوق.</translation>
    </message>
    <message>
        <source>Not one of you. That’s teamwork, in a way.</source>
        <translation>ولا إجابة صحيحة. هذه أيضًا روح الفريق.</translation>
    </message>
    <message>
        <source>This round goes to the question.</source>
        <translation>هذه الجولة لصالح السؤال.</translation>
    </message>
    <message>
        <source>We shall never speak of this one again.</source>
        <translation>لن نذكر هذا السؤال بعد اليوم.</translation>
    </message>
    <message>
        <source>Well, now everybody has learnt something.</source>
        <translation>حسنًا، تعلّمنا جميعًا شيئًا جديدًا.</translation>
    </message>
    <message>
        <source>That’s a long way down, %1. It took courage to go up.</source>
        <translation>نزول طويل يا %1. لكن الصعود كان شجاعة.</translation>
    </message>
    <message>
        <source>Ouch, %1. I felt that in my cable.</source>
        <translation>آخ يا %1. شعرتُ بها في سلكي.</translation>
    </message>
    <message>
        <source>The ladder is slippery there, %1. I keep telling them.</source>
        <translation>السلّم زلِق هناك يا %1. كم مرة أبلغتُهم!</translation>
    </message>
    <message>
        <source>Gravity, %1. It happens to the best.</source>
        <translation>إنها الجاذبية يا %1. لكل جواد كبوة.</translation>
    </message>
    <message>
        <source>With seconds to spare, %1! Think of my nerves.</source>
        <translation>في الثواني الأخيرة يا %1! رفقًا بأعصابي.</translation>
    </message>
    <message>
        <source>The clock had its coat on, %1.</source>
        <translation>كانت الساعة تحزم حقائبها يا %1.</translation>
    </message>
    <message>
        <source>Just in time, %1. You do like drama.</source>
        <translation>في آخر لحظة يا %1. ولا في المسلسلات!</translation>
    </message>
    <message>
        <source>Everybody! Who let all these experts in?</source>
        <translation>الجميع! من أدخل كل هؤلاء الخبراء؟</translation>
    </message>
    <message>
        <source>All right, all of you. I need harder questions.</source>
        <translation>كلكم أصبتم. أحتاج إلى أسئلة أصعب.</translation>
    </message>
    <message>
        <source>A full house. I’m glowing, and it’s not a fault.</source>
        <translation>العلامة الكاملة. أنا أتوهّج، وليس هذا عطلًا.</translation>
    </message>
    <message>
        <source>Perfect harmony. Have you rehearsed?</source>
        <translation>انسجام تام. هل تدرّبتم من ورائي؟</translation>
    </message>
    <message>
        <source>Up you all go. Mind the ladder, it creaks.</source>
        <translation>الجميع إلى الأعلى. على مهلكم، السلّم يئنّ.</translation>
    </message>
    <message>
        <source>%2 in a row, %1. Is something burning?</source>
        <translation>‏%2 على التوالي يا %1. اتصلوا بالإطفاء!</translation>
    </message>
    <message>
        <source>That makes %2 in a row. %1, leave some for later.</source>
        <translation>صارت %2 على التوالي. مهلًا يا %1، ستنفد أسئلتي.</translation>
    </message>
    <message>
        <source>%2 without a miss. %1 makes it look easy.</source>
        <translation>‏%2 بلا خطأ. مع %1 يبدو الأمر سهلًا.</translation>
    </message>
    <message>
        <source>%1 again! I count %2 in a row.</source>
        <translation>‏%1 من جديد! أحصيتُ %2 على التوالي.</translation>
    </message>
    <message>
        <source>%2 in a row for %1. I’m running out of fingers, and I had none.</source>
        <translation>‏%2 على التوالي في رصيد %1. ليت لي أصابع لأعدّ.</translation>
    </message>
    <message>
        <source>There it is, %1! I never doubted you.</source>
        <translation>ها هي يا %1! لم أشكّ لحظة.</translation>
    </message>
    <message>
        <source>%1 was only warming up.</source>
        <translation>ما سبق كان مجرد إحماء من %1.</translation>
    </message>
    <message>
        <source>And %1 is climbing again.</source>
        <translation>وعودة إلى الصعود مع %1.</translation>
    </message>
    <message>
        <source>Knowing when to stop is knowledge too, %1.</source>
        <translation>معرفة وقت التوقف معرفة أيضًا يا %1.</translation>
    </message>
    <message>
        <source>A cool head, %1. The wallet says thank you.</source>
        <translation>عين العقل يا %1. المحفظة تشكرك.</translation>
    </message>
    <message>
        <source>%1 takes the money. I’d do the same, with pockets.</source>
        <translation>المبلغ من نصيب %1. لو كان لي جيب لفعلتُها.</translation>
    </message>
    <message>
        <source>That clock has no manners, %1.</source>
        <translation>هذه الساعة لا تعرف الأصول يا %1.</translation>
    </message>
    <message>
        <source>Good thoughts take time, %1. The clock disagrees.</source>
        <translation>في التأني السلامة يا %1. لكن للساعة رأي آخر.</translation>
    </message>
    <message>
        <source>Few get this far, %1. Wave to the rest of us.</source>
        <translation>قلّة تصل إلى هنا يا %1. تحياتنا من الأسفل.</translation>
    </message>
    <message>
        <source>That was a hard one, %1. I checked it twice.</source>
        <translation>كان سؤالًا صعبًا يا %1. راجعتُه مرتين.</translation>
    </message>
    <message>
        <source>%1, my cable doesn’t reach much higher.</source>
        <translation>يا %1، سلكي لا يصل أعلى من هذا بكثير.</translation>
    </message>
    <message>
        <source>I can see the top from here, %1.</source>
        <translation>أرى القمة من هنا يا %1.</translation>
    </message>
    <message>
        <source>Don’t look down, %1. I did, and I regret it.</source>
        <translation>ممنوع النظر إلى الأسفل يا %1. جرّبتُ وندمت.</translation>
    </message>
    <message>
        <source>Serious money, %1. I’ve straightened my tie.</source>
        <translation>مبلغ محترم يا %1. عدّلتُ ربطة عنقي.</translation>
    </message>
    <message>
        <source>A lifeline well spent, %1.</source>
        <translation>مساعدة في محلّها يا %1.</translation>
    </message>
    <message>
        <source>A little help, and %1 did the rest.</source>
        <translation>دفعة صغيرة، والباقي بفضل %1.</translation>
    </message>
    <message>
        <source>The room is divided. I love it when that happens.</source>
        <translation>انقسمت الآراء. كم أحب هذا!</translation>
    </message>
    <message>
        <source>Some go up, and some make other plans.</source>
        <translation>فريق يصعد، وفريق يراجع خططه.</translation>
    </message>
    <message>
        <source>Smiles on one side, deep thought on the other.</source>
        <translation>ابتسامات هنا، وتأمّل عميق هناك.</translation>
    </message>
    <message>
        <source>That one shook the ladder a little.</source>
        <translation>هذا السؤال هزّ السلّم قليلًا.</translation>
    </message>
    <message>
        <source>Loud and clear, %1.</source>
        <translation>بصوت عالٍ وواضح يا %1.</translation>
    </message>
    <message>
        <source>Music to my mesh, %1.</source>
        <translation>هذا يطرب أسلاكي يا %1.</translation>
    </message>
    <message>
        <source>Up you go, %1.</source>
        <translation>إلى الأعلى يا %1.</translation>
    </message>
    <message>
        <source>I had a hint ready, %1. Never mind.</source>
        <translation>جهّزتُ تلميحًا يا %1. لا حاجة إليه إذن.</translation>
    </message>
    <message>
        <source>You knew that, %1. I could hear it.</source>
        <translation>هذه معرفة لا حظّ يا %1. أذني لا تخطئ.</translation>
    </message>
    <message>
        <source>Another rung. %1, the ladder likes you.</source>
        <translation>درجة أخرى. السلّم سعيد بك يا %1.</translation>
    </message>
    <message>
        <source>No notes, %1.</source>
        <translation>لا غبار عليها يا %1.</translation>
    </message>
    <message>
        <source>That’s the one, %1.</source>
        <translation>هي بعينها يا %1.</translation>
    </message>
    <message>
        <source>Neatly done, %1.</source>
        <translation>عمل متقن يا %1.</translation>
    </message>
    <message>
        <source>My card agrees with you, %1.</source>
        <translation>بطاقتي تقول الشيء نفسه يا %1.</translation>
    </message>
    <message>
        <source>%1, you make my job easy.</source>
        <translation>يا %1، هكذا يصبح عملي سهلًا.</translation>
    </message>
    <message>
        <source>I like the sound of that, %1.</source>
        <translation>لهذا وقع جميل يا %1.</translation>
    </message>
    <message>
        <source>Onwards and upwards, %1.</source>
        <translation>إلى الأمام وإلى الأعلى يا %1.</translation>
    </message>
    <message>
        <source>That goes in my highlights, %1.</source>
        <translation>هذه من لقطاتي المفضلة يا %1.</translation>
    </message>
    <message>
        <source>That one was sneaky, %1.</source>
        <translation>كان سؤالًا ماكرًا يا %1.</translation>
    </message>
    <message>
        <source>I’d have said the same, %1.</source>
        <translation>كنت سأقول الشيء نفسه يا %1.</translation>
    </message>
    <message>
        <source>A good try, %1. Now you know it for life.</source>
        <translation>محاولة طيبة يا %1. معلومة لن تُنسى.</translation>
    </message>
    <message>
        <source>That’s the show! I could do another. Could you?</source>
        <translation>انتهى العرض! أنا جاهز لجولة أخرى. من معي؟</translation>
    </message>
    <message>
        <source>You were a joy to listen to.</source>
        <translation>كان الاستماع متعة حقيقية.</translation>
    </message>
    <message>
        <source>Same seat, same microphone, any time you like.</source>
        <translation>المقعد نفسه والميكروفون نفسه، في أي وقت.</translation>
    </message>
    <message>
        <source>I’ll leave the lights on, just in case.</source>
        <translation>سأترك الأضواء مضاءة، فمن يدري؟</translation>
    </message>
</context>
<context>
    <name>HostDesk</name>
    <message>
        <source>No game is running</source>
        <translation>لا توجد لعبة جارية</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>The answer is %1: %2</source>
        <translation>الإجابة هي %1: %2</translation>
    </message>
    <message>
        <source>A poll has no right answer.</source>
        <translation>ليس للاستطلاع إجابة صحيحة.</translation>
    </message>
    <message>
        <source>The answer is %1</source>
        <translation>الإجابة هي %1</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>الفصل</translation>
    </message>
    <message>
        <source>The questions and their answers are covered along with the grid.</source>
        <translation>تُحجب الأسئلة وإجاباتها مع الجدول.</translation>
    </message>
    <message>
        <source>%L1 of %L2 have finished</source>
        <translation>أنهى %L1 من %L2</translation>
    </message>
    <message>
        <source>That is not a whole answer to this question.</source>
        <translation>هذه ليست إجابة كاملة عن هذا السؤال.</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a number. Type one such as 12, 3.5 or 3/4.</source>
        <translation>تتعذّر قراءة «%1» كعدد. اكتب مثل 12 أو 3.5 أو 3/4.</translation>
    </message>
</context>
<context>
    <name>HostWindow</name>
    <message>
        <source>Host – Hot Seat</source>
        <translation>المقدّم – Hot Seat</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>السؤال</translation>
    </message>
    <message>
        <source>Hands, added to the phones’ votes</source>
        <translation>الأيدي المرفوعة، تُضاف إلى أصوات الهواتف</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>إي&amp;قاف مؤقت</translation>
    </message>
    <message>
        <source>More &amp;time</source>
        <translation>وقت إ&amp;ضافي</translation>
    </message>
    <message>
        <source>Replace &amp;question</source>
        <translation>استبدال ال&amp;سؤال</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Teams and pupils</source>
        <translation>الفرق والتلاميذ</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>إ&amp;عادة التسمية…</translation>
    </message>
    <message>
        <source>Re&amp;move…</source>
        <translation>إ&amp;زالة…</translation>
    </message>
    <message>
        <source>&amp;New phone</source>
        <translation>هاتف &amp;جديد</translation>
    </message>
    <message>
        <source>Lets another phone join under this name, with its score</source>
        <translation>يتيح لهاتف آخر الانضمام بهذا الاسم مع نتيجته</translation>
    </message>
    <message>
        <source>&amp;Lock the room</source>
        <translation>قفل ال&amp;غرفة</translation>
    </message>
    <message>
        <source>Pee&amp;k at the answer</source>
        <translation>إ&amp;ظهار الإجابة هنا فقط</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Enter</translation>
    </message>
    <message>
        <source>The question counts for nobody (X)</source>
        <translation>لا يُحتسب السؤال لأحد (X)</translation>
    </message>
    <message>
        <source>Also &amp;accept</source>
        <translation>قبول &amp;خيار آخر</translation>
    </message>
    <message>
        <source>Mer&amp;ge…</source>
        <translation>&amp;دمج…</translation>
    </message>
    <message>
        <source>For a pupil who has come back under another name</source>
        <translation>لتلميذ عاد باسم آخر</translation>
    </message>
    <message>
        <source>Typed answers</source>
        <translation>الإجابات المكتوبة</translation>
    </message>
    <message>
        <source>The class can see this screen, so they are listed after the reveal.</source>
        <translation>يرى الفصل هذه الشاشة، لذا تُعرض بعد كشف الإجابة.</translation>
    </message>
    <message>
        <source>Tick an answer to accept it</source>
        <translation>حدّد إجابة لقبولها</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>الإجابة</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>العدد</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>التقييم</translation>
    </message>
    <message>
        <source>Marks another answer as right too, and scores again</source>
        <translation>يعدّ إجابة أخرى صحيحة أيضًا، ويعيد حساب النقاط</translation>
    </message>
    <message>
        <source>For the &amp;class</source>
        <translation>عن ال&amp;فصل</translation>
    </message>
    <message>
        <source>Enters this as the answer of a class that answers aloud</source>
        <translation>يسجّل هذا إجابةً لفصل يجيب شفهيًا</translation>
    </message>
    <message>
        <source>Close when all have ans&amp;wered</source>
        <translation>الإغلاق ع&amp;ند إجابة الجميع</translation>
    </message>
    <message>
        <source>A question closes by itself once everyone who is present has answered</source>
        <translation>يُغلق السؤال تلقائيًا متى أجاب كل الحاضرين</translation>
    </message>
    <message>
        <source>Pr&amp;ogress</source>
        <translation>ال&amp;تقدّم</translation>
    </message>
    <message>
        <source>Pupils against questions</source>
        <translation>التلاميذ والأسئلة</translation>
    </message>
    <message>
        <source>Tick: right. Cross: wrong. Pen: working on it. Clock: out of time. Choose a column to see its question, and to strike it or accept another answer.</source>
        <translation>علامة الصح: صحيحة. علامة الخطأ: خاطئة. القلم: قيد الحل. الساعة: انتهى الوقت. اختر عمودًا لعرض سؤاله أو شطبه أو قبول إجابة أخرى.</translation>
    </message>
    <message>
        <source>P&amp;upils</source>
        <translation>التلا&amp;ميذ</translation>
    </message>
    <message>
        <source>Add this guest to the class</source>
        <translation>إضافة الضيف إلى الفصل</translation>
    </message>
    <message>
        <source>Puts this guest on the class’s list, with today’s results</source>
        <translation>يضيف هذا الضيف إلى قائمة الفصل مع نتائج اليوم</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>A question bank in any format that Hot Seat reads.</source>
        <translation>بنك أسئلة بأي تنسيق يقرؤه Hot Seat.</translation>
    </message>
    <message>
        <source>For a file that was imported before and edited since: update, skip or add the questions that differ.</source>
        <translation>لملف استُورد سابقًا ثم عُدّل: تحديث الأسئلة المختلفة (update) أو تخطيها (skip) أو إضافتها (add).</translation>
    </message>
    <message>
        <source>This file is already in the library, as &quot;%1&quot;.</source>
        <translation>هذا الملف موجود في المكتبة باسم «%1».</translation>
    </message>
    <message numerus="yes">
        <source>This file was imported before, as &quot;%1&quot;, and differs from it in %n question(s). Say what to do with --changed update, --changed skip or --changed add.</source>
        <translation>
            <numerusform>استُورد هذا الملف سابقًا باسم «%1»، ويختلف عنه في %Ln سؤال. حدد المطلوب باستخدام ‎--changed update أو ‎--changed skip أو ‎--changed add.</numerusform>
            <numerusform>استُورد هذا الملف سابقًا باسم «%1»، ويختلف عنه في سؤال واحد. حدد المطلوب باستخدام ‎--changed update أو ‎--changed skip أو ‎--changed add.</numerusform>
            <numerusform>استُورد هذا الملف سابقًا باسم «%1»، ويختلف عنه في سؤالين. حدد المطلوب باستخدام ‎--changed update أو ‎--changed skip أو ‎--changed add.</numerusform>
            <numerusform>استُورد هذا الملف سابقًا باسم «%1»، ويختلف عنه في %Ln أسئلة. حدد المطلوب باستخدام ‎--changed update أو ‎--changed skip أو ‎--changed add.</numerusform>
            <numerusform>استُورد هذا الملف سابقًا باسم «%1»، ويختلف عنه في %Ln سؤالًا. حدد المطلوب باستخدام ‎--changed update أو ‎--changed skip أو ‎--changed add.</numerusform>
            <numerusform>استُورد هذا الملف سابقًا باسم «%1»، ويختلف عنه في %Ln سؤال. حدد المطلوب باستخدام ‎--changed update أو ‎--changed skip أو ‎--changed add.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot;: added: %2, updated: %3.</source>
        <translation>‏«%1»: المضاف: %2، المحدَّث: %3.</translation>
    </message>
    <message>
        <source>--changed takes update, skip or add.</source>
        <translation>يقبل ‎--changed القيمة update أو skip أو add.</translation>
    </message>
    <message>
        <source>Add a file to the library as a bank.</source>
        <translation>إضافة ملف إلى المكتبة كبنك أسئلة.</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Reading…</source>
        <translation>جارٍ القراءة…</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>ال&amp;ترميز:</translation>
    </message>
    <message>
        <source>&amp;Separator:</source>
        <translation>ال&amp;فاصل:</translation>
    </message>
    <message>
        <source>&amp;Answer key:</source>
        <translation>&amp;مفتاح الإجابات:</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>اختر…</translation>
    </message>
    <message>
        <source>&amp;Header row</source>
        <translation>&amp;صف العناوين</translation>
    </message>
    <message>
        <source>The file’s columns</source>
        <translation>أعمدة الملف</translation>
    </message>
    <message>
        <source>The questions that will come in</source>
        <translation>الأسئلة التي ستُستورد</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>المشكلات</translation>
    </message>
    <message>
        <source>&amp;Into:</source>
        <translation>الو&amp;جهة:</translation>
    </message>
    <message>
        <source>Title of the new bank</source>
        <translation>عنوان البنك الجديد</translation>
    </message>
    <message>
        <source>&amp;Read as:</source>
        <translation>طريقة ال&amp;قراءة:</translation>
    </message>
    <message>
        <source>As&amp;k:</source>
        <translation>ال&amp;سؤال:</translation>
    </message>
    <message>
        <source>A&amp;dd the answers…</source>
        <translation>إ&amp;ضافة الإجابات…</translation>
    </message>
</context>
<context>
    <name>IndexFile</name>
    <message>
        <source>%1 could not be deleted, and may still hold pupils&apos; names. Check that the folder is not read-only.</source>
        <translation>تعذّر حذف %1، وقد تبقى فيه أسماء تلاميذ. تأكد أن المجلد ليس للقراءة فقط.</translation>
    </message>
</context>
<context>
    <name>InterruptedGame</name>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>التلاميذ: %Ln</numerusform>
            <numerusform>التلاميذ: %Ln</numerusform>
            <numerusform>التلاميذ: %Ln</numerusform>
            <numerusform>التلاميذ: %Ln</numerusform>
            <numerusform>التلاميذ: %Ln</numerusform>
            <numerusform>التلاميذ: %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>A game that cannot be read</source>
        <translation>لعبة تتعذّر قراءتها</translation>
    </message>
    <message>
        <source>Open on the computer %1</source>
        <translation>مفتوحة على الحاسوب %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished</source>
        <translation>
            <numerusform>أنهوا: %Ln</numerusform>
            <numerusform>أنهوا: %Ln</numerusform>
            <numerusform>أنهوا: %Ln</numerusform>
            <numerusform>أنهوا: %Ln</numerusform>
            <numerusform>أنهوا: %Ln</numerusform>
            <numerusform>أنهوا: %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>InterruptedPage</name>
    <message>
        <source>Unfinished games</source>
        <translation>ألعاب غير مكتملة</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>التخلي عنها…</translation>
    </message>
    <message>
        <source>Resume the game</source>
        <translation>استئناف اللعبة</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>No QR code could be made (%1). Let the class type the address and the code.</source>
        <translation>تعذّر إنشاء رمز QR (%1). اطلب من التلاميذ كتابة العنوان والرمز.</translation>
    </message>
</context>
<context>
    <name>ItemReader</name>
    <message>
        <source>&quot;%1&quot; has more than %2 answers. It was left out.</source>
        <translation>عدد إجابات السؤال «%1» يزيد على %2، فاستُبعد.</translation>
    </message>
    <message>
        <source>question %1 gives part of the marks for some answers. Here they count as wrong.</source>
        <translation>يمنح السؤال %1 جزءًا من الدرجة لبعض الإجابات. هنا تُعدّ خاطئة.</translation>
    </message>
    <message>
        <source>question %1 takes one option, but gives full marks for more than one. Choose one of them, or let it ask for several.</source>
        <translation>يقبل السؤال %1 خيارًا واحدًا، لكنه يمنح الدرجة كاملة لأكثر من خيار. اختر أحدها، أو اجعله يطلب عدة خيارات.</translation>
    </message>
    <message>
        <source>question %1 takes one option, but shares its marks among several. Here all of these must be chosen.</source>
        <translation>يقبل السؤال %1 خيارًا واحدًا، لكنه يوزع درجته على عدة خيارات. هنا يجب اختيارها كلها.</translation>
    </message>
    <message>
        <source>question %1 has an answer in which * stands for any text. Here only the answer as shown is right, so add other wordings.</source>
        <translation>في السؤال %1 إجابة ترمز فيها * إلى أي نص. هنا لا تصح إلا الإجابة كما تظهر، فأضف صياغات أخرى.</translation>
    </message>
    <message>
        <source>question %1 tells capital letters from small ones. Here both are accepted.</source>
        <translation>يميّز السؤال %1 بين الأحرف الكبيرة والصغيرة. هنا يُقبل كلاهما.</translation>
    </message>
    <message>
        <source>question %1 accepts several numbers. Here only one of them is right.</source>
        <translation>يقبل السؤال %1 عدة أعداد. هنا يصح واحد منها فقط.</translation>
    </message>
    <message>
        <source>question %1 accepts several units. Here the answer must be in the first.</source>
        <translation>يقبل السؤال %1 عدة وحدات. هنا يجب أن تكون الإجابة بالوحدة الأولى.</translation>
    </message>
</context>
<context>
    <name>JsonBank</name>
    <message>
        <source>This bank was saved by a newer Hot Seat (format version %1; this one reads version %2). Update Hot Seat to open it.</source>
        <translation>حُفظ هذا البنك بإصدار أحدث من Hot Seat (إصدار التنسيق %1، وهذه النسخة تقرأ الإصدار %2). حدّث Hot Seat لفتحه.</translation>
    </message>
    <message>
        <source>The bank has no &quot;questions&quot; list. Add one, or export the bank again.</source>
        <translation>ليس في البنك قائمة &quot;questions&quot;. أضفها، أو صدّر البنك من جديد.</translation>
    </message>
    <message>
        <source>entry %1 of the list is not a question. It was left out.</source>
        <translation>العنصر %1 في القائمة ليس سؤالًا، فاستُبعد.</translation>
    </message>
    <message>
        <source>Hot Seat bank</source>
        <translation>بنك Hot Seat</translation>
    </message>
</context>
<context>
    <name>JsonDocument</name>
    <message>
        <source>The JSON is damaged (%1). Look for a missing or extra comma, quote or bracket at or just before this place.</source>
        <translation>ملف JSON تالف (%1). ابحث عن نقص أو زيادة في الفواصل أو علامات الاقتباس أو الأقواس عند هذا الموضع أو قبله مباشرة.</translation>
    </message>
</context>
<context>
    <name>KeyDialog</name>
    <message>
        <source>The draft. Type the letter of its right option.</source>
        <translation>المسودة. اكتب حرف خيارها الصحيح.</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;رجوع</translation>
    </message>
    <message>
        <source>&amp;Skip</source>
        <translation>ت&amp;خطي</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Add the missing answers</source>
        <translation>إضافة الإجابات الناقصة</translation>
    </message>
    <message>
        <source>Type the right option’s letter, or click it. Hold Shift to mark several. Space skips, Backspace goes back, and Delete takes the answer away.</source>
        <translation>اكتب حرف الخيار الصحيح أو انقره. اضغط Shift لتحديد عدة خيارات. المسافة للتخطي، وBackspace للرجوع، وDelete لإزالة الإجابة.</translation>
    </message>
</context>
<context>
    <name>KeyMatching</name>
    <message>
        <source>question %1 has the number of an earlier one, and the key has one answer for both. Check it.</source>
        <translation>يحمل السؤال %1 رقم سؤال سابق، وفي المفتاح إجابة واحدة لهما. تحقق منه.</translation>
    </message>
</context>
<context>
    <name>LaunchOptions</name>
    <message>
        <source>A quiz show for families and classrooms.</source>
        <translation>لعبة مسابقات للعائلات والفصول الدراسية.</translation>
    </message>
    <message>
        <source>Play this file without importing it.</source>
        <translation>اللعب بهذا الملف دون استيراده.</translation>
    </message>
    <message>
        <source>Once for each player; skips the menu.</source>
        <translation>مرة لكل لاعب؛ يتخطى القائمة.</translation>
    </message>
    <message>
        <source>The file’s encoding when it is not UTF-8, such as windows-1252.</source>
        <translation>ترميز الملف إن لم يكن UTF-8، مثل windows-1252.</translation>
    </message>
    <message>
        <source>Deal the questions in file order.</source>
        <translation>طرح الأسئلة بترتيبها في الملف.</translation>
    </message>
    <message>
        <source>Keep the options in file order.</source>
        <translation>إبقاء الخيارات بترتيبها في الملف.</translation>
    </message>
    <message>
        <source>Get the same draw, shuffle and 50:50 again.</source>
        <translation>تكرار السحب والخلط ونتيجة 50:50 نفسها.</translation>
    </message>
    <message>
        <source>The length of the suspense: show, brisk or instant.</source>
        <translation>مدة التشويق: show أو brisk أو instant.</translation>
    </message>
    <message>
        <source>Another MediaWiki’s api.php for Ask the audience.</source>
        <translation>عنوان api.php لموقع MediaWiki آخر لوسيلة «اسأل الجمهور».</translation>
    </message>
    <message>
        <source>Let phones join at this address.</source>
        <translation>السماح للهواتف بالانضمام عبر هذا العنوان.</translation>
    </message>
    <message>
        <source>Keep all stored data in this folder.</source>
        <translation>حفظ كل البيانات المخزنة في هذا المجلد.</translation>
    </message>
    <message>
        <source>Never use the internet.</source>
        <translation>عدم استخدام الإنترنت مطلقًا.</translation>
    </message>
    <message>
        <source>Fill the screen.</source>
        <translation>ملء الشاشة.</translation>
    </message>
    <message>
        <source>Play no sound.</source>
        <translation>كتم الصوت.</translation>
    </message>
    <message>
        <source>The language of the interface, such as en.</source>
        <translation>لغة الواجهة، مثل en.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>عرض هذه التعليمات.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>عرض الإصدار.</translation>
    </message>
    <message>
        <source>A file of questions to open.</source>
        <translation>ملف أسئلة لفتحه.</translation>
    </message>
    <message>
        <source>--lookup-url takes an address that starts with http:// or https://.</source>
        <translation>يقبل ‎--lookup-url عنوانًا يبدأ بـ http://‎ أو https://‎.</translation>
    </message>
    <message>
        <source>--classroom takes an address and a port, such as 192.168.1.20:8642.</source>
        <translation>يتطلب الخيار ‎--classroom عنوانًا ومنفذًا، مثل 192.168.1.20:8642.</translation>
    </message>
    <message>
        <source>--pace takes show, brisk or instant.</source>
        <translation>يقبل ‎--pace القيمة show أو brisk أو instant.</translation>
    </message>
    <message>
        <source>--seed takes a whole number.</source>
        <translation>يقبل ‎--seed عددًا صحيحًا.</translation>
    </message>
    <message>
        <source>--player takes a name of 1 to %1 characters.</source>
        <translation>يقبل ‎--player اسمًا عدد أحرفه من 1 إلى %1.</translation>
    </message>
    <message>
        <source>At most %1 players can take part.</source>
        <translation>الحد الأقصى لعدد اللاعبين %1.</translation>
    </message>
    <message>
        <source>Name one file of questions at a time.</source>
        <translation>حدد ملف أسئلة واحدًا في كل مرة.</translation>
    </message>
    <message>
        <source>Go on with the game that was interrupted last.</source>
        <translation>استئناف آخر لعبة انقطعت.</translation>
    </message>
    <message>
        <source>Use this join code, not a random one.</source>
        <translation>استخدام رمز الانضمام هذا بدل رمز عشوائي.</translation>
    </message>
    <message>
        <source>--play needs --classroom, with the address at which phones join.</source>
        <translation>يتطلب ‎--play الخيار ‎--classroom مع العنوان الذي تنضم عبره الهواتف.</translation>
    </message>
    <message>
        <source>--join-code takes six digits.</source>
        <translation>يقبل ‎--join-code ستة أرقام.</translation>
    </message>
    <message>
        <source>Deal every kind of question, whatever the rules say.</source>
        <translation>طرح كل أنواع الأسئلة، أيًا كانت القواعد.</translation>
    </message>
    <message>
        <source>classic (the default), marathon, sprint, party, or a rule-set file.</source>
        <translation>‏classic (الافتراضي) أو marathon أو sprint أو party أو ملف قواعد.</translation>
    </message>
    <message>
        <source>Open the lobby for this game: party or along, or with --classroom everyone or own-pace.</source>
        <translation>فتح غرفة الانتظار لهذه اللعبة: party أو along، ومع ‎--classroom: ‏everyone أو own-pace.</translation>
    </message>
    <message>
        <source>--play takes party, along, everyone or own-pace.</source>
        <translation>يقبل الخيار ‎--play القيم party أو along أو everyone أو own-pace.</translation>
    </message>
</context>
<context>
    <name>LessonRow</name>
    <message>
        <source>Play again</source>
        <translation>العب مجددًا</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>التقرير</translation>
    </message>
</context>
<context>
    <name>LevelAdvice</name>
    <message>
        <source>No. %1: %L2 of %L3 were right, so level %L4</source>
        <translation>رقم %1: أصاب %L2 من %L3، فالمستوى %L4</translation>
    </message>
    <message>
        <source>Nothing to suggest. A question needs %L1 answers from lessons on this bank.</source>
        <translation>لا اقتراحات. يحتاج السؤال إلى %L1 من الإجابات في دروس بهذا البنك.</translation>
    </message>
    <message numerus="yes">
        <source>Your classes’ results suggest another level for %Ln question(s).</source>
        <translation>
            <numerusform>تقترح نتائج فصولك تغيير مستوى %Ln سؤال.</numerusform>
            <numerusform>تقترح نتائج فصولك تغيير مستوى سؤال واحد (%Ln).</numerusform>
            <numerusform>تقترح نتائج فصولك تغيير مستوى سؤالين (%Ln).</numerusform>
            <numerusform>تقترح نتائج فصولك تغيير مستوى %Ln أسئلة.</numerusform>
            <numerusform>تقترح نتائج فصولك تغيير مستوى %Ln سؤالًا.</numerusform>
            <numerusform>تقترح نتائج فصولك تغيير مستوى %Ln سؤال.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LifelineWriter</name>
    <message>
        <source>The audience is split.</source>
        <translation>الجمهور منقسم.</translation>
    </message>
    <message>
        <source>Most votes go to %1.</source>
        <translation>أكثر الأصوات للخيار %1.</translation>
    </message>
    <message>
        <source>Simulated audience</source>
        <translation>جمهور افتراضي</translation>
    </message>
    <message>
        <source>The audience can be wrong.</source>
        <translation>قد يخطئ الجمهور.</translation>
    </message>
    <message>
        <source>The class says</source>
        <translation>يقول الفصل</translation>
    </message>
    <message>
        <source>The web says</source>
        <translation>يقول الويب</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Ask the audience</source>
        <translation>اسأل الجمهور</translation>
    </message>
    <message>
        <source>The audience is voting…</source>
        <translation>الجمهور يصوّت…</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Call or ask anyone you like. Your own clock stands still.</source>
        <translation>اتصل بمن تشاء أو اسأله. مؤقتك متوقف.</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>‏%1 (شخصية افتراضية)</translation>
    </message>
    <message>
        <source>Ring, ring…</source>
        <translation>الهاتف يرنّ…</translation>
    </message>
    <message>
        <source>The room says</source>
        <translation>رأي الحاضرين</translation>
    </message>
</context>
<context>
    <name>LobbyPage</name>
    <message>
        <source>Classroom</source>
        <translation>الفصل الدراسي</translation>
    </message>
    <message>
        <source>Host’s window</source>
        <translation>نافذة المقدّم</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>التقارير</translation>
    </message>
    <message>
        <source>End the lesson</source>
        <translation>إنهاء الدرس</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Hot seat</source>
        <translation>مقعد التحدي</translation>
    </message>
    <message>
        <source>One player answers, and the class is the audience</source>
        <translation>لاعب واحد يجيب، والفصل هو الجمهور</translation>
    </message>
    <message>
        <source>Fastest finger</source>
        <translation>جولة البرق</translation>
    </message>
    <message>
        <source>The first right answer takes the hot seat</source>
        <translation>أول من يصيب يفوز بمقعد التحدي</translation>
    </message>
    <message>
        <source>Everyone plays</source>
        <translation>الجميع يلعب</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>ألعاب غير مكتملة</translation>
    </message>
    <message>
        <source>Class and teams…</source>
        <translation>الفصل والفرق…</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>الاختبار</translation>
    </message>
    <message>
        <source>Own pace</source>
        <translation>وتيرة ذاتية</translation>
    </message>
    <message>
        <source>Each phone goes through the questions alone</source>
        <translation>يتقدّم كل هاتف في الأسئلة وحده</translation>
    </message>
</context>
<context>
    <name>LogScrubber</name>
    <message>
        <source>Deleted pupil</source>
        <translation>تلميذ محذوف</translation>
    </message>
</context>
<context>
    <name>LogWriter</name>
    <message>
        <source>The disk does not answer. Check the drive or network that holds the data folder.</source>
        <translation>القرص لا يستجيب. تحقق من محرك الأقراص أو الشبكة حيث يوجد مجلد البيانات.</translation>
    </message>
    <message>
        <source>This game is not being saved in %1. Check that the disk has room and can be written to; Hot Seat keeps trying.</source>
        <translation>لا يجري حفظ هذه اللعبة في %1. تأكد من وجود مساحة على القرص ومن إمكان الكتابة عليه؛ يواصل Hot Seat المحاولة.</translation>
    </message>
    <message>
        <source>%1 could not be moved or deleted. Check that its folder is not read-only.</source>
        <translation>تعذّر نقل %1 أو حذفه. تأكد من أن مجلده ليس للقراءة فقط.</translation>
    </message>
</context>
<context>
    <name>Losses</name>
    <message numerus="yes">
        <source>%n draft(s) will be left out.</source>
        <translation>
            <numerusform>لن تُستبعد أي مسودة.</numerusform>
            <numerusform>ستُستبعد مسودة واحدة.</numerusform>
            <numerusform>ستُستبعد مسودتان.</numerusform>
            <numerusform>ستُستبعد %Ln مسودات.</numerusform>
            <numerusform>ستُستبعد %Ln مسودة.</numerusform>
            <numerusform>ستُستبعد %Ln مسودة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) of other kinds than one right answer will be left out.</source>
        <translation>
            <numerusform>سيجري استبعاد %Ln سؤال من غير نوع «إجابة صحيحة واحدة».</numerusform>
            <numerusform>سيجري استبعاد سؤال واحد من غير نوع «إجابة صحيحة واحدة».</numerusform>
            <numerusform>سيجري استبعاد سؤالين من غير نوع «إجابة صحيحة واحدة».</numerusform>
            <numerusform>سيجري استبعاد %Ln أسئلة من غير نوع «إجابة صحيحة واحدة».</numerusform>
            <numerusform>سيجري استبعاد %Ln سؤالًا من غير نوع «إجابة صحيحة واحدة».</numerusform>
            <numerusform>سيجري استبعاد %Ln سؤال من غير نوع «إجابة صحيحة واحدة».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) with an option that is only a picture will be left out.</source>
        <translation>
            <numerusform>سيجري استبعاد %Ln سؤال لوجود خيار هو صورة فقط.</numerusform>
            <numerusform>سيجري استبعاد سؤال واحد لوجود خيار هو صورة فقط.</numerusform>
            <numerusform>سيجري استبعاد سؤالين لوجود خيار هو صورة فقط.</numerusform>
            <numerusform>سيجري استبعاد %Ln أسئلة لوجود خيار هو صورة فقط.</numerusform>
            <numerusform>سيجري استبعاد %Ln سؤالًا لوجود خيار هو صورة فقط.</numerusform>
            <numerusform>سيجري استبعاد %Ln سؤال لوجود خيار هو صورة فقط.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) with only a picture on the right of a pair will be left out. Pictures on the left can be written.</source>
        <translation>
            <numerusform>سيجري استبعاد %Ln سؤال لوجود صورة وحدها في الطرف الثاني من أحد الأزواج. يمكن كتابة الصور في الطرف الأول.</numerusform>
            <numerusform>سيجري استبعاد سؤال واحد لوجود صورة وحدها في الطرف الثاني من أحد الأزواج. يمكن كتابة الصور في الطرف الأول.</numerusform>
            <numerusform>سيجري استبعاد سؤالين لوجود صورة وحدها في الطرف الثاني من أحد الأزواج. يمكن كتابة الصور في الطرف الأول.</numerusform>
            <numerusform>سيجري استبعاد %Ln أسئلة لوجود صورة وحدها في الطرف الثاني من أحد الأزواج. يمكن كتابة الصور في الطرف الأول.</numerusform>
            <numerusform>سيجري استبعاد %Ln سؤالًا لوجود صورة وحدها في الطرف الثاني من أحد الأزواج. يمكن كتابة الصور في الطرف الأول.</numerusform>
            <numerusform>سيجري استبعاد %Ln سؤال لوجود صورة وحدها في الطرف الثاني من أحد الأزواج. يمكن كتابة الصور في الطرف الأول.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) will be left out.</source>
        <translation>
            <numerusform>لن تُستبعد أي صورة.</numerusform>
            <numerusform>ستُستبعد صورة واحدة.</numerusform>
            <numerusform>ستُستبعد صورتان.</numerusform>
            <numerusform>ستُستبعد %Ln صور.</numerusform>
            <numerusform>ستُستبعد %Ln صورة.</numerusform>
            <numerusform>ستُستبعد %Ln صورة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sound(s) will be left out.</source>
        <translation>
            <numerusform>لن يُستبعد أي صوت.</numerusform>
            <numerusform>سيُستبعد صوت واحد.</numerusform>
            <numerusform>سيُستبعد صوتان.</numerusform>
            <numerusform>ستُستبعد %Ln أصوات.</numerusform>
            <numerusform>سيُستبعد %Ln صوتًا.</numerusform>
            <numerusform>سيُستبعد %Ln صوت.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The emphasis in %n question(s), such as bold or underlined words, will be left out.</source>
        <translation>
            <numerusform>سيُستبعد التنسيق في %Ln سؤال، مثل الكلمات الغامقة أو المسطّرة.</numerusform>
            <numerusform>سيُستبعد التنسيق في سؤال واحد، مثل الكلمات الغامقة أو المسطّرة.</numerusform>
            <numerusform>سيُستبعد التنسيق في سؤالين، مثل الكلمات الغامقة أو المسطّرة.</numerusform>
            <numerusform>سيُستبعد التنسيق في %Ln أسئلة، مثل الكلمات الغامقة أو المسطّرة.</numerusform>
            <numerusform>سيُستبعد التنسيق في %Ln سؤالًا، مثل الكلمات الغامقة أو المسطّرة.</numerusform>
            <numerusform>سيُستبعد التنسيق في %Ln سؤال، مثل الكلمات الغامقة أو المسطّرة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Emphasis and pictures on the right of the pairs of %n question(s) will be left out.</source>
        <translation>
            <numerusform>سيُستبعد التنسيق والصور من الطرف الثاني للأزواج في %Ln سؤال.</numerusform>
            <numerusform>سيُستبعد التنسيق والصور من الطرف الثاني للأزواج في سؤال واحد.</numerusform>
            <numerusform>سيُستبعد التنسيق والصور من الطرف الثاني للأزواج في سؤالين.</numerusform>
            <numerusform>سيُستبعد التنسيق والصور من الطرف الثاني للأزواج في %Ln أسئلة.</numerusform>
            <numerusform>سيُستبعد التنسيق والصور من الطرف الثاني للأزواج في %Ln سؤالًا.</numerusform>
            <numerusform>سيُستبعد التنسيق والصور من الطرف الثاني للأزواج في %Ln سؤال.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Plain text that looks like LaTeX in %n question(s) will be read back as maths.</source>
        <translation>
            <numerusform>النص العادي الذي يشبه LaTeX في %Ln سؤال سيُقرأ لاحقًا على أنه صيغة رياضية.</numerusform>
            <numerusform>النص العادي الذي يشبه LaTeX في سؤال واحد سيُقرأ لاحقًا على أنه صيغة رياضية.</numerusform>
            <numerusform>النص العادي الذي يشبه LaTeX في سؤالين سيُقرأ لاحقًا على أنه صيغة رياضية.</numerusform>
            <numerusform>النص العادي الذي يشبه LaTeX في %Ln أسئلة سيُقرأ لاحقًا على أنه صيغة رياضية.</numerusform>
            <numerusform>النص العادي الذي يشبه LaTeX في %Ln سؤالًا سيُقرأ لاحقًا على أنه صيغة رياضية.</numerusform>
            <numerusform>النص العادي الذي يشبه LaTeX في %Ln سؤال سيُقرأ لاحقًا على أنه صيغة رياضية.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The level of %n question(s) will be left out.</source>
        <translation>
            <numerusform>سيُستبعد مستوى %Ln سؤال.</numerusform>
            <numerusform>سيُستبعد مستوى سؤال واحد.</numerusform>
            <numerusform>سيُستبعد مستوى سؤالين.</numerusform>
            <numerusform>سيُستبعد مستوى %Ln أسئلة.</numerusform>
            <numerusform>سيُستبعد مستوى %Ln سؤالًا.</numerusform>
            <numerusform>سيُستبعد مستوى %Ln سؤال.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The category of %n question(s) will be left out.</source>
        <translation>
            <numerusform>ستُستبعد فئة %Ln سؤال.</numerusform>
            <numerusform>ستُستبعد فئة سؤال واحد.</numerusform>
            <numerusform>ستُستبعد فئة سؤالين.</numerusform>
            <numerusform>ستُستبعد فئة %Ln أسئلة.</numerusform>
            <numerusform>ستُستبعد فئة %Ln سؤالًا.</numerusform>
            <numerusform>ستُستبعد فئة %Ln سؤال.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n explanation(s) will be left out.</source>
        <translation>
            <numerusform>لن يُستبعد أي شرح.</numerusform>
            <numerusform>سيُستبعد شرح واحد.</numerusform>
            <numerusform>سيُستبعد شرحان.</numerusform>
            <numerusform>ستُستبعد %Ln شروح.</numerusform>
            <numerusform>سيُستبعد %Ln شرحًا.</numerusform>
            <numerusform>سيُستبعد %Ln شرح.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The explanation of %n question(s) to put in order will be left out.</source>
        <translation>
            <numerusform>سيُستبعد شرح %Ln سؤال من نوع الترتيب.</numerusform>
            <numerusform>سيُستبعد شرح سؤال واحد من نوع الترتيب.</numerusform>
            <numerusform>سيُستبعد شرح سؤالين من نوع الترتيب.</numerusform>
            <numerusform>سيُستبعد شرح %Ln أسئلة من نوع الترتيب.</numerusform>
            <numerusform>سيُستبعد شرح %Ln سؤالًا من نوع الترتيب.</numerusform>
            <numerusform>سيُستبعد شرح %Ln سؤال من نوع الترتيب.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The time of %n question(s) will be left out.</source>
        <translation>
            <numerusform>سيُستبعد وقت %Ln سؤال.</numerusform>
            <numerusform>سيُستبعد وقت سؤال واحد.</numerusform>
            <numerusform>سيُستبعد وقت سؤالين.</numerusform>
            <numerusform>سيُستبعد وقت %Ln أسئلة.</numerusform>
            <numerusform>سيُستبعد وقت %Ln سؤالًا.</numerusform>
            <numerusform>سيُستبعد وقت %Ln سؤال.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;Do not shuffle&quot; will be left out of %n question(s).</source>
        <translation>
            <numerusform>سيُستبعد إعداد «عدم الخلط» من %Ln سؤال.</numerusform>
            <numerusform>سيُستبعد إعداد «عدم الخلط» من سؤال واحد.</numerusform>
            <numerusform>سيُستبعد إعداد «عدم الخلط» من سؤالين.</numerusform>
            <numerusform>سيُستبعد إعداد «عدم الخلط» من %Ln أسئلة.</numerusform>
            <numerusform>سيُستبعد إعداد «عدم الخلط» من %Ln سؤالًا.</numerusform>
            <numerusform>سيُستبعد إعداد «عدم الخلط» من %Ln سؤال.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Accents will count in the answers to %n question(s).</source>
        <translation>
            <numerusform>ستُحتسب علامات التشكيل في إجابات %Ln سؤال.</numerusform>
            <numerusform>ستُحتسب علامات التشكيل في إجابات سؤال واحد.</numerusform>
            <numerusform>ستُحتسب علامات التشكيل في إجابات سؤالين.</numerusform>
            <numerusform>ستُحتسب علامات التشكيل في إجابات %Ln أسئلة.</numerusform>
            <numerusform>ستُحتسب علامات التشكيل في إجابات %Ln سؤالًا.</numerusform>
            <numerusform>ستُحتسب علامات التشكيل في إجابات %Ln سؤال.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line breaks in %n question(s) will become spaces.</source>
        <translation>
            <numerusform>ستتحول فواصل الأسطر في %Ln سؤال إلى مسافات.</numerusform>
            <numerusform>ستتحول فواصل الأسطر في سؤال واحد إلى مسافات.</numerusform>
            <numerusform>ستتحول فواصل الأسطر في سؤالين إلى مسافات.</numerusform>
            <numerusform>ستتحول فواصل الأسطر في %Ln أسئلة إلى مسافات.</numerusform>
            <numerusform>ستتحول فواصل الأسطر في %Ln سؤالًا إلى مسافات.</numerusform>
            <numerusform>ستتحول فواصل الأسطر في %Ln سؤال إلى مسافات.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Usage: hotseat-cli COMMAND [options]

Commands:
</source>
        <translation>الاستخدام: hotseat-cli COMMAND [options]

الأوامر:
</translation>
    </message>
    <message>
        <source>
&quot;hotseat-cli COMMAND --help&quot; lists a command&apos;s options; --version gives the version.</source>
        <translation>
يعرض &quot;hotseat-cli COMMAND --help&quot; خيارات الأمر، ويعرض ‎--version الإصدار.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>عرض هذه التعليمات.</translation>
    </message>
    <message>
        <source>See &quot;hotseat-cli %1 --help&quot;.</source>
        <translation>راجع &quot;hotseat-cli %1 --help&quot;.</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n argument(s).</source>
        <translation>
            <numerusform>الأمر %1 لا يأخذ معاملات.</numerusform>
            <numerusform>يأخذ الأمر %1 معاملًا واحدًا.</numerusform>
            <numerusform>يأخذ الأمر %1 معاملين.</numerusform>
            <numerusform>يأخذ الأمر %1 %Ln معاملات.</numerusform>
            <numerusform>يأخذ الأمر %1 %Ln معاملًا.</numerusform>
            <numerusform>يأخذ الأمر %1 %Ln معامل.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name a command.</source>
        <translation>حدد أمرًا.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a command.</source>
        <translation>لا يوجد أمر باسم «%1».</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes at least %n argument(s).</source>
        <translation>
            <numerusform>أقل عدد من الوسائط يقبله %1 هو %n.</numerusform>
            <numerusform>أقل عدد من الوسائط يقبله %1 هو %n.</numerusform>
            <numerusform>أقل عدد من الوسائط يقبله %1 هو %n.</numerusform>
            <numerusform>أقل عدد من الوسائط يقبله %1 هو %n.</numerusform>
            <numerusform>أقل عدد من الوسائط يقبله %1 هو %n.</numerusform>
            <numerusform>أقل عدد من الوسائط يقبله %1 هو %n.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MathJax</name>
    <message>
        <source>The formula has more than %1 characters. Split it up.</source>
        <translation>عدد أحرف الصيغة يزيد على %1. قسّمها.</translation>
    </message>
    <message>
        <source>Formulas cannot be shown, because MathJax did not start.</source>
        <translation>يتعذّر عرض الصيغ لأن MathJax لم يبدأ العمل.</translation>
    </message>
    <message>
        <source>The formula takes too long to set. Make it simpler, or split it up.</source>
        <translation>يستغرق تنضيد الصيغة وقتًا طويلًا جدًا. بسّطها أو قسّمها.</translation>
    </message>
    <message>
        <source>%1 is not a known command. Check its spelling.</source>
        <translation>الأمر ‎%1‎ غير معروف. تأكد من كتابته.</translation>
    </message>
    <message>
        <source>A { is never closed. Add a }.</source>
        <translation>هناك قوس ‎{‎ لم يُغلق. أضف ‎}‎.</translation>
    </message>
    <message>
        <source>The braces do not match. Each { needs one }.</source>
        <translation>الأقواس المعقوفة غير متطابقة. كل ‎{‎ يحتاج إلى ‎}‎.</translation>
    </message>
    <message>
        <source>Something is missing after %1. Put each of its parts between { and }.</source>
        <translation>ينقص شيء بعد ‎%1‎. ضع كل جزء من أجزائه بين ‎{‎ و‎}‎.</translation>
    </message>
    <message>
        <source>Something is missing after ^ or _. Put it between { and }.</source>
        <translation>ينقص شيء بعد ^ أو _. ضعه بين ‎{‎ و‎}‎.</translation>
    </message>
    <message>
        <source>There are two powers or indices in a row. Group them with braces, as in {x^2}^3.</source>
        <translation>هناك أسّان أو دليلان متتاليان. اجمعهما بأقواس معقوفة، كما في ‎{x^2}^3‎.</translation>
    </message>
    <message>
        <source>Each \left needs one \right. Write \right. where no bracket should show.</source>
        <translation>كل ‎\left يحتاج إلى ‎\right. اكتب ‎\right.‎ حيث لا ينبغي أن يظهر قوس.</translation>
    </message>
    <message>
        <source>%1 must be followed by a bracket, such as ( or \{.</source>
        <translation>يجب أن يلي ‎%1‎ قوس، مثل ‎(‎ أو ‎\{‎.</translation>
    </message>
    <message>
        <source>\begin{%1} is not known. Check its spelling.</source>
        <translation>الأمر ‎\begin{%1}‎ غير معروف. تأكد من كتابته.</translation>
    </message>
    <message>
        <source>\begin{%1} needs an \end{%1}.</source>
        <translation>يحتاج ‎\begin{%1}‎ إلى ‎\end{%1}‎.</translation>
    </message>
    <message>
        <source>%1 belongs in a table or matrix. For the sign &amp; itself, write \&amp;.</source>
        <translation>موضع ‎%1‎ في جدول أو مصفوفة. لكتابة الرمز &amp; نفسه، اكتب ‎\&amp;‎.</translation>
    </message>
    <message>
        <source>For the sign #, write \#.</source>
        <translation>لكتابة الرمز #، اكتب ‎\#‎.</translation>
    </message>
    <message>
        <source>A command keeps expanding. Check that it is not defined by itself.</source>
        <translation>هناك أمر يتوسع بلا نهاية. تأكد من أنه غير معرّف بنفسه.</translation>
    </message>
    <message>
        <source>The formula cannot be read. Check its LaTeX.</source>
        <translation>تتعذّر قراءة الصيغة. راجع نص LaTeX فيها.</translation>
    </message>
    <message>
        <source>The formula cannot be read. MathJax says: %1</source>
        <translation>تتعذّر قراءة الصيغة. رسالة MathJax: %1</translation>
    </message>
    <message>
        <source>The formula is too large or too deeply nested. Make it simpler, or split it up.</source>
        <translation>الصيغة كبيرة جدًا أو شديدة التداخل. بسّطها أو قسّمها.</translation>
    </message>
</context>
<context>
    <name>MediaStore</name>
    <message>
        <source>A picture or sound of question %1 is missing from the data folder, and is left out. Add it again under Manage Questions.</source>
        <translation>ملف صورة أو صوت للسؤال %1 مفقود من مجلد البيانات، فاستُبعد. أضفه مجددًا من «إدارة الأسئلة».</translation>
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
        <translation>إلى أي درجة ستصعد؟</translation>
    </message>
    <message>
        <source>Resume the game</source>
        <translation>استئناف اللعبة</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>لعبة جديدة</translation>
    </message>
    <message>
        <source>Hall of Fame</source>
        <translation>لوحة الشرف</translation>
    </message>
    <message>
        <source>Manage Questions</source>
        <translation>إدارة الأسئلة</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>خروج</translation>
    </message>
    <message>
        <source>F1 lists the keys  ·  F11 fills the screen</source>
        <translation>المفاتيح: F1  ·  ملء الشاشة: F11</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>الفصل الدراسي</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>About</source>
        <translation>حول اللعبة</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>ألعاب غير مكتملة</translation>
    </message>
</context>
<context>
    <name>MoodleText</name>
    <message>
        <source>Some texts are in several languages. Only &quot;%1&quot; was kept of them.</source>
        <translation>بعض النصوص مكتوب بعدة لغات، ولم يُحتفظ منها إلا باللغة «%1».</translation>
    </message>
</context>
<context>
    <name>MoodleXml</name>
    <message>
        <source>the XML of the question that starts on line %1 is damaged (%2), so it was left out. Mend it, or export the bank again.</source>
        <translation>نص XML للسؤال الذي يبدأ في السطر %1 تالف (%2)، فاستُبعد. أصلحه، أو صدّر البنك من جديد.</translation>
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
        <translation>فصل جديد</translation>
    </message>
    <message>
        <source>&amp;Name of the class:</source>
        <translation>&amp;اسم الفصل:</translation>
    </message>
    <message>
        <source>Such as 7B</source>
        <translation>مثل 7ب</translation>
    </message>
    <message>
        <source>&amp;Import a file…</source>
        <translation>استيراد &amp;ملف…</translation>
    </message>
    <message>
        <source>Excel, OpenDocument, CSV or text</source>
        <translation>‏Excel أو OpenDocument أو CSV أو نص</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>الورقة</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>الترميز</translation>
    </message>
    <message>
        <source>Choose the encoding in which the names look right.</source>
        <translation>اختر الترميز الذي تظهر به الأسماء صحيحة.</translation>
    </message>
    <message>
        <source>&amp;Paste or type the names:</source>
        <translation>ال&amp;صق الأسماء أو اكتبها:</translation>
    </message>
    <message>
        <source>One on each line, or the columns of a spreadsheet.</source>
        <translation>اسم في كل سطر، أو أعمدة جدول بيانات.</translation>
    </message>
    <message>
        <source>The pupils who will be added</source>
        <translation>التلاميذ الذين سيُضافون</translation>
    </message>
    <message>
        <source>What was left out or changed</source>
        <translation>ما استُبعد أو تغيّر</translation>
    </message>
</context>
<context>
    <name>NewGamePage</name>
    <message>
        <source>New game</source>
        <translation>لعبة جديدة</translation>
    </message>
    <message>
        <source>Own rules…</source>
        <translation>قواعد خاصة…</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>الأسئلة</translation>
    </message>
    <message>
        <source>Play a file…</source>
        <translation>اللعب من ملف…</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>المؤقت</translation>
    </message>
    <message>
        <source>Shuffle the options</source>
        <translation>خلط الخيارات</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>إضافة لاعب</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Several answers, order, match, typed answers, numbers and polls</source>
        <translation>إجابات متعددة، وترتيب، ومطابقة، وإجابات مكتوبة، وأعداد، واستطلاعات</translation>
    </message>
    <message>
        <source>Phones and gamepads</source>
        <translation>الهواتف وأيدي التحكم</translation>
    </message>
    <message>
        <source>Everybody answers from their seat, and plays along on the others’ turns</source>
        <translation>يجيب الجميع من مقاعدهم، ويشاركون في أدوار غيرهم</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>الهواتف</translation>
    </message>
    <message>
        <source>Scan one QR code. There is nothing to install.</source>
        <translation>امسح رمز QR واحدًا. لا شيء للتثبيت.</translation>
    </message>
    <message>
        <source>Gamepads</source>
        <translation>أيدي التحكم</translation>
    </message>
    <message>
        <source>Plug one in and press a button.</source>
        <translation>صِل واحدة واضغط زرًا.</translation>
    </message>
    <message>
        <source>One keyboard</source>
        <translation>لوحة مفاتيح واحدة</translation>
    </message>
    <message>
        <source>Share it, with a few keys each.</source>
        <translation>لكل لاعب بضعة مفاتيح.</translation>
    </message>
</context>
<context>
    <name>Nicknames</name>
    <message>
        <source>Brave,Sunny,Swift,Jolly,Cosmic,Golden,Lucky,Mighty,Nimble,Merry,Bold,Calm,Daring,Eager,Friendly,Gentle,Happy,Keen,Lively,Noble,Polar,Rapid,Silver,Steady,Starry,Witty,Zippy</source>
        <extracomment>Kind words for nicknames, with commas between. Choose your own, which fit all the animals.</extracomment>
        <translation>الشجاع,المشرق,السريع,المرح,الفضائي,الذهبي,المحظوظ,القوي,الرشيق,البشوش,الجريء,الهادئ,المقدام,النشيط,الودود,اللطيف,السعيد,الذكي,النبيل,القطبي,الفضي,الصبور,اللامع,الحكيم,الوفي,الماهر,الطموح</translation>
    </message>
    <message>
        <source>Otter,Falcon,Panda,Lynx,Dolphin,Koala,Tiger,Puffin,Gecko,Heron,Badger,Zebra,Robin,Lemur,Eagle,Penguin,Jaguar,Owl,Gazelle,Dragon,Fox,Toucan,Lion,Raven,Alpaca,Kiwi,Meerkat,Wolf</source>
        <extracomment>Animals for nicknames, with commas between. Choose ones of one gender, and none that is an insult.</extracomment>
        <translation>الصقر,الباندا,الوشق,الدلفين,الكوالا,النمر,النسر,البطريق,الفهد,الغزال,التنين,الطوقان,الأسد,الشاهين,الهدهد,البلبل,النورس,الجواد,الظبي,السنجاب,الكناري,الكروان,اللقلق,الشبل,الوعل,الباز,الكنغر,العندليب</translation>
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
        <translation>في الورقة %1 صورة مثبّتة بالصفحة لا بخلية سؤال، فاستُبعدت.</translation>
    </message>
    <message>
        <source>The text &quot;%1&quot; in sheet %2 is in a shape, not in a cell. It was left out.</source>
        <translation>النص «%1» في الورقة %2 موجود في شكل لا في خلية، فاستُبعد.</translation>
    </message>
</context>
<context>
    <name>OptionRow</name>
    <message>
        <source>Term</source>
        <translation>العنصر</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>نقل لأعلى</translation>
    </message>
    <message>
        <source>Move up (Alt+Up)</source>
        <translation>نقل لأعلى (Alt+Up)</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>نقل لأسفل</translation>
    </message>
    <message>
        <source>Move down (Alt+Down)</source>
        <translation>نقل لأسفل (Alt+Down)</translation>
    </message>
    <message>
        <source>Add a picture, move or remove</source>
        <translation>إضافة صورة أو نقل أو إزالة</translation>
    </message>
    <message>
        <source>Picture for the &amp;term…</source>
        <translation>صورة للع&amp;نصر…</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>نقل لأ&amp;على</translation>
    </message>
    <message>
        <source>Move &amp;down</source>
        <translation>نقل لأ&amp;سفل</translation>
    </message>
    <message>
        <source>&amp;Remove this row</source>
        <translation>إ&amp;زالة هذا الصف</translation>
    </message>
</context>
<context>
    <name>OwnPaceSceneWriter</name>
    <message>
        <source>Get ready!</source>
        <translation>استعدوا!</translation>
    </message>
    <message>
        <source>Take your time: speed earns nothing.</source>
        <translation>خذوا وقتكم: لا نقاط على السرعة.</translation>
    </message>
    <message>
        <source>The questions come to your phone. Each right answer takes you one rung up.</source>
        <translation>تصل الأسئلة إلى هاتفك. كل إجابة صحيحة ترفعك درجة.</translation>
    </message>
    <message>
        <source>The questions are on your phone.</source>
        <translation>الأسئلة على هاتفك.</translation>
    </message>
    <message>
        <source>Everyone has finished!</source>
        <translation>أنهى الجميع!</translation>
    </message>
    <message>
        <source>The class is climbing</source>
        <translation>الفصل يصعد</translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished</source>
        <translation>
            <numerusform>أنهوا: %Ln</numerusform>
            <numerusform>أنهوا: %Ln</numerusform>
            <numerusform>أنهوا: %Ln</numerusform>
            <numerusform>أنهوا: %Ln</numerusform>
            <numerusform>أنهوا: %Ln</numerusform>
            <numerusform>أنهوا: %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>How much of the class has done each question</source>
        <translation>نسبة من أنجز كل سؤال من الفصل</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>الإجابات الصحيحة</translation>
    </message>
    <message>
        <source>Taking part</source>
        <translation>المشاركون</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>عرض النتيجة</translation>
    </message>
    <message>
        <source>End the quiz</source>
        <translation>إنهاء الاختبار</translation>
    </message>
    <message>
        <source>H opens the host’s window, with everyone’s progress.</source>
        <translation>يفتح H نافذة المقدّم وفيها تقدّم الجميع.</translation>
    </message>
</context>
<context>
    <name>PairList</name>
    <message>
        <source>Columns %1 and %2 were read as the pairs. The others were left out.</source>
        <translation>قُرئ العمودان %1 و%2 على أنهما الأزواج، واستُبعدت بقية الأعمدة.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no partner. It was left out.</source>
        <translation>ليس للنص «%1» مقابل، فاستُبعد.</translation>
    </message>
    <message>
        <source>The row that starts with &quot;%1&quot; was read as a header.</source>
        <translation>قُرئ الصف الذي يبدأ بـ «%1» على أنه صف عناوين.</translation>
    </message>
    <message>
        <source>question %1&apos;s answer is too long to type. Read the list as choices, or the other way round.</source>
        <translation>إجابة السؤال %1 أطول من أن تُكتب. اقرأ القائمة على أنها أسئلة اختيار، أو بالاتجاه المعاكس.</translation>
    </message>
    <message>
        <source>No pairs were found. Write one on each line, with a tab or a dash between its two sides.</source>
        <translation>لم يُعثر على أزواج. اكتب زوجًا في كل سطر، وبين طرفيه علامة جدولة أو شرطة.</translation>
    </message>
    <message>
        <source>This is a list of pairs, such as &quot;%1&quot; and &quot;%2&quot;. Say whether to ask them as choices or as typed answers.</source>
        <translation>هذه قائمة أزواج، مثل «%1» و«%2». حدد هل تُطرح بخيارات أم بإجابات مكتوبة.</translation>
    </message>
</context>
<context>
    <name>PairingDialog</name>
    <message>
        <source>Pair your phone</source>
        <translation>إقران هاتفك</translation>
    </message>
    <message>
        <source>Photograph the cards with your phone</source>
        <translation>صوّر البطاقات بهاتفك</translation>
    </message>
    <message>
        <source>The class can see this screen, and whoever scans the code first can send answers. Blank or cover the projector before you show it.</source>
        <translation>يرى الفصل هذه الشاشة، ومن يمسح الرمز أولًا يستطيع إرسال الإجابات. عتّم جهاز العرض أو غطّه قبل إظهار الرمز.</translation>
    </message>
    <message>
        <source>QR code that pairs your phone</source>
        <translation>رمز QR لإقران هاتفك</translation>
    </message>
    <message>
        <source>&amp;Unpair it</source>
        <translation>إ&amp;لغاء الإقران</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>&amp;Show the code</source>
        <translation>إ&amp;ظهار الرمز</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>Printing could not start. Check the printer, or save a PDF instead.</source>
        <translation>تعذّر بدء الطباعة. تحقق من الطابعة، أو احفظ ملف PDF بدلًا من ذلك.</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>مفتاح الإجابات</translation>
    </message>
    <message>
        <source>Printing was cancelled.</source>
        <translation>أُلغيت الطباعة.</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>الاسم:</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>النموذج %1</translation>
    </message>
    <message>
        <source>Mix %1</source>
        <translation>الخلط %1</translation>
    </message>
</context>
<context>
    <name>PaperQuestion</name>
    <message>
        <source>Listen to the sound clip.</source>
        <translation>استمع إلى المقطع الصوتي.</translation>
    </message>
    <message>
        <source>Tick all that are right.</source>
        <translation>حدّد كل الإجابات الصحيحة.</translation>
    </message>
    <message>
        <source>Number the boxes from 1 to %L1.</source>
        <translation>رقّم المربعات من 1 إلى %L1.</translation>
    </message>
    <message>
        <source>Write the letter of the partner in each box.</source>
        <translation>اكتب في كل مربع حرف ما يقابله.</translation>
    </message>
    <message>
        <source>Choose one. No answer is wrong.</source>
        <translation>اختر إجابة واحدة. لا توجد إجابة خاطئة.</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>الإجابة:</translation>
    </message>
    <message>
        <source>Draft: no answer yet</source>
        <translation>مسودة: لا إجابة بعد</translation>
    </message>
    <message>
        <source>Accents do not count.</source>
        <translation>لا تُحتسب علامات التشكيل.</translation>
    </message>
    <message>
        <source>A poll, which is not marked.</source>
        <translation>استطلاع لا يُصحَّح.</translation>
    </message>
</context>
<context>
    <name>PartNames</name>
    <message>
        <source>Question</source>
        <translation>السؤال</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>الصوت</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>النوع</translation>
    </message>
    <message>
        <source>Term %L1</source>
        <translation>العنصر %L1</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>الإجابة الصحيحة</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>الشرح</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>المستوى</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>الفئة</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>الثواني</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>الترتيب</translation>
    </message>
    <message>
        <source>Not shuffled</source>
        <translation>بلا خلط</translation>
    </message>
    <message>
        <source>Accents</source>
        <translation>علامات التشكيل</translation>
    </message>
    <message>
        <source>Do not count</source>
        <translation>لا تُحتسب</translation>
    </message>
</context>
<context>
    <name>PartySceneWriter</name>
    <message>
        <source>Tie-break</source>
        <translation>كسر التعادل</translation>
    </message>
    <message>
        <source>A right answer climbs one rung.</source>
        <translation>الإجابة الصحيحة ترفعك درجة.</translation>
    </message>
    <message>
        <source>A wrong one falls to the last safe haven.</source>
        <translation>والخاطئة تعيدك إلى آخر محطة أمان.</translation>
    </message>
    <message>
        <source>Not sure? Sit the question out, and keep your rung.</source>
        <translation>في شك؟ تخطَّ السؤال واحتفظ بدرجتك.</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>استعدوا!</translation>
    </message>
    <message>
        <source>Take your time: speed earns nothing.</source>
        <translation>خذوا وقتكم: لا نقاط على السرعة.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>عرض الإجابة</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>السؤال التالي</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>عرض النتيجة</translation>
    </message>
    <message>
        <source>Everybody answers</source>
        <translation>الجميع يجيب</translation>
    </message>
    <message>
        <source>For the crown!</source>
        <translation>من أجل التاج!</translation>
    </message>
    <message>
        <source>What do you think?</source>
        <translation>ما رأيكم؟</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>في انتظار %1</translation>
    </message>
    <message>
        <source>The answers are in</source>
        <translation>وصلت الإجابات</translation>
    </message>
    <message>
        <source>And the answer is…</source>
        <translation>والإجابة هي…</translation>
    </message>
    <message>
        <source>Every answer is kept. Enter shows the right one.</source>
        <translation>كل الإجابات محفوظة. يعرض Enter الإجابة الصحيحة.</translation>
    </message>
    <message>
        <source>The answer is %1</source>
        <translation>الإجابة هي %1</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>شكرًا لكم!</translation>
    </message>
    <message>
        <source>Nobody dared</source>
        <translation>لم يجازف أحد</translation>
    </message>
    <message>
        <source>Nobody was right</source>
        <translation>لم يُصب أحد</translation>
    </message>
    <message>
        <source>%1 takes the crown!</source>
        <translation>التاج من نصيب %1!</translation>
    </message>
    <message>
        <source>%1 for %2!</source>
        <extracomment>The top prize, and one or more names.</extracomment>
        <translation>‏%1 من نصيب %2!</translation>
    </message>
    <message>
        <source>Everybody climbs!</source>
        <extracomment>%1 is one name, or a list of them.</extracomment>
        <translation>الجميع يصعد!</translation>
    </message>
    <message>
        <source>Only %1 climbs!</source>
        <translation>الصعود من نصيب %1 فقط!</translation>
    </message>
    <message>
        <source>%1 climb!</source>
        <translation>الصعود من نصيب %1!</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of you climb!</source>
        <translation>
            <numerusform>لا أحد يصعد!</numerusform>
            <numerusform>يصعد واحد منكم!</numerusform>
            <numerusform>يصعد اثنان منكم!</numerusform>
            <numerusform>يصعد %Ln منكم!</numerusform>
            <numerusform>يصعد %Ln منكم!</numerusform>
            <numerusform>يصعد %Ln منكم!</numerusform>
        </translation>
    </message>
    <message>
        <source>The show goes on by itself. Esc pauses it.</source>
        <translation>يستمر العرض تلقائيًا. يوقفه Esc مؤقتًا.</translation>
    </message>
    <message>
        <source>The closest number wins.</source>
        <translation>يفوز أقرب عدد.</translation>
    </message>
    <message>
        <source>The fastest right order wins.</source>
        <translation>يفوز أسرع ترتيب صحيح.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>لا لاعبين</numerusform>
            <numerusform>لاعب واحد</numerusform>
            <numerusform>لاعبان</numerusform>
            <numerusform>‏%Ln لاعبين</numerusform>
            <numerusform>‏%Ln لاعبًا</numerusform>
            <numerusform>‏%Ln لاعب</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop this question</source>
        <translation>إسقاط السؤال</translation>
    </message>
    <message>
        <source>Last call!</source>
        <translation>النداء الأخير!</translation>
    </message>
</context>
<context>
    <name>Pdf</name>
    <message>
        <source>The PDF has no text, only pictures of it, as a scan has. Run it through text recognition (OCR) first, or use the file that it was printed from.</source>
        <translation>ليس في ملف PDF نص، بل صور له فقط، كما في المسح الضوئي. مرّره أولًا على برنامج للتعرف على النصوص (OCR)، أو استخدم الملف الأصلي.</translation>
    </message>
    <message>
        <source>the page is only a picture, so any questions on it were left out.</source>
        <translation>الصفحة صورة فقط، فاستُبعد ما قد يكون فيها من أسئلة.</translation>
    </message>
</context>
<context>
    <name>PhonePage</name>
    <message>
        <source>en</source>
        <comment>language code</comment>
        <extracomment>The code of this translation&apos;s language, such as de or pt-BR. It sets the phone page&apos;s direction.</extracomment>
        <translation>ar</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>انضم إلى اللعبة</translation>
    </message>
    <message>
        <source>Code on the big screen</source>
        <translation>الرمز على الشاشة الكبيرة</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>اسمك</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>انضم</translation>
    </message>
    <message>
        <source>Your name and answers go only to your teacher&apos;s computer.</source>
        <translation>يُرسل اسمك وإجاباتك إلى حاسوب معلمك فقط.</translation>
    </message>
    <message>
        <source>You are playing in another tab.</source>
        <translation>أنت تلعب في علامة تبويب أخرى.</translation>
    </message>
    <message>
        <source>Play here</source>
        <translation>العب هنا</translation>
    </message>
    <message>
        <source>Switch on JavaScript in this browser to play.</source>
        <translation>فعّل JavaScript في هذا المتصفح لتلعب.</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>جارٍ الانضمام…</translation>
    </message>
    <message>
        <source>No connection. Trying again…</source>
        <translation>لا يوجد اتصال. نحاول مجددًا…</translation>
    </message>
    <message>
        <source>The game cannot be reached. Check that you are on the class&apos;s Wi-Fi.</source>
        <translation>تعذّر الوصول إلى اللعبة. تأكد من اتصالك بشبكة Wi-Fi الخاصة بالفصل.</translation>
    </message>
    <message>
        <source>You&apos;re in! Watch the big screen.</source>
        <translation>أنت معنا! تابع الشاشة الكبيرة.</translation>
    </message>
    <message>
        <source>That&apos;s the end. Thanks for playing!</source>
        <translation>انتهت اللعبة. شكرًا لمشاركتك!</translation>
    </message>
    <message>
        <source>The question&apos;s picture</source>
        <translation>صورة السؤال</translation>
    </message>
    <message>
        <source>Tap your answer. You have one try.</source>
        <translation>المس إجابتك. لديك محاولة واحدة.</translation>
    </message>
    <message>
        <source>Sending %1…</source>
        <translation>جارٍ إرسال %1…</translation>
    </message>
    <message>
        <source>Your answer %1 is locked in.</source>
        <translation>تم تثبيت إجابتك %1.</translation>
    </message>
    <message>
        <source>Voting is closed.</source>
        <translation>انتهى التصويت.</translation>
    </message>
    <message>
        <source>Right! The answer is %1.</source>
        <translation>صحيح! الإجابة هي %1.</translation>
    </message>
    <message>
        <source>Not this time. The answer is %1.</source>
        <translation>ليس هذه المرة. الإجابة هي %1.</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>الإجابة هي %1.</translation>
    </message>
    <message>
        <source>That is not the code. Look at the big screen and try again.</source>
        <translation>الرمز غير صحيح. انظر إلى الشاشة الكبيرة وحاول مجددًا.</translation>
    </message>
    <message>
        <source>That QR code is from another game. Type the code on the big screen.</source>
        <translation>رمز QR هذا للعبة أخرى. اكتب الرمز الظاهر على الشاشة الكبيرة.</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried. Scan the QR code, or wait a minute.</source>
        <translation>أُدخلت رموز خاطئة كثيرة. امسح رمز QR، أو انتظر دقيقة.</translation>
    </message>
    <message>
        <source>The room is locked. Ask your teacher to unlock it.</source>
        <translation>الغرفة مقفلة. اطلب من معلمك فتحها.</translation>
    </message>
    <message>
        <source>The room is full. Share a phone with a neighbour.</source>
        <translation>الغرفة ممتلئة. شارك زميلك هاتفه.</translation>
    </message>
    <message>
        <source>Type a name of at most %1 characters.</source>
        <translation>اكتب اسمًا لا تزيد أحرفه على %1.</translation>
    </message>
    <message>
        <source>That name is taken. Add an initial or, if it is yours, ask your teacher.</source>
        <translation>هذا الاسم مستخدم. أضف أول حرف من اسم عائلتك، أو اسأل معلمك إن كنت أنت من سجّله.</translation>
    </message>
    <message>
        <source>Your teacher took this phone out of the game.</source>
        <translation>أخرج معلمك هذا الهاتف من اللعبة.</translation>
    </message>
    <message>
        <source>Your answer %1 has arrived, but is not saved yet.</source>
        <translation>وصلت إجابتك %1، لكنها لم تُحفظ بعد.</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>الثواني المتبقية</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>اللعبة متوقفة مؤقتًا.</translation>
    </message>
    <message>
        <source>Your teacher has replaced the question.</source>
        <translation>استبدل معلمك السؤال.</translation>
    </message>
    <message>
        <source>Your teacher has gone back a step. Your answers are kept.</source>
        <translation>رجع معلمك خطوة. إجاباتك محفوظة.</translation>
    </message>
    <message>
        <source>That question was struck out. It counts for nobody.</source>
        <translation>شُطب ذلك السؤال، ولن يُحتسب لأحد.</translation>
    </message>
    <message>
        <source>Your teacher has marked this question again.</source>
        <translation>أعاد معلمك تصحيح هذا السؤال.</translation>
    </message>
    <message>
        <source>The lesson is over. You can close this page.</source>
        <translation>انتهى الدرس. يمكنك إغلاق هذه الصفحة.</translation>
    </message>
    <message>
        <source>Your teacher has changed your name to %1.</source>
        <translation>غيّر معلمك اسمك إلى %1.</translation>
    </message>
    <message>
        <source>Your teacher has entered your answer.</source>
        <translation>أدخل معلمك إجابتك.</translation>
    </message>
    <message>
        <source>Your teacher has entered your team&apos;s answer.</source>
        <translation>أدخل معلمك إجابة فريقك.</translation>
    </message>
    <message>
        <source>Listen: the sound plays on the big screen.</source>
        <translation>استمع: يُشغَّل الصوت على الشاشة الكبيرة.</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>إجابتك</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>سالب</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>نقطة عشرية</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>فاصلة عشرية</translation>
    </message>
    <message>
        <source>Fraction bar</source>
        <translation>خط الكسر</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>مسافة</translation>
    </message>
    <message>
        <source>Enlarged picture</source>
        <translation>صورة مكبّرة</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>تكبير</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>صورة</translation>
    </message>
    <message>
        <source>Enlarge: %1</source>
        <translation>تكبير: %1</translation>
    </message>
    <message>
        <source>Tap your answer. There is no right or wrong.</source>
        <translation>المس إجابتك. لا صواب ولا خطأ هنا.</translation>
    </message>
    <message>
        <source>Tick all the right answers, then lock in.</source>
        <translation>حدّد كل الإجابات الصحيحة، ثم ثبّت.</translation>
    </message>
    <message>
        <source>Tap them in order, then lock in. Tap one again to take it out.</source>
        <translation>المسها بالترتيب، ثم ثبّت. المس أحدها مجددًا لإزالته.</translation>
    </message>
    <message>
        <source>Give each its partner, then lock in.</source>
        <translation>اختر لكل عنصر ما يطابقه، ثم ثبّت.</translation>
    </message>
    <message>
        <source>Type your answer, then lock in.</source>
        <translation>اكتب إجابتك، ثم ثبّت.</translation>
    </message>
    <message>
        <source>Type a number, then lock in.</source>
        <translation>اكتب عددًا، ثم ثبّت.</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>الموضع %1</translation>
    </message>
    <message>
        <source>Given to number %1</source>
        <translation>مطابَق مع الرقم %1</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>اختر…</translation>
    </message>
    <message>
        <source>Lock in</source>
        <translation>ثبّت</translation>
    </message>
    <message>
        <source>Locked in</source>
        <translation>تم التثبيت</translation>
    </message>
    <message>
        <source>Your answer is not complete yet.</source>
        <translation>إجابتك لم تكتمل بعد.</translation>
    </message>
    <message>
        <source>That answer does not fit the question. Change it and try again.</source>
        <translation>هذه الإجابة لا تناسب السؤال. غيّرها وحاول مجددًا.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>صحيح!</translation>
    </message>
    <message>
        <source>Not this time. Here is the right answer.</source>
        <translation>ليس هذه المرة. إليك الإجابة الصحيحة.</translation>
    </message>
    <message>
        <source>Here is the right answer.</source>
        <translation>إليك الإجابة الصحيحة.</translation>
    </message>
    <message>
        <source>This is how the class voted.</source>
        <translation>هكذا صوّت الفصل.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Right, and you ticked it</source>
        <translation>صحيحة، وقد حددتها</translation>
    </message>
    <message>
        <source>Right, but you left it out</source>
        <translation>صحيحة، لكنك تركتها</translation>
    </message>
    <message>
        <source>Wrong, but you ticked it</source>
        <translation>خاطئة، لكنك حددتها</translation>
    </message>
    <message>
        <source>You had it in place %1</source>
        <translation>وضعته في الموضع %1</translation>
    </message>
    <message>
        <source>You chose:</source>
        <translation>اخترت:</translation>
    </message>
    <message>
        <source>Tap your name</source>
        <translation>اضغط على اسمك</translation>
    </message>
    <message>
        <source>Not in the list? Type your name.</source>
        <translation>لست في القائمة؟ اكتب اسمك.</translation>
    </message>
    <message>
        <source>Not you?</source>
        <translation>لست أنت؟</translation>
    </message>
    <message>
        <source>The question&apos;s sound</source>
        <translation>صوت السؤال</translation>
    </message>
    <message>
        <source>Hear it again</source>
        <translation>استمع مجددًا</translation>
    </message>
    <message>
        <source>On the big screen, you are %1.</source>
        <translation>اسمك على الشاشة الكبيرة: %1.</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>انتهى الوقت.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>ابدأ</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>السؤال التالي</translation>
    </message>
    <message>
        <source>See my result</source>
        <translation>اعرض نتيجتي</translation>
    </message>
    <message>
        <source>Rung %1 of %2</source>
        <translation>الدرجة %1 من %2</translation>
    </message>
</context>
<context>
    <name>PhoneProtocol</name>
    <message>
        <source>The game is full: at most %L1 can play.</source>
        <translation>اكتمل العدد: الحد الأقصى %L1.</translation>
    </message>
</context>
<context>
    <name>Photo</name>
    <message>
        <source>The photo cannot be opened (%1). Check its name and folder.</source>
        <translation>يتعذّر فتح الصورة (%1). تحقق من اسمها ومجلدها.</translation>
    </message>
    <message>
        <source>The photo is damaged or of an unknown kind. Use a JPEG or PNG.</source>
        <translation>الصورة تالفة أو من نوع غير معروف. استخدم JPEG أو PNG.</translation>
    </message>
    <message>
        <source>The photo is over the limit of %1 megapixels, or of %L2 pixels a side. Set the camera to a smaller size.</source>
        <translation>تتجاوز الصورة حد %1 ميغابكسل أو %L2 بكسل للضلع. اضبط الكاميرا على حجم أصغر.</translation>
    </message>
    <message>
        <source>The photo is cut off. Copy it again, or take another.</source>
        <translation>الصورة ناقصة. انسخها مجددًا أو التقط أخرى.</translation>
    </message>
    <message>
        <source>The photo is over the limit of %1 MiB. Set the camera to a smaller size.</source>
        <translation>تتجاوز الصورة حد %1 ميبيبايت. اضبط الكاميرا على حجم أصغر.</translation>
    </message>
</context>
<context>
    <name>PickDialog</name>
    <message>
        <source>Add questions</source>
        <translation>إضافة أسئلة</translation>
    </message>
    <message>
        <source>&amp;Bank</source>
        <translation>&amp;بنك</translation>
    </message>
    <message>
        <source>Select questions and add them. Enter or a double click does that too.</source>
        <translation>حدد أسئلة وأضفها. يمكنك ذلك أيضًا بمفتاح Enter أو بنقرة مزدوجة.</translation>
    </message>
    <message>
        <source>&amp;Add to the quiz</source>
        <translation>إ&amp;ضافة إلى الاختبار</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>&amp;تم</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>The picture is over the limit of %1 megapixels or %2 MiB. Scale it down first.</source>
        <translation>تتجاوز الصورة حد %1 ميغابكسل أو %2 MiB. صغّرها أولًا.</translation>
    </message>
    <message>
        <source>The picture is damaged or of an unknown kind. Save it as PNG or JPEG.</source>
        <translation>الصورة تالفة أو من نوع غير معروف. احفظها بتنسيق PNG أو JPEG.</translation>
    </message>
</context>
<context>
    <name>PlayerRow</name>
    <message>
        <source>Choose an avatar</source>
        <translation>اختيار شخصية</translation>
    </message>
</context>
<context>
    <name>PlayersPage</name>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>Best prizes</source>
        <translation>أفضل الجوائز</translation>
    </message>
    <message>
        <source>Right answers by category</source>
        <translation>الإجابات الصحيحة حسب الفئة</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Forget this player</source>
        <translation>حذف هذا اللاعب</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>الشارات</translation>
    </message>
</context>
<context>
    <name>Poppler</name>
    <message>
        <source>The PDF could not be read in %1 seconds. Save only the pages with questions, or copy the questions and paste them.</source>
        <translation>تعذّرت قراءة ملف PDF خلال %1 ثانية. احفظ صفحات الأسئلة وحدها، أو انسخ الأسئلة والصقها.</translation>
    </message>
    <message>
        <source>the text from here on is damaged, so it was left out.</source>
        <translation>النص تالف ابتداءً من هنا، فاستُبعد.</translation>
    </message>
    <message>
        <source>Reading a PDF needs the free Poppler tools (poppler-utils), which are not installed. Copy the questions and paste them, or open the PDF in Word and save it as .docx.</source>
        <translation>تحتاج قراءة PDF إلى أدوات Poppler الحرة (poppler-utils)، وهي غير مثبّتة. انسخ الأسئلة والصقها، أو افتح ملف PDF في Word واحفظه بتنسيق ‎.docx.</translation>
    </message>
    <message>
        <source>The PDF is damaged, has a password, or does not allow its text to be copied. Use the file that it was made from, or save it again without protection.</source>
        <translation>ملف PDF تالف، أو محمي بكلمة مرور، أو لا يسمح بنسخ نصه. استخدم الملف الأصلي، أو احفظه مجددًا بلا حماية.</translation>
    </message>
</context>
<context>
    <name>Pptx</name>
    <message>
        <source>the slide is hidden, so it was left out.</source>
        <translation>الشريحة مخفية، فاستُبعدت.</translation>
    </message>
</context>
<context>
    <name>PrintCardsDialog</name>
    <message>
        <source>Print answer cards</source>
        <translation>طباعة بطاقات الإجابة</translation>
    </message>
    <message>
        <source>One card to a page. Print on one side of stiff, matt paper: a shiny sleeve reflects the lights.</source>
        <translation>بطاقة في كل صفحة. اطبع على وجه واحد من ورق مقوّى غير لامع، فالغلاف اللامع يعكس الضوء.</translation>
    </message>
    <message>
        <source>&amp;Everybody</source>
        <translation>ال&amp;جميع</translation>
    </message>
    <message>
        <source>Cards to print</source>
        <translation>البطاقات المراد طباعتها</translation>
    </message>
    <message>
        <source>Preview of the card</source>
        <translation>معاينة البطاقة</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>&amp;حفظ بصيغة PDF…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;طباعة…</translation>
    </message>
</context>
<context>
    <name>PrintDialog</name>
    <message>
        <source>Print</source>
        <translation>طباعة</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>المحتوى المطبوع</translation>
    </message>
    <message>
        <source>Which questions</source>
        <translation>نطاق الأسئلة</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;طباعة…</translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>&amp;حفظ بتنسيق PDF…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Sheet &amp;and key</source>
        <translation>الورقة &amp;والمفتاح</translation>
    </message>
    <message>
        <source>Question &amp;sheet only</source>
        <translation>ورقة الأسئلة &amp;فقط</translation>
    </message>
    <message>
        <source>Answer &amp;key only</source>
        <translation>&amp;مفتاح الإجابات فقط</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>النماذج</translation>
    </message>
    <message>
        <source>A and &amp;B, for neighbours</source>
        <translation>&amp;نموذجان للمتجاورين</translation>
    </message>
    <message>
        <source>&amp;Mix of B</source>
        <translation>&amp;خلط النموذج الثاني</translation>
    </message>
    <message>
        <source>The same number gives the same version B again. It is printed on every page of B.</source>
        <translation>الرقم نفسه يعطي النموذج الثاني نفسه مجددًا، ويُطبع على كل صفحة منه.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>معاينة</translation>
    </message>
</context>
<context>
    <name>PupilDialog</name>
    <message>
        <source>Pupil</source>
        <translation>التلميذ</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>الا&amp;سم:</translation>
    </message>
    <message>
        <source>Nic&amp;kname:</source>
        <translation>الاس&amp;م المستعار:</translation>
    </message>
    <message>
        <source>&amp;Make one up</source>
        <translation>&amp;اقتراح اسم</translation>
    </message>
    <message>
        <source>Answer &amp;card:</source>
        <translation>&amp;بطاقة الإجابة:</translation>
    </message>
    <message>
        <source>Whoever has this card now gets the pupil’s old one.</source>
        <translation>من يحمل هذه البطاقة الآن يأخذ بطاقة التلميذ القديمة.</translation>
    </message>
    <message>
        <source>Phone:</source>
        <translation>الهاتف:</translation>
    </message>
    <message>
        <source>&amp;Recognise their phone next time</source>
        <translation>التعرّف &amp;على هاتفه لاحقًا</translation>
    </message>
    <message>
        <source>Accommodations</source>
        <translation>التيسيرات</translation>
    </message>
    <message>
        <source>They hold in every lesson, and the class never sees them.</source>
        <translation>تسري في كل درس، ولا يراها الفصل أبدًا.</translation>
    </message>
    <message>
        <source>&amp;Time:</source>
        <translation>ال&amp;وقت:</translation>
    </message>
    <message>
        <source>As the class</source>
        <translation>مثل الفصل</translation>
    </message>
    <message>
        <source>Half as long again</source>
        <translation>مرة ونصف</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>الضعف</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>بلا مؤقت</translation>
    </message>
    <message>
        <source>Read questions &amp;aloud on their phone</source>
        <translation>&amp;قراءة الأسئلة صوتيًا على هاتفه</translation>
    </message>
    <message>
        <source>One wrong option &amp;fewer</source>
        <translation>&amp;حذف خيار خاطئ واحد</translation>
    </message>
    <message>
        <source>&amp;Large text on their phone</source>
        <translation>&amp;خط كبير على هاتفه</translation>
    </message>
</context>
<context>
    <name>QProgressDialog</name>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>Qti</name>
    <message>
        <source>the question is too large, so it was left out.</source>
        <translation>السؤال كبير جدًا، فاستُبعد.</translation>
    </message>
    <message>
        <source>the XML is damaged (%1), so the rest was left out.</source>
        <translation>نص XML تالف (%1)، فاستُبعد الباقي.</translation>
    </message>
</context>
<context>
    <name>QuestionCard</name>
    <message>
        <source>The selected question</source>
        <translation>السؤال المحدد</translation>
    </message>
</context>
<context>
    <name>QuestionForm</name>
    <message>
        <source>Preview of the stage</source>
        <translation>معاينة المسرح</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>السؤال</translation>
    </message>
    <message>
        <source>&amp;Level:</source>
        <translation>المست&amp;وى:</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>المستوى</translation>
    </message>
    <message>
        <source>&amp;Category:</source>
        <translation>ال&amp;فئة:</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>الفئة</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>الشرح</translation>
    </message>
    <message>
        <source>Explanation, shown after the answer</source>
        <translation>الشرح، ويظهر بعد الإجابة</translation>
    </message>
    <message>
        <source>Kind of question</source>
        <translation>نوع السؤال</translation>
    </message>
    <message>
        <source>Kind of question (Ctrl+T)</source>
        <translation>نوع السؤال (Ctrl+T)</translation>
    </message>
    <message>
        <source>Add a picture</source>
        <translation>إضافة صورة</translation>
    </message>
    <message>
        <source>Add a picture (Ctrl+Shift+I), or paste or drop one</source>
        <translation>أضف صورة (Ctrl+Shift+I)، أو الصقها أو أفلتها هنا</translation>
    </message>
    <message>
        <source>Add a sound clip</source>
        <translation>إضافة مقطع صوتي</translation>
    </message>
    <message>
        <source>Add a sound clip (Ctrl+Shift+M), or drop one</source>
        <translation>أضف مقطعًا صوتيًا (Ctrl+Shift+M)، أو أفلته هنا</translation>
    </message>
    <message>
        <source>Add a row (Ctrl++)</source>
        <translation>إضافة صف (Ctrl++‎)</translation>
    </message>
    <message>
        <source>&amp;Do not shuffle</source>
        <translation>عدم ال&amp;خلط</translation>
    </message>
    <message>
        <source>&amp;Time:</source>
        <translation>الو&amp;قت:</translation>
    </message>
    <message>
        <source>Time for this question, in seconds</source>
        <translation>وقت هذا السؤال بالثواني</translation>
    </message>
    <message>
        <source>This question’s own time, in a game that has a clock</source>
        <translation>الوقت الخاص بهذا السؤال، في لعبة بمؤقت</translation>
    </message>
    <message>
        <source>As the game says</source>
        <translation>حسب اللعبة</translation>
    </message>
    <message>
        <source> s</source>
        <translation> ث</translation>
    </message>
</context>
<context>
    <name>QuestionKind</name>
    <message>
        <source>One right answer</source>
        <translation>إجابة صحيحة واحدة</translation>
    </message>
    <message>
        <source>Several right answers</source>
        <translation>عدة إجابات صحيحة</translation>
    </message>
    <message>
        <source>Put in order</source>
        <translation>ترتيب</translation>
    </message>
    <message>
        <source>Match the pairs</source>
        <translation>مطابقة الأزواج</translation>
    </message>
    <message>
        <source>Type the answer</source>
        <translation>كتابة الإجابة</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>عدد</translation>
    </message>
    <message>
        <source>Poll</source>
        <translation>استطلاع</translation>
    </message>
</context>
<context>
    <name>QuestionList</name>
    <message>
        <source>Search (Ctrl+F)</source>
        <translation>بحث (Ctrl+F)</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>بحث</translation>
    </message>
    <message>
        <source>Filter by category</source>
        <translation>تصفية حسب الفئة</translation>
    </message>
    <message>
        <source>Filter by level</source>
        <translation>تصفية حسب المستوى</translation>
    </message>
    <message>
        <source>Filter by problem</source>
        <translation>تصفية حسب المشكلة</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>الأسئلة</translation>
    </message>
</context>
<context>
    <name>QuestionReader</name>
    <message>
        <source>question %1&apos;s &quot;%2&quot; does not have the form that a bank needs, so it was left out.</source>
        <translation>الحقل «%2» في السؤال %1 ليس بالشكل الذي يتطلبه البنك، فاستُبعد.</translation>
    </message>
    <message>
        <source>question %1&apos;s &quot;%2&quot; does not have one entry for each option or pair, so it was left out.</source>
        <translation>الحقل «%2» في السؤال %1 لا يحوي مدخلًا واحدًا لكل خيار أو زوج، فاستُبعد.</translation>
    </message>
    <message>
        <source>question %1&apos;s &quot;%2&quot; and its plain text disagree, so the plain text is used. Make them say the same to get its emphasis and maths back.</source>
        <translation>الحقل «%2» في السؤال %1 يخالف نصه العادي، فاستُخدم النص العادي. اجعلهما متطابقين لاستعادة التنسيق والصيغ.</translation>
    </message>
    <message>
        <source>question %1&apos;s &quot;%2&quot; has no &quot;data&quot;, so it was left out. Give the file&apos;s bytes in base64.</source>
        <translation>الحقل «%2» في السؤال %1 لا يحوي «data»، فاستُبعد. ضع بايتات الملف بترميز base64.</translation>
    </message>
</context>
<context>
    <name>QuizBook</name>
    <message>
        <source>Another copy of Hot Seat is busy with this quiz. Try again.</source>
        <translation>نسخة أخرى من Hot Seat مشغولة بهذا الاختبار. حاول مجددًا.</translation>
    </message>
    <message>
        <source>This quiz has been deleted.</source>
        <translation>حُذف هذا الاختبار.</translation>
    </message>
    <message>
        <source>%1 comes from a newer Hot Seat. Install the newest version to open it.</source>
        <translation>‏%1 من إصدار أحدث من Hot Seat. ثبّت أحدث إصدار لفتحه.</translation>
    </message>
    <message>
        <source>%1 is damaged, and was left as it is. Put back a copy, or move it away.</source>
        <translation>‏%1 تالف وتُرك كما هو. استعد نسخة منه أو انقله إلى مكان آخر.</translation>
    </message>
    <message>
        <source>%1 could not be deleted (%2). Check that you may write to its folder.</source>
        <translation>تعذّر حذف %1 (%2). تأكد أن لديك إذنًا بالكتابة في مجلده.</translation>
    </message>
</context>
<context>
    <name>QuizBuilder</name>
    <message>
        <source>&amp;Add questions…</source>
        <translation>إ&amp;ضافة أسئلة…</translation>
    </message>
    <message>
        <source>Add by &amp;rule…</source>
        <translation>إضافة &amp;بقاعدة…</translation>
    </message>
    <message>
        <source>Undo (Ctrl+Z)</source>
        <translation>تراجع (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Move up (Alt+Up)</source>
        <translation>نقل لأعلى (Alt+Up)</translation>
    </message>
    <message>
        <source>Move down (Alt+Down)</source>
        <translation>نقل لأسفل (Alt+Down)</translation>
    </message>
    <message>
        <source>Take out of the quiz (Del)</source>
        <translation>إزالة من الاختبار (Del)</translation>
    </message>
    <message>
        <source>The quiz’s questions, in their order</source>
        <translation>أسئلة الاختبار بترتيبها</translation>
    </message>
</context>
<context>
    <name>QuizSceneWriter</name>
    <message>
        <source>H opens the host’s window, for hand counts and teams.</source>
        <translation>يفتح H نافذة المقدّم لعدّ الأيدي وإدارة الفرق.</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>استعدوا!</translation>
    </message>
    <message>
        <source>The first right answer takes the hot seat.</source>
        <translation>أول من يصيب يفوز بمقعد التحدي.</translation>
    </message>
    <message>
        <source>Take your time: speed earns nothing.</source>
        <translation>خذوا وقتكم: لا نقاط على السرعة.</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>أجاب</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>‏%L1 من %L2</translation>
    </message>
    <message>
        <source>The class has</source>
        <translation>رصيد الفصل</translation>
    </message>
    <message>
        <source>Strike the question</source>
        <translation>شطب السؤال</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>عرض الإجابة</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>السؤال التالي</translation>
    </message>
    <message>
        <source>Let’s play</source>
        <translation>هيا نلعب</translation>
    </message>
    <message>
        <source>Try another</source>
        <translation>سؤال آخر</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>عرض النتيجة</translation>
    </message>
    <message>
        <source>Another question</source>
        <translation>سؤال آخر</translation>
    </message>
    <message>
        <source>Everyone answers</source>
        <translation>الجميع يجيب</translation>
    </message>
    <message>
        <source>What do you think?</source>
        <translation>ما رأيكم؟</translation>
    </message>
    <message>
        <source>Voting is closed</source>
        <translation>انتهى التصويت</translation>
    </message>
    <message>
        <source>And the answer is…</source>
        <translation>والإجابة هي…</translation>
    </message>
    <message>
        <source>Every answer is kept. Enter shows the right one.</source>
        <translation>كل الإجابات محفوظة. يعرض Enter الإجابة الصحيحة.</translation>
    </message>
    <message>
        <source>The answer is %1</source>
        <translation>الإجابة هي %1</translation>
    </message>
    <message>
        <source>The class is right!</source>
        <translation>أصاب الفصل!</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>ليس هذه المرة</translation>
    </message>
    <message>
        <source>Nobody was right</source>
        <translation>لم يُصب أحد</translation>
    </message>
    <message>
        <source>%1 takes the hot seat!</source>
        <translation>مقعد التحدي من نصيب %1!</translation>
    </message>
    <message>
        <source>%L1 seconds</source>
        <translation>‏%L1 ثانية</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>‏%1: %2</translation>
    </message>
    <message>
        <source>The class voted</source>
        <translation>تصويت الفصل</translation>
    </message>
    <message>
        <source>In the lead</source>
        <translation>في الصدارة</translation>
    </message>
    <message>
        <source>%L1 have %2</source>
        <extracomment>A number of pupils or teams, and the prize that each has.</extracomment>
        <translation>‏%L1 برصيد %2</translation>
    </message>
    <message>
        <source>Show the votes</source>
        <translation>عرض الأصوات</translation>
    </message>
    <message>
        <source>And the class says…</source>
        <translation>ويقول الفصل…</translation>
    </message>
    <message>
        <source>The answers are in</source>
        <translation>وصلت الإجابات</translation>
    </message>
    <message>
        <source>The favourite</source>
        <translation>الخيار المفضل</translation>
    </message>
    <message>
        <source>The class is split</source>
        <translation>الفصل منقسم</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>شكرًا لكم!</translation>
    </message>
    <message>
        <source>Did you get it?</source>
        <translation>هل أصبتم؟</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>صحيحة</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>أخرى</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>انتهى الوقت</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>لحظة…</translation>
    </message>
</context>
<context>
    <name>QuizzesPage</name>
    <message>
        <source>Quizzes</source>
        <translation>الاختبارات</translation>
    </message>
    <message>
        <source>&amp;New quiz</source>
        <translation>&amp;اختبار جديد</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;تكرار</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;حذف</translation>
    </message>
    <message>
        <source>Name of the quiz</source>
        <translation>اسم الاختبار</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;لعب</translation>
    </message>
    <message>
        <source>&amp;Homework…</source>
        <translation>&amp;واجب…</translation>
    </message>
    <message>
        <source>Pr&amp;int…</source>
        <translation>&amp;طباعة…</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>ت&amp;صدير…</translation>
    </message>
</context>
<context>
    <name>RaceView</name>
    <message>
        <source>thinking</source>
        <translation>قيد التفكير</translation>
    </message>
    <message>
        <source>has decided</source>
        <translation>تم الاختيار</translation>
    </message>
    <message>
        <source>right</source>
        <translation>صحيح</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>خطأ</translation>
    </message>
    <message>
        <source>sat out</source>
        <translation>تخطٍّ</translation>
    </message>
</context>
<context>
    <name>ReadFlags</name>
    <message>
        <source>--%1 does not take &quot;%2&quot;. Choose from: %3.</source>
        <translation>لا يقبل ‎--%1 القيمة «%2». اختر من: %3.</translation>
    </message>
    <message>
        <source>Give either --header or --no-header, not both.</source>
        <translation>استخدم ‎--header أو ‎--no-header، لا كليهما.</translation>
    </message>
    <message>
        <source>Use --encoding NAME.</source>
        <translation>استخدم ‎--encoding NAME.</translation>
    </message>
    <message>
        <source>Use --columns, as in --columns prompt,option,option,option,option,answer, and if need be --separator, --header or --no-header.</source>
        <translation>استخدم ‎--columns، كما في ‎--columns prompt,option,option,option,option,answer، وعند الحاجة ‎--separator أو ‎--header أو ‎--no-header.</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <translation>استخدم %1.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> أو </translation>
    </message>
    <message>
        <source>The file&apos;s encoding when it is not UTF-8, such as windows-1252.</source>
        <translation>ترميز الملف إن لم يكن UTF-8، مثل windows-1252.</translation>
    </message>
    <message>
        <source>What separates a table&apos;s cells: one character, or %1.</source>
        <translation>الفاصل بين خلايا الجدول: حرف واحد، أو %1.</translation>
    </message>
    <message>
        <source>The table has a header row.</source>
        <translation>للجدول صف عناوين.</translation>
    </message>
    <message>
        <source>The table has no header row.</source>
        <translation>ليس للجدول صف عناوين.</translation>
    </message>
    <message>
        <source>What each column holds, separated by commas: %1.</source>
        <translation>محتوى كل عمود، مفصولًا بفواصل: %1.</translation>
    </message>
    <message>
        <source>How the table names the right option: %1.</source>
        <translation>طريقة تحديد الخيار الصحيح في الجدول: %1.</translation>
    </message>
    <message>
        <source>sheet %1: %2</source>
        <translation>الورقة %1: %2</translation>
    </message>
    <message>
        <source>The file has no questions that Hot Seat can play.</source>
        <translation>ليس في الملف أسئلة يستطيع Hot Seat طرحها.</translation>
    </message>
    <message>
        <source>--reverse goes with --pairs.</source>
        <translation>يُستخدم ‎--reverse مع ‎--pairs.</translation>
    </message>
    <message>
        <source>Use --pairs choice or --pairs text, and --reverse to ask the second column.</source>
        <translation>استخدم ‎--pairs choice أو ‎--pairs text، و‎--reverse لجعل العمود الثاني هو السؤال.</translation>
    </message>
    <message>
        <source>Only if it is always the first, use --answers first.</source>
        <translation>لا تستخدم ‎--answers first إلا إذا كان الأول دائمًا.</translation>
    </message>
    <message>
        <source>Read a two-column list as questions of this kind: %1.</source>
        <translation>قراءة قائمة من عمودين على أنها أسئلة من هذا النوع: %1.</translation>
    </message>
    <message>
        <source>With --pairs, ask the second column and answer with the first.</source>
        <translation>مع ‎--pairs، جعل العمود الثاني سؤالًا والأول إجابة.</translation>
    </message>
</context>
<context>
    <name>Readiness</name>
    <message>
        <source>1 player needs %1 questions; this bank has %2.</source>
        <translation>الأسئلة اللازمة للاعب واحد: %1، وفي هذا البنك %2.</translation>
    </message>
    <message>
        <source>%1 players need %2 questions; this bank has %3.</source>
        <translation>عدد اللاعبين %1، والأسئلة اللازمة %2، وفي هذا البنك %3.</translation>
    </message>
</context>
<context>
    <name>ReadinessStrip</name>
    <message>
        <source>Ready to play?</source>
        <translation>جاهز للعب؟</translation>
    </message>
    <message>
        <source>By level</source>
        <translation>حسب المستوى</translation>
    </message>
    <message>
        <source>Questions by level</source>
        <translation>الأسئلة حسب المستوى</translation>
    </message>
    <message>
        <source>Questions to fix</source>
        <translation>أسئلة تحتاج إلى إصلاح</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>%1: missed questions</source>
        <translation>%1: أسئلة التعثّر</translation>
    </message>
    <message>
        <source>The workbook could not be made (%1). Check that the disk has room.</source>
        <translation>تعذّر إنشاء المصنف (%1). تأكد من وجود مساحة على القرص.</translation>
    </message>
    <message>
        <source>Cancelled. No file was written.</source>
        <translation>أُلغيت العملية، ولم يُكتب أي ملف.</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>التلاميذ</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>الأسئلة</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>الدرس</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A lesson&apos;s title and its class.</extracomment>
        <translation>‏%1 (%2)</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>الرقم</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>السؤال</translation>
    </message>
    <message>
        <source>Share right</source>
        <translation>نسبة الصواب</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>الإجابات</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>الإجابة الصحيحة</translation>
    </message>
    <message>
        <source>Most tempting wrong option</source>
        <translation>أكثر خيار خاطئ اختيارًا</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>الخيار %1</translation>
    </message>
    <message>
        <source>Chose %1</source>
        <translation>اختاروا %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>option</comment>
        <extracomment>An option and the share of the class that chose it.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>صحيحة</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>خاطئة</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>بلا إجابة</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>الفريق</translation>
    </message>
    <message>
        <source>Q%L1</source>
        <extracomment>Short for &quot;Question 1&quot;, above a narrow column.</extracomment>
        <translation>س%L1</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>الخيار</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>النسبة</translation>
    </message>
    <message>
        <source>Struck out: %1</source>
        <translation>مشطوب: %1</translation>
    </message>
    <message>
        <source>Poll: %1</source>
        <translation>استطلاع: %1</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>النوع</translation>
    </message>
    <message>
        <source>Wrong answers</source>
        <translation>الإجابات الخاطئة</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>الإجابة</translation>
    </message>
    <message>
        <source>(near miss)</source>
        <translation>(قريبة)</translation>
    </message>
    <message>
        <source>Answers given</source>
        <translation>الإجابات المقدّمة</translation>
    </message>
    <message>
        <source>Homework</source>
        <extracomment>Kinds of lesson.</extracomment>
        <translation>الواجب</translation>
    </message>
    <message>
        <source>Own pace</source>
        <translation>وتيرة ذاتية</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>مباشر</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>The format of a day without its year, as QDate::toString() takes it.</extracomment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>غائب</translation>
    </message>
    <message>
        <source>Only polls were answered.</source>
        <translation>أُجيب عن الاستطلاعات فقط.</translation>
    </message>
    <message>
        <source>No answers were given.</source>
        <translation>لم تُقدَّم أي إجابة.</translation>
    </message>
    <message>
        <source>Questions: %L1. Answers: %L2, of which %3 were right.</source>
        <translation>الأسئلة: %L1. الإجابات: %L2، الصحيح منها %3.</translation>
    </message>
</context>
<context>
    <name>ReportWindow</name>
    <message>
        <source>Report</source>
        <translation>التقرير</translation>
    </message>
    <message>
        <source>&amp;Questions</source>
        <translation>الأ&amp;سئلة</translation>
    </message>
    <message>
        <source>Chart of each question&apos;s share right</source>
        <translation>مخطط نسبة الصواب لكل سؤال</translation>
    </message>
    <message>
        <source>Results by question</source>
        <translation>النتائج حسب السؤال</translation>
    </message>
    <message>
        <source>&amp;Pupils</source>
        <translation>ال&amp;تلاميذ</translation>
    </message>
    <message>
        <source>Results by pupil</source>
        <translation>النتائج حسب التلميذ</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>جارٍ التنفيذ</translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation>إ&amp;لغاء</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>ت&amp;صدير</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>إ&amp;غلاق</translation>
    </message>
    <message>
        <source>&amp;Strike this question</source>
        <translation>&amp;شطب هذا السؤال</translation>
    </message>
    <message>
        <source>The question counts for nobody</source>
        <translation>لا يُحتسب السؤال لأحد</translation>
    </message>
    <message>
        <source>Als&amp;o accept</source>
        <translation>قبول &amp;خيار آخر</translation>
    </message>
    <message>
        <source>How often each answer was given</source>
        <translation>عدد مرات تقديم كل إجابة</translation>
    </message>
    <message>
        <source>Marks another answer as right too, and scores again</source>
        <translation>يعدّ إجابة أخرى صحيحة أيضًا، ويعيد حساب النقاط</translation>
    </message>
    <message>
        <source>Lesson report</source>
        <translation>تقرير الدرس</translation>
    </message>
    <message>
        <source>Took part</source>
        <translation>المشاركون</translation>
    </message>
    <message>
        <source>Class average</source>
        <translation>متوسط الفصل</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>ح&amp;ذف…</translation>
    </message>
    <message>
        <source>Delete this lesson</source>
        <translation>حذف هذا الدرس</translation>
    </message>
    <message>
        <source>&amp;Keep as a quiz</source>
        <translation>حفظ &amp;كاختبار</translation>
    </message>
    <message>
        <source>Keep the missed questions as a quiz</source>
        <translation>حفظ الأسئلة التي أُخطئ فيها كاختبار</translation>
    </message>
    <message>
        <source>Set as &amp;homework…</source>
        <translation>ت&amp;عيين كواجب…</translation>
    </message>
    <message>
        <source>Set the missed questions as homework</source>
        <translation>تعيين الأسئلة التي أُخطئ فيها كواجب</translation>
    </message>
    <message>
        <source>Play &amp;again</source>
        <translation>إع&amp;ادة اللعب</translation>
    </message>
    <message>
        <source>Play the missed questions again</source>
        <translation>إعادة لعب الأسئلة التي أُخطئ فيها</translation>
    </message>
</context>
<context>
    <name>ResultCode</name>
    <message>
        <source>A code that seems to be from “%1” is cut short or mistyped. Ask for it again.</source>
        <translation>رمز يبدو أنه من «%1» ناقص أو فيه خطأ. اطلبه مجددًا.</translation>
    </message>
    <message>
        <source>The code that begins “%1” is cut short or mistyped. Ask for it again.</source>
        <translation>الرمز الذي يبدأ بـ «%1» ناقص أو فيه خطأ. اطلبه مجددًا.</translation>
    </message>
    <message>
        <source>The code that begins “%1” is from a newer Hot Seat. Install the newest version.</source>
        <translation>الرمز الذي يبدأ بـ «%1» من إصدار أحدث من Hot Seat. ثبّت أحدث إصدار.</translation>
    </message>
    <message>
        <source>At most %L1 codes and %L2 characters are read at once. Paste fewer at a time.</source>
        <translation>أقصى ما يُقرأ دفعة واحدة %L1 من الرموز و%L2 من الأحرف. الصق عددًا أقل كل مرة.</translation>
    </message>
</context>
<context>
    <name>ResultWriter</name>
    <message>
        <source>Hall of Fame</source>
        <translation>لوحة الشرف</translation>
    </message>
    <message>
        <source>Right answers: %L1 of %L2</source>
        <translation>الإجابات الصحيحة: %L1 من %L2</translation>
    </message>
    <message>
        <source>The class as a whole: %L1 of %L2 right</source>
        <translation>الإجابات الصحيحة للفصل كله: %L1 من %L2</translation>
    </message>
    <message>
        <source>The class wins %1</source>
        <translation>جائزة %1 من نصيب الفصل</translation>
    </message>
    <message>
        <source>%L1 joint winners, with %2 each</source>
        <translation>الفائزون بالتعادل: %L1، ولكل منهم %2</translation>
    </message>
    <message>
        <source>No prize this time</source>
        <translation>لا جائزة هذه المرة</translation>
    </message>
    <message>
        <source>%1 wins %2</source>
        <translation>جائزة %2 من نصيب %1</translation>
    </message>
    <message>
        <source>%1 each win %2</source>
        <translation>جائزة %2 لكل من %1</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>صحيحة</translation>
    </message>
    <message>
        <source>Wrong: “%1”</source>
        <translation>خاطئة: «%1»</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>انتهى الوقت</translation>
    </message>
    <message>
        <source>Walked away</source>
        <translation>انسحاب</translation>
    </message>
    <message>
        <source>The tie-break decided it.</source>
        <translation>حُسمت بكسر التعادل.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) played</source>
        <translation>
            <numerusform>لم يُلعب أي سؤال</numerusform>
            <numerusform>لُعب سؤال واحد</numerusform>
            <numerusform>لُعب سؤالان</numerusform>
            <numerusform>لُعبت %Ln أسئلة</numerusform>
            <numerusform>لُعب %Ln سؤالًا</numerusform>
            <numerusform>لُعب %Ln سؤال</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultsCommand</name>
    <message>
        <source>Print each pupil&apos;s result in every lesson, as JSON.</source>
        <translation>طباعة نتيجة كل تلميذ في كل درس بتنسيق JSON.</translation>
    </message>
    <message>
        <source>Only this class. An empty name means lessons of no class.</source>
        <translation>هذا الفصل فقط. الاسم الفارغ يعني الدروس التي بلا فصل.</translation>
    </message>
    <message>
        <source>%1 has no classes and no lessons.</source>
        <translation>ليس في %1 فصول ولا دروس.</translation>
    </message>
    <message>
        <source>Name one of these classes with --class: %1.</source>
        <translation>حدد أحد هذه الفصول باستخدام ‎--class: %1.</translation>
    </message>
    <message>
        <source>An .xlsx or .csv file, or - for CSV on standard output.</source>
        <translation>ملف ‎.xlsx أو ‎.csv، أو - لكتابة CSV إلى الإخراج القياسي.</translation>
    </message>
    <message>
        <source>The first day, such as 2026-09-01.</source>
        <translation>اليوم الأول، مثل ‎2026-09-01.</translation>
    </message>
    <message>
        <source>The last day.</source>
        <translation>اليوم الأخير.</translation>
    </message>
    <message>
        <source>--%1 takes a date such as 2026-09-01, not &quot;%2&quot;.</source>
        <translation>يقبل ‎--%1 تاريخًا مثل ‎2026-09-01، لا «%2».</translation>
    </message>
    <message>
        <source>--from is later than --until. Swap them.</source>
        <translation>تاريخ ‎--from بعد ‎--until. بدّل بينهما.</translation>
    </message>
    <message>
        <source>%1 must end in .xlsx or .csv.</source>
        <translation>يجب أن ينتهي %1 بـ ‎.xlsx أو ‎.csv.</translation>
    </message>
    <message>
        <source>Write a class&apos;s marks to a workbook or a CSV file.</source>
        <translation>كتابة درجات فصل في مصنف أو ملف CSV.</translation>
    </message>
</context>
<context>
    <name>RollCall</name>
    <message>
        <source>Nobody has a card. Choose a class in the lobby.</source>
        <translation>لا أحد يحمل بطاقة. اختر فصلًا في غرفة الانتظار.</translation>
    </message>
    <message>
        <source>Cards cannot be used when pupils go at their own pace.</source>
        <translation>لا تُستخدم البطاقات حين يتقدّم كل تلميذ بوتيرته.</translation>
    </message>
    <message>
        <source>Take a photo once a question is on the stage.</source>
        <translation>التقط صورة عند ظهور سؤال على المسرح.</translation>
    </message>
    <message>
        <source>Cards cannot answer this question. It counts against nobody who answers by card.</source>
        <translation>لا يُجاب عن هذا السؤال بالبطاقات، ولا يُحتسب على من يجيب بها.</translation>
    </message>
    <message>
        <source>Cards in: %L1 of %L2</source>
        <translation>البطاقات الواصلة: %L1 من %L2</translation>
    </message>
    <message>
        <source>%1. No more photos count for this question.</source>
        <translation>‏%1. لن تُحتسب صور أخرى لهذا السؤال.</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>ناقصة</translation>
    </message>
    <message>
        <source>Held between two answers</source>
        <translation>مرفوعة بين إجابتين</translation>
    </message>
    <message>
        <source>Seen twice, with different answers</source>
        <translation>ظهرت مرتين بإجابتين مختلفتين</translation>
    </message>
    <message>
        <source>Showing a letter that is not on offer</source>
        <translation>تُظهر حرفًا ليس بين الخيارات</translation>
    </message>
    <message>
        <source>Changed their answer; the first counts</source>
        <translation>غيّروا إجابتهم؛ تُحتسب الأولى</translation>
    </message>
    <message>
        <source>Cards that are nobody&apos;s in this class</source>
        <translation>بطاقات لا تخص أحدًا في هذا الفصل</translation>
    </message>
    <message>
        <source>Not seen yet, so absent</source>
        <translation>لم يظهروا بعد، فهم غائبون</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>Type a name of at most %1 characters.</source>
        <translation>اكتب اسمًا لا تزيد أحرفه على %1.</translation>
    </message>
    <message>
        <source>Someone in the room is already called %1. Add an initial.</source>
        <translation>الاسم %1 مستخدم في الغرفة. أضف أول حرف من اسم العائلة.</translation>
    </message>
    <message>
        <source>The room is full: its limit is %1. Remove someone first.</source>
        <translation>الغرفة ممتلئة: حدّها الأقصى %1. أخرج أحدًا أولًا.</translation>
    </message>
    <message>
        <source>This pupil is no longer in the room.</source>
        <translation>لم يعد هذا التلميذ في الغرفة.</translation>
    </message>
</context>
<context>
    <name>RuleDialog</name>
    <message>
        <source>Add by rule</source>
        <translation>إضافة بقاعدة</translation>
    </message>
    <message>
        <source>How &amp;many</source>
        <translation>ال&amp;عدد</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>ال&amp;موضوع</translation>
    </message>
    <message>
        <source>Any words, such as fractions</source>
        <translation>أي كلمات، مثل الكسور</translation>
    </message>
    <message>
        <source>From &amp;bank</source>
        <translation>م&amp;ن البنك</translation>
    </message>
    <message>
        <source>&amp;Category</source>
        <translation>ال&amp;فئة</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>الم&amp;ستوى</translation>
    </message>
    <message>
        <source>Missed b&amp;y</source>
        <translation>أ&amp;خطأ فيها</translation>
    </message>
    <message>
        <source>&amp;When</source>
        <translation>م&amp;تى</translation>
    </message>
    <message>
        <source>The questions that would be added</source>
        <translation>الأسئلة التي ستُضاف</translation>
    </message>
    <message>
        <source>Pick &amp;others</source>
        <translation>&amp;اختيار غيرها</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>إضافة</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>Rulebook</name>
    <message>
        <source>This file is over 64 KB, too large for a rule set.</source>
        <translation>حجم هذا الملف يزيد على 64 KB، وهذا كثير على مجموعة قواعد.</translation>
    </message>
    <message>
        <source>Save this file as UTF-8.</source>
        <translation>احفظ هذا الملف بترميز UTF-8.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON. Correct it there.</source>
        <translation>السطر %1 غير صالح بتنسيق JSON. صحّحه في الملف.</translation>
    </message>
    <message>
        <source>There is no rule set “%1”. Use classic, marathon, sprint, party or the path of a rule-set file.</source>
        <translation>لا توجد مجموعة قواعد باسم «%1». استخدم classic أو marathon أو sprint أو party أو مسار ملف قواعد.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message numerus="yes">
        <source>%1 point(s)</source>
        <translation>
            <numerusform>‏%1 نقطة</numerusform>
            <numerusform>‏%1 نقطة</numerusform>
            <numerusform>‏%1 نقطة</numerusform>
            <numerusform>‏%1 نقاط</numerusform>
            <numerusform>‏%1 نقطة</numerusform>
            <numerusform>‏%1 نقطة</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>لا شيء</translation>
    </message>
    <message>
        <source>The rule set&apos;s “%1” is missing or not valid.</source>
        <translation>الحقل «%1» في مجموعة القواعد مفقود أو غير صالح.</translation>
    </message>
    <message>
        <source>A ladder has 1 to %L1 rungs.</source>
        <translation>عدد درجات السلّم من 1 إلى %L1.</translation>
    </message>
    <message>
        <source>The prize of rung %L1 must be a whole number, higher than the one before.</source>
        <translation>يجب أن تكون جائزة الدرجة %L1 عددًا صحيحًا أكبر من سابقتها.</translation>
    </message>
    <message>
        <source>Rung %L1 needs a prize in words.</source>
        <translation>تحتاج الدرجة %L1 إلى جائزة مكتوبة بالكلمات.</translation>
    </message>
    <message>
        <source>This rule set comes from a newer Hot Seat. Install the newest version to play it.</source>
        <translation>مجموعة القواعد هذه من إصدار أحدث من Hot Seat. ثبّت أحدث إصدار لتلعب بها.</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>Own rules</source>
        <translation>قواعد خاصة</translation>
    </message>
    <message>
        <source>Rule &amp;set:</source>
        <translation>مجموعة ال&amp;قواعد:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>الا&amp;سم:</translation>
    </message>
    <message>
        <source>&amp;Rungs:</source>
        <translation>ال&amp;درجات:</translation>
    </message>
    <message>
        <source>&amp;Prizes:</source>
        <translation>ال&amp;جوائز:</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>مال</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>نقاط</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>كلمات</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>العملة</translation>
    </message>
    <message>
        <source>&amp;Questions:</source>
        <translation>الأسئ&amp;لة:</translation>
    </message>
    <message>
        <source>At random, getting harder</source>
        <translation>عشوائية، متدرجة الصعوبة</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>عشوائية</translation>
    </message>
    <message>
        <source>In the bank’s order</source>
        <translation>بترتيب البنك</translation>
    </message>
    <message>
        <source>&amp;Wrong answer:</source>
        <translation>الإجابة ال&amp;خاطئة:</translation>
    </message>
    <message>
        <source>Play against a &amp;clock</source>
        <translation>اللعب ب&amp;مؤقت</translation>
    </message>
    <message>
        <source>&amp;Time is up:</source>
        <translation>انتهاء ال&amp;وقت:</translation>
    </message>
    <message>
        <source>Players may walk &amp;away</source>
        <translation>السماح بالا&amp;نسحاب</translation>
    </message>
    <message>
        <source>Lifelines</source>
        <translation>وسائل المساعدة</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>السلّم</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;حذف…</translation>
    </message>
    <message>
        <source>Deal every &amp;kind of question</source>
        <translation>طرح كل أنوا&amp;ع الأسئلة</translation>
    </message>
</context>
<context>
    <name>SavedQuiz</name>
    <message numerus="yes">
        <source>Added %Ln question(s) to “%1”.</source>
        <translation>
            <numerusform>تمت إضافة %Ln سؤال إلى «%1».</numerusform>
            <numerusform>تمت إضافة سؤال واحد إلى «%1».</numerusform>
            <numerusform>تمت إضافة سؤالين إلى «%1».</numerusform>
            <numerusform>تمت إضافة %Ln أسئلة إلى «%1».</numerusform>
            <numerusform>تمت إضافة %Ln سؤالًا إلى «%1».</numerusform>
            <numerusform>تمت إضافة %Ln سؤال إلى «%1».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A quiz holds %L1, so %Ln did not fit.</source>
        <translation>
            <numerusform>سعة الاختبار %L1، وعدد ما لم يتسع له: %Ln.</numerusform>
            <numerusform>سعة الاختبار %L1، وعدد ما لم يتسع له: %Ln.</numerusform>
            <numerusform>سعة الاختبار %L1، وعدد ما لم يتسع له: %Ln.</numerusform>
            <numerusform>سعة الاختبار %L1، وعدد ما لم يتسع له: %Ln.</numerusform>
            <numerusform>سعة الاختبار %L1، وعدد ما لم يتسع له: %Ln.</numerusform>
            <numerusform>سعة الاختبار %L1، وعدد ما لم يتسع له: %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out as drafts, or as already there: %L1.</source>
        <translation>المستبعد لأنه مسودة أو موجود أصلًا: %L1.</translation>
    </message>
</context>
<context>
    <name>Scan</name>
    <message>
        <source>Photos of one question&apos;s cards, the earliest first.</source>
        <translation>صور بطاقات سؤال واحد، الأقدم أولًا.</translation>
    </message>
    <message>
        <source>Card %1 is held between two answers, and was not read. Hold one edge on top.</source>
        <translation>البطاقة %1 مرفوعة بين إجابتين فلم تُقرأ. اجعل إحدى حوافها في الأعلى.</translation>
    </message>
    <message>
        <source>Card %1 is there twice with different answers, and was not read. Take one copy away.</source>
        <translation>ظهرت البطاقة %1 مرتين بإجابتين مختلفتين فلم تُقرأ. أبعد إحدى النسختين.</translation>
    </message>
    <message>
        <source>Card %1 says %2 here, but said %3 in an earlier photo. The first answer counts.</source>
        <translation>تُظهر البطاقة %1 هنا %2، وأظهرت %3 في صورة سابقة. تُحتسب الإجابة الأولى.</translation>
    </message>
    <message>
        <source>Read the answer cards in photos, and list them as JSON.</source>
        <translation>قراءة بطاقات الإجابة في الصور وسردها بصيغة JSON.</translation>
    </message>
</context>
<context>
    <name>SceneParts</name>
    <message>
        <source>Let’s play</source>
        <translation>هيا نلعب</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) in this bank</source>
        <translation>
            <numerusform>لا مشكلات في هذا البنك</numerusform>
            <numerusform>مشكلة واحدة في هذا البنك</numerusform>
            <numerusform>مشكلتان في هذا البنك</numerusform>
            <numerusform>‏%Ln مشكلات في هذا البنك</numerusform>
            <numerusform>‏%Ln مشكلة في هذا البنك</numerusform>
            <numerusform>‏%Ln مشكلة في هذا البنك</numerusform>
        </translation>
    </message>
    <message>
        <source>Ctrl+</source>
        <translation>Ctrl+</translation>
    </message>
    <message>
        <source>The sound is off</source>
        <translation>الصوت مكتوم</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>استمع</translation>
    </message>
    <message>
        <source>%1 switches it on</source>
        <translation>‏%1 لتشغيله</translation>
    </message>
    <message>
        <source>%1 plays it again</source>
        <translation>‏%1 لإعادته</translation>
    </message>
    <message>
        <source>Struck out</source>
        <translation>مشطوب</translation>
    </message>
    <message>
        <source>This question counts for nobody</source>
        <translation>لا يُحتسب هذا السؤال لأحد</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
</context>
<context>
    <name>SceneWriter</name>
    <message>
        <source>Preview</source>
        <translation>معاينة</translation>
    </message>
    <message>
        <source>Final answer</source>
        <translation>إجابة نهائية</translation>
    </message>
    <message>
        <source>Playing for</source>
        <translation>تلعب على</translation>
    </message>
    <message>
        <source>Take the hot seat</source>
        <translation>تفضّل إلى المقعد</translation>
    </message>
    <message>
        <source>Welcome, %1!</source>
        <translation>أهلًا بك يا %1!</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>مواصلة اللعب</translation>
    </message>
    <message>
        <source>Walk away</source>
        <translation>انسحاب</translation>
    </message>
    <message>
        <source>Hang up</source>
        <translation>إنهاء المكالمة</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>اتصال</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>عرض النتيجة</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>السؤال التالي</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>التالي: %1</translation>
    </message>
    <message>
        <source>Walk away with %1</source>
        <translation>انسحاب برصيد %1</translation>
    </message>
    <message>
        <source>Switched</source>
        <translation>تم التبديل</translation>
    </message>
    <message>
        <source>The answer was: %1</source>
        <translation>كانت الإجابة: %1</translation>
    </message>
    <message>
        <source>Your turn, for %1</source>
        <translation>دورك، والجائزة %1</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>هل أنت متأكد؟</translation>
    </message>
    <message>
        <source>Walk away with %1?</source>
        <translation>أتنسحب برصيد %1؟</translation>
    </message>
    <message>
        <source>The clock is still running.</source>
        <translation>المؤقت ما زال يعمل.</translation>
    </message>
    <message>
        <source>Final answer: %1</source>
        <translation>الإجابة النهائية: %1</translation>
    </message>
    <message>
        <source>Playing for the top prize</source>
        <translation>تلعب على الجائزة الكبرى</translation>
    </message>
    <message>
        <source>Playing for a safe haven</source>
        <translation>تلعب على محطة أمان</translation>
    </message>
    <message>
        <source>The top prize</source>
        <translation>الجائزة الكبرى</translation>
    </message>
    <message>
        <source>Safe haven</source>
        <translation>محطة أمان</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>إجابة صحيحة</translation>
    </message>
    <message>
        <source>%1 You win %2.</source>
        <translation>‏%1 ربحت %2.</translation>
    </message>
    <message>
        <source>%1 %2 is yours to keep.</source>
        <translation>‏%1 ضمنت %2.</translation>
    </message>
    <message>
        <source>%1 You have %2.</source>
        <translation>‏%1 رصيدك %2.</translation>
    </message>
    <message>
        <source>You walked away</source>
        <translation>لقد انسحبت</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>انتهى الوقت</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>إجابة خاطئة</translation>
    </message>
    <message>
        <source>You leave with %1.</source>
        <translation>رصيدك النهائي: %1.</translation>
    </message>
    <message>
        <source>You still have %1.</source>
        <translation>ما زال رصيدك %1.</translation>
    </message>
    <message>
        <source>The right answer is %1: %2</source>
        <translation>الإجابة الصحيحة هي %1: %2</translation>
    </message>
    <message>
        <source>Not that one. You have one more try.</source>
        <translation>ليست هذه. بقيت لك محاولة واحدة.</translation>
    </message>
    <message>
        <source>Double dip: you have two tries.</source>
        <translation>محاولتان: يمكنك الإجابة مرتين.</translation>
    </message>
    <message>
        <source>%1 left with %2</source>
        <translation>رصيد %1 النهائي: %2</translation>
    </message>
    <message>
        <source>%1 has %2</source>
        <translation>رصيد %1: %2</translation>
    </message>
    <message>
        <source>Your purse</source>
        <translation>رصيدك</translation>
    </message>
    <message>
        <source>A wrong answer leaves</source>
        <translation>يبقى لك عند الخطأ</translation>
    </message>
    <message>
        <source>Choose with a letter, then lock in with Enter. F1 lists all keys.</source>
        <translation>اختر بحرف، ثم ثبّت إجابتك بمفتاح Enter. يعرض F1 كل المفاتيح.</translation>
    </message>
    <message>
        <source>Show the votes</source>
        <translation>عرض الأصوات</translation>
    </message>
    <message>
        <source>At the reveal</source>
        <translation>عند كشف الإجابة</translation>
    </message>
    <message>
        <source>What do you think?</source>
        <translation>ما رأيكم؟</translation>
    </message>
    <message>
        <source>The right answer is %1.</source>
        <translation>الإجابة الصحيحة هي %1.</translation>
    </message>
    <message>
        <source>Call nobody</source>
        <translation>عدم الاتصال</translation>
    </message>
    <message>
        <source>You chose %1, but did not lock it in.</source>
        <translation>اختيارك كان %1، لكنه لم يُثبَّت.</translation>
    </message>
    <message>
        <source>You did not lock your answer in.</source>
        <translation>لم تُثبَّت إجابتك.</translation>
    </message>
    <message>
        <source>Whom do you call? Use the arrow keys, or click. At zero, the call goes to the one who is lit.</source>
        <translation>بمن نتصل؟ استخدم الأسهم أو انقر. عند الصفر يجري الاتصال بالاسم المضاء.</translation>
    </message>
    <message>
        <source>Everybody answers on their own controller, but only the hot seat plays for the prize.</source>
        <translation>يجيب كل واحد من جهازه، لكن صاحب الدور وحده يلعب على الجائزة.</translation>
    </message>
</context>
<context>
    <name>ScoreboardPage</name>
    <message>
        <source>Hall of Fame</source>
        <translation>لوحة الشرف</translation>
    </message>
    <message>
        <source>The best ten results</source>
        <translation>أفضل عشر نتائج</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Remove entry</source>
        <translation>إزالة النتيجة</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>Clear list</source>
        <translation>مسح القائمة</translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message>
        <source>%1: %2</source>
        <translation>‏%1: %2</translation>
    </message>
    <message>
        <source>Team %L1</source>
        <translation>الفريق %L1</translation>
    </message>
</context>
<context>
    <name>SeatingDialog</name>
    <message>
        <source>Class and teams</source>
        <translation>الفصل والفرق</translation>
    </message>
    <message>
        <source>&amp;Class:</source>
        <translation>ال&amp;فصل:</translation>
    </message>
    <message>
        <source>&amp;Edit classes…</source>
        <translation>&amp;تعديل الفصول…</translation>
    </message>
    <message>
        <source>&amp;Teams:</source>
        <translation>الف&amp;رق:</translation>
    </message>
    <message>
        <source>No teams</source>
        <translation>بلا فرق</translation>
    </message>
    <message>
        <source>With a class, pupils pick their name on their phone, and their results go into its gradebook.</source>
        <translation>عند اختيار فصل، يختار التلاميذ أسماءهم على هواتفهم وتُدرج نتائجهم في سجل درجاته.</translation>
    </message>
</context>
<context>
    <name>Sections</name>
    <message>
        <source>The column &quot;%1&quot; names none of the options, so it was read as the right option itself.</source>
        <translation>العمود «%1» لا يشير إلى أي من الخيارات، فقُرئ على أنه الخيار الصحيح نفسه.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; does not hold Easy, Medium, Hard or 1 to 15, so it was left out.</source>
        <translation>العمود «%1» لا يحتوي على «سهل» أو «متوسط» أو «صعب» أو رقم من 1 إلى 15، فاستُبعد.</translation>
    </message>
    <message>
        <source>The row that starts with &quot;%1&quot; was read as a header.</source>
        <translation>قُرئ الصف الذي يبدأ بـ «%1» على أنه صف عناوين.</translation>
    </message>
    <message>
        <source>It is not clear what column %1 holds, so it was left out.</source>
        <translation>محتوى العمود %1 غير واضح، فاستُبعد.</translation>
    </message>
</context>
<context>
    <name>SetHomeworkDialog</name>
    <message>
        <source>Set homework</source>
        <translation>تعيين واجب</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>ال&amp;عنوان</translation>
    </message>
    <message>
        <source>C&amp;lass</source>
        <translation>ال&amp;فصل</translation>
    </message>
    <message>
        <source>One &amp;file to send to the class</source>
        <translation>&amp;ملف واحد يُرسل إلى الفصل</translation>
    </message>
    <message>
        <source>It plays in a browser, offline, and ends in a code that pupils send back to you.</source>
        <translation>يعمل في المتصفح دون اتصال، وينتهي برمز يرسله إليك التلاميذ.</translation>
    </message>
    <message>
        <source>A SCORM &amp;zip for Moodle or Canvas</source>
        <translation>&amp;حزمة SCORM لمنصة Moodle أو Canvas</translation>
    </message>
    <message>
        <source>The course gives the names and keeps the scores, so no class is needed here.</source>
        <translation>يوفّر المقرر الأسماء ويحفظ الدرجات، فلا حاجة إلى فصل هنا.</translation>
    </message>
    <message>
        <source>A homework file holds its answers, and a pupil can look them up or play again. It is practice, not an exam.</source>
        <translation>يحوي ملف الواجب إجاباته، ويستطيع التلميذ الاطلاع عليها أو إعادة اللعب. إنه تدريب لا امتحان.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>&amp;Save homework…</source>
        <translation>حف&amp;ظ الواجب…</translation>
    </message>
    <message>
        <source>What happens next</source>
        <translation>الخطوات التالية</translation>
    </message>
    <message>
        <source>&amp;Try it out</source>
        <translation>تج&amp;ربته</translation>
    </message>
    <message>
        <source>Open its &amp;folder</source>
        <translation>فتح م&amp;جلده</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>&amp;تم</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>The show</source>
        <translation>العرض</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>الإيقاع</translation>
    </message>
    <message>
        <source>High contrast, light</source>
        <translation>تباين عالٍ، فاتح</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>تقليل الحركة</translation>
    </message>
    <message>
        <source>High contrast is for projectors in bright rooms.</source>
        <translation>التباين العالي لأجهزة العرض في الغرف المضيئة.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>الصوت</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>مستوى الصوت</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>كتم الصوت</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>القراءة الصوتية</translation>
    </message>
    <message>
        <source>The clock waits while a question is read aloud.</source>
        <translation>يتوقف المؤقت أثناء القراءة الصوتية للسؤال.</translation>
    </message>
    <message>
        <source>Ask the audience</source>
        <translation>اسأل الجمهور</translation>
    </message>
    <message>
        <source>Ask the web</source>
        <translation>سؤال الويب</translation>
    </message>
    <message>
        <source>Quote the evidence</source>
        <translation>اقتباس الدليل</translation>
    </message>
    <message>
        <source>When a player uses this lifeline, the question and its options are sent to Wikipedia, or to the wiki below. Nothing else leaves this computer.</source>
        <translation>عندما يستخدم لاعب هذه الوسيلة، يُرسل السؤال وخياراته إلى ويكيبيديا أو إلى الويكي أدناه. لا يغادر هذا الحاسوب أي شيء آخر.</translation>
    </message>
    <message>
        <source>Another wiki’s api.php</source>
        <translation>عنوان api.php لويكي آخر</translation>
    </message>
    <message>
        <source>Wikipedia</source>
        <translation>ويكيبيديا</translation>
    </message>
    <message>
        <source>Your contact, for the wiki’s operators</source>
        <translation>بيانات اتصالك، لمشغّلي الويكي</translation>
    </message>
    <message>
        <source>Optional; Wikipedia then allows more</source>
        <translation>اختياري؛ تسمح ويكيبيديا عندئذ بالمزيد</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Back up or move your data</source>
        <translation>نسخ بياناتك احتياطيًا أو نقلها</translation>
    </message>
</context>
<context>
    <name>ShowSheet</name>
    <message>
        <source>Details</source>
        <translation>التفاصيل</translation>
    </message>
</context>
<context>
    <name>ShowWriter</name>
    <message>
        <source>The final three</source>
        <translation>الثلاثة الأخيرة</translation>
    </message>
    <message>
        <source>Two to go</source>
        <translation>بقي سؤالان</translation>
    </message>
    <message>
        <source>For the top prize</source>
        <translation>على الجائزة الكبرى</translation>
    </message>
    <message>
        <source>The last question</source>
        <translation>السؤال الأخير</translation>
    </message>
    <message>
        <source>Playing for</source>
        <translation>تلعب على</translation>
    </message>
    <message>
        <source>The top prize!</source>
        <translation>الجائزة الكبرى!</translation>
    </message>
    <message>
        <source>Every question right</source>
        <translation>كل الإجابات صحيحة</translation>
    </message>
    <message>
        <source>Everybody answers! In the lead, and playing for</source>
        <translation>الجميع يجيب! في الصدارة، واللعب على</translation>
    </message>
</context>
<context>
    <name>SideFile</name>
    <message>
        <source>%1 is damaged or comes from a newer Hot Seat, and was left as it is. Move it away to start afresh.</source>
        <translation>الملف %1 تالف أو من إصدار أحدث من Hot Seat، وقد تُرك كما هو. انقله إلى مكان آخر للبدء من جديد.</translation>
    </message>
</context>
<context>
    <name>Sounds</name>
    <message>
        <source>The sound is in the format %1, which Hot Seat does not play. Save it as MP3, for instance with Audacity.</source>
        <translation>الصوت بتنسيق %1، وهو تنسيق لا يشغّله Hot Seat. احفظه بتنسيق MP3، باستخدام Audacity مثلًا.</translation>
    </message>
    <message>
        <source>This is a video, or a recording in a video format, which Hot Seat does not play. Save its sound as MP3, for instance with VLC.</source>
        <translation>هذا فيديو، أو تسجيل بتنسيق فيديو، ولا يشغّله Hot Seat. احفظ صوته بتنسيق MP3، باستخدام VLC مثلًا.</translation>
    </message>
    <message>
        <source>The sound is over the limit of %1 MiB. Shorten it, or save it as MP3.</source>
        <translation>يتجاوز الصوت الحد البالغ %1 MiB. قصّره، أو احفظه بتنسيق MP3.</translation>
    </message>
    <message>
        <source>This WAV file is compressed or damaged, or has more than two channels. Save it as MP3 or as plain 16-bit WAV, for instance with Audacity.</source>
        <translation>ملف WAV هذا مضغوط أو تالف، أو فيه أكثر من قناتين. احفظه بتنسيق MP3 أو WAV عادي بدقة 16 بت، باستخدام Audacity مثلًا.</translation>
    </message>
    <message>
        <source>The sound is damaged or of an unknown kind. Save it as MP3, WAV or Ogg Vorbis.</source>
        <translation>الصوت تالف أو من نوع غير معروف. احفظه بتنسيق MP3 أو WAV أو Ogg Vorbis.</translation>
    </message>
</context>
<context>
    <name>SourcePane</name>
    <message>
        <source>&amp;Next unused line</source>
        <translation>التالي &amp;غير المستخدم</translation>
    </message>
    <message>
        <source>The file’s lines, and what each was read as</source>
        <translation>أسطر الملف، وكيف قُرئ كل منها</translation>
    </message>
    <message>
        <source>This starts a &amp;question</source>
        <translation>هذه &amp;بداية سؤال</translation>
    </message>
    <message>
        <source>Reads every line like the selected one as the start of a question</source>
        <translation>يقرأ كل سطر يشبه السطر المحدد على أنه بداية سؤال</translation>
    </message>
    <message>
        <source>This &amp;marks the right one</source>
        <translation>هذه &amp;علامة الصحيح</translation>
    </message>
    <message>
        <source>Takes every option that is marked like the selected one for the right one</source>
        <translation>يعدّ كل خيار معلَّم مثل الخيار المحدد صحيحًا</translation>
    </message>
    <message>
        <source>&amp;Take back</source>
        <translation>ت&amp;راجع</translation>
    </message>
    <message>
        <source>Forgets the last example</source>
        <translation>يلغي المثال الأخير</translation>
    </message>
</context>
<context>
    <name>SpanChooser</name>
    <message>
        <source>Dates</source>
        <translation>الفترة</translation>
    </message>
    <message>
        <source>This term</source>
        <translation>هذا الفصل الدراسي</translation>
    </message>
    <message>
        <source>Past month</source>
        <translation>آخر شهر</translation>
    </message>
    <message>
        <source>All dates</source>
        <translation>كل التواريخ</translation>
    </message>
    <message>
        <source>Own dates</source>
        <translation>فترة مخصصة</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>اليوم الأول</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>اليوم الأخير</translation>
    </message>
</context>
<context>
    <name>StageView</name>
    <message>
        <source>Stage</source>
        <translation>المسرح</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Pause (Esc)</source>
        <translation>إيقاف مؤقت (Esc)</translation>
    </message>
</context>
<context>
    <name>StandingsPage</name>
    <message>
        <source>Standings</source>
        <translation>الترتيب</translation>
    </message>
    <message>
        <source>The questions of this game</source>
        <translation>أسئلة هذه اللعبة</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>القائمة</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Class report</source>
        <translation>تقرير الفصل</translation>
    </message>
    <message>
        <source>Hall of Fame</source>
        <translation>لوحة الشرف</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>العب مجددًا</translation>
    </message>
    <message>
        <source>The podium</source>
        <translation>منصة التتويج</translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>الأوسمة</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>الأسئلة</translation>
    </message>
</context>
<context>
    <name>StartPage</name>
    <message>
        <source>Start a lesson</source>
        <translation>بدء درس</translation>
    </message>
    <message>
        <source>&amp;Quiz</source>
        <translation>الا&amp;ختبار</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>ال&amp;فصل</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;ابدأ</translation>
    </message>
    <message>
        <source>Let &amp;phones join over the Wi-Fi</source>
        <translation>السماح &amp;بانضمام الهواتف عبر Wi-Fi</translation>
    </message>
    <message>
        <source>Three steps to your own lesson</source>
        <translation>ثلاث خطوات إلى درسك الخاص</translation>
    </message>
    <message>
        <source>1. Bring in questions</source>
        <translation>1. استورد الأسئلة</translation>
    </message>
    <message>
        <source>From Word, Excel, PDF, Kahoot or Moodle</source>
        <translation>من Word أو Excel أو PDF أو Kahoot أو Moodle</translation>
    </message>
    <message>
        <source>2. Make a quiz</source>
        <translation>2. أنشئ اختبارًا</translation>
    </message>
    <message>
        <source>Pick from any banks, in your order</source>
        <translation>اختر من أي بنك وبترتيبك</translation>
    </message>
    <message>
        <source>3. Add your class</source>
        <translation>3. أضف فصلك</translation>
    </message>
    <message>
        <source>Paste the names, once for the year</source>
        <translation>الصق الأسماء مرة للعام كله</translation>
    </message>
    <message>
        <source>Latest lessons</source>
        <translation>أحدث الدروس</translation>
    </message>
</context>
<context>
    <name>StyledQuestions</name>
    <message>
        <source>question %1 has a picture beside one option. It was taken as the picture of the whole question.</source>
        <translation>في السؤال %1 صورة بجانب خيار واحد، وقد عُدّت صورة للسؤال كله.</translation>
    </message>
    <message>
        <source>question %1 has an equation that cannot be read, such as one from MathType or the old Equation Editor. Convert it to Office Math in Word, or type it again.</source>
        <translation>في السؤال %1 معادلة تتعذّر قراءتها، كمعادلات MathType أو محرر المعادلات القديم. حوّلها إلى Office Math في Word، أو اكتبها من جديد.</translation>
    </message>
    <message>
        <source>%1 Its answer is %2.</source>
        <translation>‏%1 إجابته هي %2.</translation>
    </message>
</context>
<context>
    <name>StyledText</name>
    <message>
        <source>[equation]</source>
        <translation>[معادلة]</translation>
    </message>
</context>
<context>
    <name>TableFile</name>
    <message>
        <source>No rows were found. Choose a spreadsheet or a text file, or copy the rows and paste them.</source>
        <translation>لم يُعثر على صفوف. اختر جدول بيانات أو ملفًا نصيًا، أو انسخ الصفوف والصقها.</translation>
    </message>
</context>
<context>
    <name>TableReader</name>
    <message>
        <source>as letters</source>
        <translation>كأحرف</translation>
    </message>
    <message>
        <source>as positions counted from 1</source>
        <translation>كمواضع تبدأ من 1</translation>
    </message>
    <message>
        <source>as positions counted from 0</source>
        <translation>كمواضع تبدأ من 0</translation>
    </message>
    <message>
        <source>as the text of an option</source>
        <translation>كنص أحد الخيارات</translation>
    </message>
    <message>
        <source>No column says which option is right. Say whether it is always the first, or add a column with the answers.</source>
        <translation>لا يوجد عمود يحدد الخيار الصحيح. بيّن إن كان الأول دائمًا، أو أضف عمودًا للإجابات.</translation>
    </message>
    <message>
        <source>The answers, such as &quot;%1&quot;, can be read %2 or %3. Say which is meant.</source>
        <translation>يمكن قراءة الإجابات، مثل «%1»، %2 أو %3. حدد المقصود.</translation>
    </message>
    <message>
        <source>question %1 has more cells than the other rows. If a text in it contains the separator, put that text in double quotes.</source>
        <translation>خلايا السؤال %1 أكثر من خلايا الصفوف الأخرى. إن كان الفاصل واردًا في أحد نصوصه، فضع ذلك النص بين علامتي اقتباس مزدوجتين.</translation>
    </message>
    <message>
        <source>The table needs a column of questions and at least two columns of options. Say what each column holds.</source>
        <translation>يحتاج الجدول إلى عمود للأسئلة وعمودين للخيارات على الأقل. حدد محتوى كل عمود.</translation>
    </message>
    <message>
        <source>the table that starts with &quot;%1&quot; has no columns of questions, options and answers. It was left out.</source>
        <translation>الجدول الذي يبدأ بـ «%1» ليس فيه أعمدة للأسئلة والخيارات والإجابات، فاستُبعد.</translation>
    </message>
    <message>
        <source>The table has a header and no questions below it. Fill in its rows.</source>
        <translation>في الجدول صف عناوين ولا أسئلة تحته. املأ صفوفه.</translation>
    </message>
    <message>
        <source>It is not clear which column says what is right. Say what each column holds.</source>
        <translation>ليس واضحًا أي عمود يحدد الإجابة الصحيحة. حدد محتوى كل عمود.</translation>
    </message>
    <message>
        <source>No column says which option is right, so it is the one that stands out by its colour or its type.</source>
        <translation>لا عمود يحدد الخيار الصحيح، فاعتُمد الخيار المتميز بلونه أو خطه.</translation>
    </message>
</context>
<context>
    <name>TableWriter</name>
    <message>
        <source>The workbook could not be made (%1). Check that the disk has room, or export as CSV.</source>
        <translation>تعذّر إنشاء المصنف (%1). تأكد من وجود مساحة على القرص، أو صدّر بتنسيق CSV.</translation>
    </message>
</context>
<context>
    <name>TextAnswers</name>
    <message>
        <source>The answers are numbers, and 1 was taken to be the first option. Check one of them.</source>
        <translation>الإجابات أرقام، وقد اعتُبر الرقم 1 الخيار الأول. تحقّق من إحداها.</translation>
    </message>
    <message>
        <source>question %1 marks one option, and its answer names another. The answer was followed.</source>
        <translation>في السؤال %1 خيار معلَّم، لكن إجابته تذكر خيارًا آخر. وقد أُخذ بالإجابة.</translation>
    </message>
    <message>
        <source>question %1&apos;s answer was told from a look that few others have. Check it.</source>
        <translation>استُنتجت إجابة السؤال %1 من تنسيق لا يوجد إلا في أسئلة قليلة. تحقّق منها.</translation>
    </message>
    <message>
        <source>Nothing but its place sets that option apart, so the first option of every question was taken as right.</source>
        <translation>لا يميّز ذلك الخيار إلا موضعه، فاعتُبر الخيار الأول في كل سؤال هو الصحيح.</translation>
    </message>
    <message>
        <source>question %1&apos;s answer names none of its options, so the marked one was taken. Check it.</source>
        <translation>إجابة السؤال %1 لا تطابق أيًا من خياراته، فاعتُمد الخيار المعلَّم. تحقق منه.</translation>
    </message>
    <message>
        <source>question %1 has different marks on different options. Check that the right one was taken.</source>
        <translation>في السؤال %1 علامات مختلفة على خيارات مختلفة. تأكد من اعتماد الخيار الصحيح.</translation>
    </message>
</context>
<context>
    <name>TextChecks</name>
    <message>
        <source>question %1 skips or repeats the label of an option. Check its answer.</source>
        <translation>السؤال %1 يتخطى رمز أحد الخيارات أو يكرره. تحقق من إجابته.</translation>
    </message>
    <message>
        <source>question %1 comes after number %2. Check that none is missing between them.</source>
        <translation>السؤال %1 يأتي بعد الرقم %2. تحقّق من عدم فقدان سؤال بينهما.</translation>
    </message>
    <message>
        <source>question %1 has %2 options, where the others have %3. Check that it is complete.</source>
        <translation>عدد خيارات السؤال %1 هو %2، وفي غيره %3. تحقّق من اكتماله.</translation>
    </message>
    <message>
        <source>question %1 has an option that seems to hold another, or the answer. Check it.</source>
        <translation>في السؤال %1 خيار يبدو أنه يضم خيارًا آخر أو الإجابة. تحقق منه.</translation>
    </message>
    <message>
        <source>question %1 may be two questions that ran together. Check it.</source>
        <translation>قد يكون السؤال %1 سؤالين اندمجا معًا. تحقق منه.</translation>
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
        <translation>أسطر مثل «%2» (عددها %1) ترافق الأسئلة وليست جزءًا منها. وقد استُبعدت.</translation>
    </message>
</context>
<context>
    <name>TopicPicker</name>
    <message>
        <source>Tick the topics to play</source>
        <translation>حدّد مواضيع اللعب</translation>
    </message>
    <message>
        <source>All topics</source>
        <translation>كل المواضيع</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>المواضيع</translation>
    </message>
</context>
<context>
    <name>TrendPane</name>
    <message>
        <source>Chart of the share right in each lesson</source>
        <translation>مخطط نسبة الصواب في كل درس</translation>
    </message>
    <message>
        <source>The share right in each lesson</source>
        <translation>نسبة الصواب في كل درس</translation>
    </message>
</context>
<context>
    <name>TriviaJson</name>
    <message>
        <source>The list &quot;%1&quot; on line %2 was cut after %3 entries.</source>
        <translation>اقتُطعت القائمة «%1» في السطر %2 بعد العنصر %3.</translation>
    </message>
    <message>
        <source>HTML entities such as &amp;quot; were read as the signs that they stand for.</source>
        <translation>قُرئت كيانات HTML مثل ‎&amp;quot;‎ على أنها الرموز التي تمثلها.</translation>
    </message>
</context>
<context>
    <name>TypedAnswerFields</name>
    <message>
        <source>&amp;Accepted answers, one on each line:</source>
        <translation>الإ&amp;جابات المقبولة، واحدة في كل سطر:</translation>
    </message>
    <message>
        <source>Accepted answers, one on each line</source>
        <translation>الإجابات المقبولة، واحدة في كل سطر</translation>
    </message>
    <message>
        <source>Capitals and extra spaces never count.</source>
        <translation>لا تُحتسب أبدًا حالة الأحرف ولا المسافات الزائدة.</translation>
    </message>
    <message>
        <source>Accents do &amp;not count</source>
        <translation>لا ت&amp;حتسب علامات التشكيل</translation>
    </message>
    <message>
        <source>Right &amp;number:</source>
        <translation>ال&amp;عدد المطلوب:</translation>
    </message>
    <message>
        <source>Toler&amp;ance (±):</source>
        <translation>&amp;هامش الخطأ (±):</translation>
    </message>
    <message>
        <source>&amp;Unit:</source>
        <translation>الوح&amp;دة:</translation>
    </message>
    <message>
        <source>Right number</source>
        <translation>العدد المطلوب</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>هامش الخطأ</translation>
    </message>
    <message>
        <source>None</source>
        <translation>بلا</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>الوحدة</translation>
    </message>
</context>
<context>
    <name>Upgrade</name>
    <message>
        <source>The lessons of an earlier Hot Seat in %1 could not be taken over yet. Close other copies of Hot Seat, and check that the folder is not read-only.</source>
        <translation>تعذّر حتى الآن نقل دروس إصدار سابق من Hot Seat الموجودة في %1. أغلق نسخ Hot Seat الأخرى، وتأكد من أن المجلد ليس للقراءة فقط.</translation>
    </message>
    <message>
        <source>%1 is damaged, and was left as it is.</source>
        <translation>الملف %1 تالف، وقد تُرك كما هو.</translation>
    </message>
    <message>
        <source>%1 could not be read and was left as it is, so pupils have to join again. You can delete it.</source>
        <translation>تعذّرت قراءة %1 وتُرك كما هو، لذا على التلاميذ الانضمام من جديد. يمكنك حذفه.</translation>
    </message>
</context>
<context>
    <name>WebLookup</name>
    <message>
        <source>not a web address</source>
        <translation>ليس عنوان ويب</translation>
    </message>
    <message>
        <source>no connection</source>
        <translation>لا يوجد اتصال</translation>
    </message>
    <message>
        <source>no secure connection</source>
        <translation>لا يوجد اتصال آمن</translation>
    </message>
    <message>
        <source>no reply in time</source>
        <translation>انتهت مهلة الرد</translation>
    </message>
    <message>
        <source>the wiki is busy</source>
        <translation>الويكي مشغول</translation>
    </message>
    <message>
        <source>access refused</source>
        <translation>الوصول مرفوض</translation>
    </message>
    <message>
        <source>redirected elsewhere</source>
        <translation>أُعيد التوجيه إلى عنوان آخر</translation>
    </message>
    <message>
        <source>the wiki reported an error</source>
        <translation>أبلغ الويكي عن خطأ</translation>
    </message>
    <message>
        <source>unreadable reply</source>
        <translation>رد تتعذّر قراءته</translation>
    </message>
    <message>
        <source>nothing found</source>
        <translation>لا نتائج</translation>
    </message>
    <message>
        <source>no clear evidence</source>
        <translation>لا دليل واضح</translation>
    </message>
</context>
<context>
    <name>WebServer</name>
    <message>
        <source>Another program is using port %1. Close it, or pick another port.</source>
        <translation>يستخدم برنامج آخر المنفذ %1. أغلقه، أو اختر منفذًا آخر.</translation>
    </message>
    <message>
        <source>This computer does not allow port %1. Pick another, above 1024.</source>
        <translation>لا يسمح هذا الحاسوب بالمنفذ %1. اختر منفذًا آخر أعلى من 1024.</translation>
    </message>
    <message>
        <source>Phones cannot join at %1 (%2). Check that this computer is on the network, and pick one of its addresses.</source>
        <translation>لا يمكن للهواتف الانضمام عبر %1 (%2). تأكد من اتصال هذا الحاسوب بالشبكة، واختر أحد عناوينه.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>This question has no such option.</source>
        <translation>هذا الخيار غير موجود في السؤال.</translation>
    </message>
    <message>
        <source>That option is gone. Choose one of the others.</source>
        <translation>استُبعد هذا الخيار. اختر غيره.</translation>
    </message>
    <message>
        <source>There is no walking away in this game.</source>
        <translation>لا انسحاب في هذه اللعبة.</translation>
    </message>
    <message>
        <source>This game does not have that lifeline.</source>
        <translation>وسيلة المساعدة هذه غير متاحة في هذه اللعبة.</translation>
    </message>
    <message>
        <source>You have already used that lifeline.</source>
        <translation>سبق أن استخدمت وسيلة المساعدة هذه.</translation>
    </message>
    <message>
        <source>There are only two options, so you keep that lifeline for later.</source>
        <translation>لا يوجد إلا خياران، لذا تبقى لك هذه الوسيلة لوقت لاحق.</translation>
    </message>
    <message>
        <source>After Double dip you must answer.</source>
        <translation>بعد استخدام وسيلة «محاولتان» عليك أن تجيب.</translation>
    </message>
    <message>
        <source>This bank has no question to spare.</source>
        <translation>ليس في هذا البنك سؤال بديل.</translation>
    </message>
    <message>
        <source>Press Enter to go on.</source>
        <translation>اضغط Enter للمتابعة.</translation>
    </message>
    <message>
        <source>Choose an answer first: press its letter, or click it.</source>
        <translation>اختر إجابة أولًا: اضغط حرفها أو انقر عليها.</translation>
    </message>
    <message>
        <source>50:50</source>
        <translation>50:50</translation>
    </message>
    <message>
        <source>Ask the audience</source>
        <translation>اسأل الجمهور</translation>
    </message>
    <message>
        <source>Phone a friend</source>
        <translation>اتصل بصديق</translation>
    </message>
    <message>
        <source>Switch the question</source>
        <translation>بدّل السؤال</translation>
    </message>
    <message>
        <source>Double dip</source>
        <translation>محاولتان</translation>
    </message>
    <message>
        <source>Audience</source>
        <extracomment>Lifelines, in one word each.</extracomment>
        <translation>الجمهور</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>صديق</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>تبديل</translation>
    </message>
    <message>
        <source>Guessing</source>
        <translation>تخمين</translation>
    </message>
    <message>
        <source>Fairly sure</source>
        <translation>ترجيح</translation>
    </message>
    <message>
        <source>Certain</source>
        <translation>يقين</translation>
    </message>
    <message>
        <source>Bravo!</source>
        <translation>ممتاز!</translation>
    </message>
    <message>
        <source>Congrats!</source>
        <translation>مبارك!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>أحسنت!</translation>
    </message>
    <message>
        <source>Very nice!</source>
        <translation>رائع!</translation>
    </message>
    <message>
        <source>Proud of you!</source>
        <translation>نفخر بك!</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s), up to %1</source>
        <translation>
            <numerusform>لا أسئلة، حتى %1</numerusform>
            <numerusform>سؤال واحد، حتى %1</numerusform>
            <numerusform>سؤالان، حتى %1</numerusform>
            <numerusform>‏%Ln أسئلة، حتى %1</numerusform>
            <numerusform>‏%Ln سؤالًا، حتى %1</numerusform>
            <numerusform>‏%Ln سؤال، حتى %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody is knocked out: every right answer is one rung up.</source>
        <translation>لا أحد يخرج: كل إجابة صحيحة ترفعك درجة.</translation>
    </message>
    <message>
        <source>A wrong answer ends the game, but you keep what you have won.</source>
        <translation>الإجابة الخاطئة تنهي اللعبة، لكنك تحتفظ بما ربحت.</translation>
    </message>
    <message>
        <source>A wrong answer loses everything.</source>
        <translation>الإجابة الخاطئة تُفقدك كل شيء.</translation>
    </message>
    <message>
        <source>A wrong answer drops you to the last safe haven.</source>
        <translation>الإجابة الخاطئة تعيدك إلى آخر محطة أمان.</translation>
    </message>
    <message>
        <source>You may walk away.</source>
        <translation>يمكنك الانسحاب.</translation>
    </message>
    <message numerus="yes">
        <source>%n lifeline(s).</source>
        <translation>
            <numerusform>لا وسائل مساعدة.</numerusform>
            <numerusform>وسيلة مساعدة واحدة.</numerusform>
            <numerusform>وسيلتا مساعدة.</numerusform>
            <numerusform>‏%Ln وسائل مساعدة.</numerusform>
            <numerusform>‏%Ln وسيلة مساعدة.</numerusform>
            <numerusform>‏%Ln وسيلة مساعدة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody has answered yet. Enter again shows the answer anyway.</source>
        <translation>لم يُجب أحد بعد. اضغط Enter مجددًا لعرض الإجابة على أي حال.</translation>
    </message>
    <message>
        <source>This question is decided. Ctrl+Z takes the answer back, and X then replaces it.</source>
        <translation>حُسم هذا السؤال. يتراجع Ctrl+Z عن الإجابة، ثم يستبدل X السؤال.</translation>
    </message>
    <message>
        <source>Question %L1</source>
        <translation>السؤال %L1</translation>
    </message>
    <message>
        <source>Question %L1 of %L2</source>
        <translation>السؤال %L1 من %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s)</source>
        <translation>
            <numerusform>الإجابات: %Ln</numerusform>
            <numerusform>الإجابات: %Ln</numerusform>
            <numerusform>الإجابات: %Ln</numerusform>
            <numerusform>الإجابات: %Ln</numerusform>
            <numerusform>الإجابات: %Ln</numerusform>
            <numerusform>الإجابات: %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %L1 have answered</source>
        <translation>
            <numerusform>أجاب %Ln من %L1</numerusform>
            <numerusform>أجاب %Ln من %L1</numerusform>
            <numerusform>أجاب %Ln من %L1</numerusform>
            <numerusform>أجاب %Ln من %L1</numerusform>
            <numerusform>أجاب %Ln من %L1</numerusform>
            <numerusform>أجاب %Ln من %L1</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2 right</source>
        <translation>الصحيحة: %L1 من %L2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>The letters of two right options.</extracomment>
        <translation>‏%1 أو %2</translation>
    </message>
    <message>
        <source>Everyone plays</source>
        <translation>الجميع يلعب</translation>
    </message>
    <message>
        <source>Fastest finger</source>
        <translation>جولة البرق</translation>
    </message>
    <message>
        <source>Hot seat</source>
        <translation>مقعد التحدي</translation>
    </message>
    <message>
        <source>That lifeline cannot help with this kind of question, so you keep it for later.</source>
        <translation>وسيلة المساعدة هذه لا تفيد في هذا النوع من الأسئلة، فتبقى لك لوقت لاحق.</translation>
    </message>
    <message>
        <source>Give every option its place first: press its letter, or click it.</source>
        <translation>ضع كل خيار في موضعه أولًا: اضغط حرفه أو انقر عليه.</translation>
    </message>
    <message>
        <source>Give every number its partner first: press a letter, or click it.</source>
        <translation>اختر لكل رقم ما يطابقه أولًا: اضغط حرفًا أو انقر عليه.</translation>
    </message>
    <message>
        <source>Type your answer first.</source>
        <translation>اكتب إجابتك أولًا.</translation>
    </message>
    <message>
        <source>Type a number first, such as 12, 3.5 or 3/4.</source>
        <translation>اكتب عددًا أولًا، مثل 12 أو 3.5 أو 3/4.</translation>
    </message>
    <message>
        <source>Choose every right answer.</source>
        <translation>اختر كل الإجابات الصحيحة.</translation>
    </message>
    <message>
        <source>Choose them in order, from first to last.</source>
        <translation>اخترها بالترتيب، من الأول إلى الأخير.</translation>
    </message>
    <message>
        <source>Choose the partner of each number in turn.</source>
        <translation>اختر ما يطابق كل رقم بالتتابع.</translation>
    </message>
    <message>
        <source>Type the answer.</source>
        <translation>اكتب الإجابة.</translation>
    </message>
    <message>
        <source>Give a number.</source>
        <translation>اذكر عددًا.</translation>
    </message>
    <message>
        <source>Give a number, in %1.</source>
        <translation>اذكر عددًا بوحدة %1.</translation>
    </message>
    <message>
        <source>A poll: no answer is right or wrong.</source>
        <translation>استطلاع: لا إجابة صحيحة ولا خاطئة.</translation>
    </message>
    <message>
        <source>At your own pace</source>
        <translation>بوتيرتك الخاصة</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>الواجب</translation>
    </message>
    <message>
        <source>These questions are not in your language.</source>
        <translation>هذه الأسئلة ليست بلغتك.</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>حفلة</translation>
    </message>
    <message>
        <source>Everybody answers at once</source>
        <translation>الجميع يجيب معًا</translation>
    </message>
    <message>
        <source>Risk it or walk away</source>
        <translation>مجازفة أو انسحاب</translation>
    </message>
    <message>
        <source>Climb until you slip</source>
        <translation>صعود حتى أول عثرة</translation>
    </message>
    <message>
        <source>Keep all that you win</source>
        <translation>كل ما تربحه لك</translation>
    </message>
    <message>
        <source>Nobody is knocked out</source>
        <translation>لا أحد يخرج</translation>
    </message>
    <message>
        <source>Everybody answers at once, and nobody is out.</source>
        <translation>الجميع يجيب معًا، ولا أحد يخرج.</translation>
    </message>
</context>
<context>
    <name>Xls</name>
    <message>
        <source>This is an old Office file that cannot be read, such as a .doc or .ppt, or one with a password. Save it as .docx, .xlsx or .pptx, without a password.</source>
        <translation>هذا ملف Office قديم تتعذّر قراءته، مثل ‎.doc أو ‎.ppt، أو ملف محمي بكلمة مرور. احفظه بتنسيق ‎.docx أو ‎.xlsx أو ‎.pptx، بلا كلمة مرور.</translation>
    </message>
    <message>
        <source>The pictures of an .xls file are left out. To keep them, save it as .xlsx.</source>
        <translation>تُستبعد صور ملفات ‎.xls. للاحتفاظ بها، احفظ الملف بتنسيق ‎.xlsx.</translation>
    </message>
</context>
<context>
    <name>Xlsx</name>
    <message>
        <source>Excel workbook</source>
        <translation>مصنف Excel</translation>
    </message>
    <message>
        <source>A cell shows the error %1 in place of its value. Look for it in the questions.</source>
        <translation>تعرض إحدى الخلايا الخطأ ‎%1‎ بدل قيمتها. ابحث عنه في الأسئلة.</translation>
    </message>
</context>
<context>
    <name>ZipArchive</name>
    <message>
        <source>The file is damaged or incomplete. Open it in the program that made it, and save it again.</source>
        <translation>الملف تالف أو غير مكتمل. افتحه في البرنامج الذي أنشأه، واحفظه من جديد.</translation>
    </message>
</context>
<context>
    <name>hotseat::AccuracyBars</name>
    <message>
        <source>No category</source>
        <translation>بلا فئة</translation>
    </message>
    <message>
        <source>All others</source>
        <translation>بقية الفئات</translation>
    </message>
    <message>
        <source>%L1% (%L2 of %L3)</source>
        <translation>‏%L1% (%L2 من %L3)</translation>
    </message>
</context>
<context>
    <name>hotseat::AnswerEntry</name>
    <message>
        <source>Unless somebody votes, the class answers %1.</source>
        <translation>إن لم يصوّت أحد، فإجابة الفصل هي %1.</translation>
    </message>
    <message>
        <source>In this list, press a letter to enter the answer of a team or pupil, and Delete to clear it.</source>
        <translation>في هذه القائمة، اضغط حرفًا لإدخال إجابة فريق أو تلميذ، وDelete لمسحها.</translation>
    </message>
    <message>
        <source>In this list, type all the letters of an answer, such as AC, then Enter. Delete clears it.</source>
        <translation>في هذه القائمة، اكتب كل أحرف الإجابة، مثل AC، ثم اضغط Enter. اضغط Delete لمسحها.</translation>
    </message>
    <message>
        <source>In this list, type the letters from first to last, such as CAB, then Enter. Delete clears it.</source>
        <translation>في هذه القائمة، اكتب الأحرف من الأول إلى الأخير، مثل CAB، ثم اضغط Enter. اضغط Delete لمسحها.</translation>
    </message>
    <message>
        <source>In this list, type the letters for 1, 2 and so on, such as CAB, then Enter. Delete clears it.</source>
        <translation>في هذه القائمة، اكتب الأحرف المقابلة للأرقام 1 و2 وهكذا، مثل CAB، ثم اضغط Enter. اضغط Delete لمسحها.</translation>
    </message>
    <message>
        <source>In this list, type the answer of a team or pupil, then Enter. Delete clears it.</source>
        <translation>في هذه القائمة، اكتب إجابة فريق أو تلميذ، ثم اضغط Enter. اضغط Delete لمسحها.</translation>
    </message>
    <message>
        <source>The class’s answer</source>
        <translation>إجابة الفصل</translation>
    </message>
    <message>
        <source>Answer of %1</source>
        <translation>إجابة %1</translation>
    </message>
    <message>
        <source>%1 has answered on a phone. Replace that answer with %2? The phone will say so.</source>
        <translation>وصلت إجابة %1 من هاتف. هل تريد تغييرها إلى %2؟ سيظهر ذلك على الهاتف.</translation>
    </message>
    <message>
        <source>%1 has answered on phones. Let %2 count for the team instead? The phones will say so.</source>
        <translation>وصلت إجابات %1 من الهواتف. هل تريد احتساب %2 للفريق بدلًا منها؟ سيظهر ذلك على الهواتف.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>استبدال</translation>
    </message>
    <message>
        <source>Reads as %1</source>
        <translation>تُقرأ %1</translation>
    </message>
    <message>
        <source>the class</source>
        <translation>الفصل</translation>
    </message>
    <message>
        <source>Entered for %1 – %2</source>
        <translation>أُدخلت عن %1 – %2</translation>
    </message>
    <message>
        <source>That option is not on offer.</source>
        <translation>هذا الخيار غير متاح.</translation>
    </message>
    <message>
        <source>%1 has answered with a card. Replace that answer with %2?</source>
        <translation>أجاب %1 ببطاقة. هل تريد تغيير تلك الإجابة إلى %2؟</translation>
    </message>
</context>
<context>
    <name>hotseat::AttachmentField</name>
    <message>
        <source>Loading…</source>
        <translation>جارٍ التحميل…</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>لم تنجح العملية</translation>
    </message>
</context>
<context>
    <name>hotseat::Attendance</name>
    <message>
        <source>This computer is on no network. Connect it to your phone&apos;s Wi-Fi or hotspot.</source>
        <translation>هذا الحاسوب غير متصل بشبكة. صِله بشبكة Wi-Fi التي عليها هاتفك أو بنقطة اتصاله.</translation>
    </message>
</context>
<context>
    <name>hotseat::AvatarPicker</name>
    <message>
        <source>An avatar for %1</source>
        <translation>شخصية %1</translation>
    </message>
</context>
<context>
    <name>hotseat::BadgeCase</name>
    <message>
        <source>%1, earned: %2</source>
        <extracomment>A badge, and what it takes</extracomment>
        <translation>‏%1، مكتسبة: %2</translation>
    </message>
    <message>
        <source>%1, still to earn: %2</source>
        <translation>‏%1، لم تُكتسب بعد: %2</translation>
    </message>
</context>
<context>
    <name>hotseat::BankActions</name>
    <message>
        <source>Reading…</source>
        <translation>جارٍ القراءة…</translation>
    </message>
    <message>
        <source>My questions</source>
        <translation>أسئلتي</translation>
    </message>
    <message>
        <source>New bank</source>
        <translation>بنك جديد</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>‏%1 (نسخة)</translation>
    </message>
    <message>
        <source>Make a copy</source>
        <translation>إنشاء نسخة</translation>
    </message>
    <message>
        <source>Change title or language</source>
        <translation>تغيير العنوان أو اللغة</translation>
    </message>
    <message>
        <source>Remove bank</source>
        <translation>إزالة البنك</translation>
    </message>
    <message>
        <source>“%1” was removed. Undo brings it back.</source>
        <translation>أُزيل «%1». اختر «تراجع» لإعادته.</translation>
    </message>
    <message>
        <source>Set these levels</source>
        <translation>تعيين هذه المستويات</translation>
    </message>
    <message>
        <source>No backup: start an empty library</source>
        <translation>بلا نسخة احتياطية: بدء مكتبة فارغة</translation>
    </message>
    <message>
        <source>There is no backup yet. One is made every ten minutes while you edit.</source>
        <translation>لا توجد نسخة احتياطية بعد. تُنشأ نسخة كل عشر دقائق أثناء التحرير.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>استعادة</translation>
    </message>
    <message>
        <source>%1, just before a restore</source>
        <translation>‏%1، قبيل عملية استعادة</translation>
    </message>
    <message>
        <source>All your banks go back to how they were then, for everyone who uses this library.
The present library is kept among the backups.</source>
        <translation>تعود كل بنوك أسئلتك إلى ما كانت عليه حينها، لدى كل من يستخدم هذه المكتبة.
تُحفظ المكتبة الحالية ضمن النسخ الاحتياطية.</translation>
    </message>
    <message>
        <source>Renumber</source>
        <translation>إعادة الترقيم</translation>
    </message>
    <message>
        <source>The numbers already run from 1.</source>
        <translation>الأرقام متسلسلة من 1 أصلًا.</translation>
    </message>
</context>
<context>
    <name>hotseat::BankHealth</name>
    <message>
        <source>No. %1: %2</source>
        <translation>رقم %1: %2</translation>
    </message>
</context>
<context>
    <name>hotseat::BankListModel</name>
    <message>
        <source>%1 (built in)</source>
        <translation>‏%1 (مضمّن)</translation>
    </message>
    <message>
        <source>Other languages</source>
        <translation>لغات أخرى</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>المضمّنة</translation>
    </message>
</context>
<context>
    <name>hotseat::ButtonLegend</name>
    <message>
        <source>Buttons</source>
        <translation>الأزرار</translation>
    </message>
</context>
<context>
    <name>hotseat::CardDesk</name>
    <message>
        <source>%1: %2</source>
        <translation>‏%1: %2</translation>
    </message>
</context>
<context>
    <name>hotseat::CardsPanel</name>
    <message>
        <source>Reading the cards…</source>
        <translation>جارٍ قراءة البطاقات…</translation>
    </message>
    <message>
        <source>Open photos of the cards</source>
        <translation>فتح صور البطاقات</translation>
    </message>
    <message>
        <source>Photos (*.jpg *.jpeg *.png)</source>
        <translation>الصور (*.jpg *.jpeg *.png)</translation>
    </message>
</context>
<context>
    <name>hotseat::ChangedQuestionsModel</name>
    <message>
        <source>Replace</source>
        <translation>استبدال</translation>
    </message>
    <message>
        <source>Keep the old one</source>
        <translation>إبقاء القديم</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>إبقاء الاثنين</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>الخيار %1</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>الصوت</translation>
    </message>
    <message>
        <source>Question in the bank</source>
        <translation>السؤال في البنك</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>الاختلاف</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>الإجراء</translation>
    </message>
</context>
<context>
    <name>hotseat::ChangesDialog</name>
    <message>
        <source>Import</source>
        <translation>استيراد</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Old, in the bank</source>
        <translation>القديم، في البنك</translation>
    </message>
    <message>
        <source>New, from the file</source>
        <translation>الجديد، من الملف</translation>
    </message>
    <message>
        <source>Changed in the file: %L1. To be replaced in the bank: %L2.</source>
        <translation>ما تغيّر في الملف: %L1. ما سيُستبدل في البنك: %L2.</translation>
    </message>
</context>
<context>
    <name>hotseat::ClassActions</name>
    <message>
        <source>Rename the class</source>
        <translation>تغيير اسم الفصل</translation>
    </message>
    <message>
        <source>&amp;New name:</source>
        <translation>الا&amp;سم الجديد:</translation>
    </message>
    <message>
        <source>The class is back.</source>
        <translation>استُعيد الفصل.</translation>
    </message>
    <message>
        <source>Archived. Its results stay.</source>
        <translation>أُرشف الفصل، ونتائجه باقية.</translation>
    </message>
    <message>
        <source>Next time, everybody picks their name again.</source>
        <translation>في المرة القادمة يختار الجميع أسماءهم من جديد.</translation>
    </message>
    <message>
        <source>Delete the class</source>
        <translation>حذف الفصل</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>دمج</translation>
    </message>
    <message>
        <source>Who else is %1? The two become one pupil, with the results of both, under the name that you choose. This cannot be undone.</source>
        <translation>من هو %1 أيضًا؟ يصبح الاثنان تلميذًا واحدًا بنتائجهما معًا وبالاسم الذي تختاره. لا يمكن التراجع عن ذلك.</translation>
    </message>
    <message>
        <source>Merged.</source>
        <translation>تم الدمج.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>نقل</translation>
    </message>
    <message>
        <source>Move %1 to which class? Their results go with them, and so does their card, unless somebody there has its number.</source>
        <translation>إلى أي فصل تريد نقل %1؟ تُنقل النتائج أيضًا، وكذلك البطاقة ما لم يحمل أحد هناك رقمها.</translation>
    </message>
    <message>
        <source>Moved.</source>
        <translation>تم النقل.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>جارٍ الحذف…</translation>
    </message>
    <message>
        <source>Deleted from every file.</source>
        <translation>تم الحذف من كل الملفات.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more of this kind.</source>
        <translation>
            <numerusform>المزيد من هذا النوع: %Ln.</numerusform>
            <numerusform>المزيد من هذا النوع: %Ln.</numerusform>
            <numerusform>المزيد من هذا النوع: %Ln.</numerusform>
            <numerusform>المزيد من هذا النوع: %Ln.</numerusform>
            <numerusform>المزيد من هذا النوع: %Ln.</numerusform>
            <numerusform>المزيد من هذا النوع: %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not everything was deleted</source>
        <translation>لم يُحذف كل شيء</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>التلاميذ: %Ln</numerusform>
            <numerusform>التلاميذ: %Ln</numerusform>
            <numerusform>التلاميذ: %Ln</numerusform>
            <numerusform>التلاميذ: %Ln</numerusform>
            <numerusform>التلاميذ: %Ln</numerusform>
            <numerusform>التلاميذ: %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %1 and its %Ln pupil(s) for good?

Their lessons, homework, answers and accommodations are removed from all of Hot Seat’s files, and so is what stands under their names in the hall of fame. Pupils who have moved to another class keep their results. All data from before a restore is deleted too. Exports and backups that you saved elsewhere are yours to delete.

This cannot be undone. To keep the results, archive the class instead.</source>
        <translation>
            <numerusform>حذف %1 نهائيًا؟

تُزال الحصص والواجبات والإجابات والتيسيرات من كل ملفات Hot Seat، وكذلك ما سُجّل بأسمائهم في لوحة الشرف. يحتفظ من انتقلوا إلى فصل آخر بنتائجهم. تُحذف أيضًا كل بيانات ما قبل الاستعادة. أما الملفات المصدَّرة والنسخ الاحتياطية المحفوظة في مكان آخر فعليك حذفها بنفسك.

لا يمكن التراجع عن ذلك. للاحتفاظ بالنتائج، أرشِف الفصل بدلًا من حذفه.</numerusform>
            <numerusform>حذف %1 وتلميذه الوحيد نهائيًا؟

تُزال الحصص والواجبات والإجابات والتيسيرات من كل ملفات Hot Seat، وكذلك ما سُجّل بأسمائهم في لوحة الشرف. يحتفظ من انتقلوا إلى فصل آخر بنتائجهم. تُحذف أيضًا كل بيانات ما قبل الاستعادة. أما الملفات المصدَّرة والنسخ الاحتياطية المحفوظة في مكان آخر فعليك حذفها بنفسك.

لا يمكن التراجع عن ذلك. للاحتفاظ بالنتائج، أرشِف الفصل بدلًا من حذفه.</numerusform>
            <numerusform>حذف %1 وتلميذَيه نهائيًا؟

تُزال الحصص والواجبات والإجابات والتيسيرات من كل ملفات Hot Seat، وكذلك ما سُجّل بأسمائهم في لوحة الشرف. يحتفظ من انتقلوا إلى فصل آخر بنتائجهم. تُحذف أيضًا كل بيانات ما قبل الاستعادة. أما الملفات المصدَّرة والنسخ الاحتياطية المحفوظة في مكان آخر فعليك حذفها بنفسك.

لا يمكن التراجع عن ذلك. للاحتفاظ بالنتائج، أرشِف الفصل بدلًا من حذفه.</numerusform>
            <numerusform>حذف %1 مع %Ln تلاميذ نهائيًا؟

تُزال الحصص والواجبات والإجابات والتيسيرات من كل ملفات Hot Seat، وكذلك ما سُجّل بأسمائهم في لوحة الشرف. يحتفظ من انتقلوا إلى فصل آخر بنتائجهم. تُحذف أيضًا كل بيانات ما قبل الاستعادة. أما الملفات المصدَّرة والنسخ الاحتياطية المحفوظة في مكان آخر فعليك حذفها بنفسك.

لا يمكن التراجع عن ذلك. للاحتفاظ بالنتائج، أرشِف الفصل بدلًا من حذفه.</numerusform>
            <numerusform>حذف %1 مع %Ln تلميذًا نهائيًا؟

تُزال الحصص والواجبات والإجابات والتيسيرات من كل ملفات Hot Seat، وكذلك ما سُجّل بأسمائهم في لوحة الشرف. يحتفظ من انتقلوا إلى فصل آخر بنتائجهم. تُحذف أيضًا كل بيانات ما قبل الاستعادة. أما الملفات المصدَّرة والنسخ الاحتياطية المحفوظة في مكان آخر فعليك حذفها بنفسك.

لا يمكن التراجع عن ذلك. للاحتفاظ بالنتائج، أرشِف الفصل بدلًا من حذفه.</numerusform>
            <numerusform>حذف %1 مع %Ln تلميذ نهائيًا؟

تُزال الحصص والواجبات والإجابات والتيسيرات من كل ملفات Hot Seat، وكذلك ما سُجّل بأسمائهم في لوحة الشرف. يحتفظ من انتقلوا إلى فصل آخر بنتائجهم. تُحذف أيضًا كل بيانات ما قبل الاستعادة. أما الملفات المصدَّرة والنسخ الاحتياطية المحفوظة في مكان آخر فعليك حذفها بنفسك.

لا يمكن التراجع عن ذلك. للاحتفاظ بالنتائج، أرشِف الفصل بدلًا من حذفه.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete %1 for good?

Their name, answers, homework and accommodations are removed from all of Hot Seat’s files, and so is what stands under their name in the hall of fame. The other pupils keep their results. All data from before a restore is deleted too. Exports and backups that you saved elsewhere are yours to delete.

This cannot be undone.</source>
        <translation>حذف %1 نهائيًا؟

يُزال الاسم والإجابات والواجبات والتيسيرات من كل ملفات Hot Seat، وكذلك ما سُجّل بهذا الاسم في لوحة الشرف. يحتفظ بقية التلاميذ بنتائجهم. تُحذف أيضًا كل بيانات ما قبل الاستعادة. أما الملفات المصدَّرة والنسخ الاحتياطية المحفوظة في مكان آخر فعليك حذفها بنفسك.

لا يمكن التراجع عن ذلك.</translation>
    </message>
</context>
<context>
    <name>hotseat::ClassesPage</name>
    <message>
        <source>No classes yet</source>
        <translation>لا فصول بعد</translation>
    </message>
    <message>
        <source>Paste a list of names, or drop a spreadsheet here. Pupils then pick their name on their phone, and their results add up from week to week.</source>
        <translation>الصق قائمة أسماء أو أفلت جدول بيانات هنا. بعدها يختار التلاميذ أسماءهم على هواتفهم، وتتراكم نتائجهم أسبوعًا بعد أسبوع.</translation>
    </message>
    <message>
        <source>Create a class…</source>
        <translation>إنشاء فصل…</translation>
    </message>
    <message>
        <source>No pupils yet</source>
        <translation>لا تلاميذ بعد</translation>
    </message>
    <message>
        <source>Paste or import their names. You can also let them join a lesson, and add them from the host’s window.</source>
        <translation>الصق أسماءهم أو استوردها. ويمكنك أيضًا أن تدعهم ينضمون إلى درس ثم تضيفهم من نافذة المقدّم.</translation>
    </message>
    <message>
        <source>Add pupils…</source>
        <translation>إضافة تلاميذ…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>إع&amp;ادة التسمية…</translation>
    </message>
    <message>
        <source>&amp;Forget all phones</source>
        <translation>نسيان &amp;كل الهواتف</translation>
    </message>
    <message>
        <source>&amp;Delete the class…</source>
        <translation>ح&amp;ذف الفصل…</translation>
    </message>
    <message>
        <source>Restore from the &amp;archive</source>
        <translation>استعادة من الأ&amp;رشيف</translation>
    </message>
    <message>
        <source>&amp;Archive</source>
        <translation>أر&amp;شفة</translation>
    </message>
    <message>
        <source>Archived</source>
        <translation>مؤرشف</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>التلاميذ: %Ln</numerusform>
            <numerusform>التلاميذ: %Ln</numerusform>
            <numerusform>التلاميذ: %Ln</numerusform>
            <numerusform>التلاميذ: %Ln</numerusform>
            <numerusform>التلاميذ: %Ln</numerusform>
            <numerusform>التلاميذ: %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (archived)</source>
        <translation>‏%1 (مؤرشف)</translation>
    </message>
</context>
<context>
    <name>hotseat::ClassroomFlow</name>
    <message>
        <source>Classroom</source>
        <translation>الفصل الدراسي</translation>
    </message>
    <message>
        <source>Phones cannot join</source>
        <translation>يتعذّر انضمام الهواتف</translation>
    </message>
    <message>
        <source>End the lesson?</source>
        <translation>إنهاء الدرس؟</translation>
    </message>
    <message>
        <source>The phones are disconnected. The reports stay.</source>
        <translation>سيُقطع اتصال الهواتف، وتبقى التقارير.</translation>
    </message>
    <message>
        <source>End the lesson</source>
        <translation>إنهاء الدرس</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Is this the same class?</source>
        <translation>هل هذا هو الفصل نفسه؟</translation>
    </message>
    <message>
        <source>None of the phones in the room was in this game. The same class finds its seats by name; another class is sent away.</source>
        <translation>لم يشارك أي من الهواتف الموجودة في هذه اللعبة. يستعيد الفصل نفسه مقاعده بالأسماء، أما الفصل الآخر فيُقطع اتصاله.</translation>
    </message>
    <message>
        <source>The same class</source>
        <translation>الفصل نفسه</translation>
    </message>
    <message>
        <source>Another class</source>
        <translation>فصل آخر</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Not all of the list came in</source>
        <translation>لم تُضف القائمة كاملة</translation>
    </message>
</context>
<context>
    <name>hotseat::ClipButton</name>
    <message>
        <source>Play the sound again</source>
        <translation>إعادة تشغيل الصوت</translation>
    </message>
</context>
<context>
    <name>hotseat::ClockDial</name>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>لم يبقَ وقت</numerusform>
            <numerusform>بقيت ثانية واحدة</numerusform>
            <numerusform>بقيت ثانيتان</numerusform>
            <numerusform>بقيت %Ln ثوانٍ</numerusform>
            <numerusform>بقيت %Ln ثانية</numerusform>
            <numerusform>بقيت %Ln ثانية</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>second(s)</source>
        <translation>
            <numerusform>ثانية</numerusform>
            <numerusform>ثانية</numerusform>
            <numerusform>ثانية</numerusform>
            <numerusform>ثوانٍ</numerusform>
            <numerusform>ثانية</numerusform>
            <numerusform>ثانية</numerusform>
        </translation>
    </message>
    <message>
        <source>Get ready</source>
        <translation>استعد</translation>
    </message>
</context>
<context>
    <name>hotseat::ColumnTable</name>
    <message>
        <source>Ignore</source>
        <translation>تجاهل</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>الرقم</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>السؤال</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>الخيار</translation>
    </message>
    <message>
        <source>Right option</source>
        <translation>الخيار الصحيح</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>مفتاح الإجابات</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>المستوى</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>الفئة</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>الشرح</translation>
    </message>
    <message>
        <source>What column %L1 holds</source>
        <translation>محتوى العمود %L1</translation>
    </message>
</context>
<context>
    <name>hotseat::ContentField</name>
    <message>
        <source>That is too much text</source>
        <translation>النص طويل جدًا</translation>
    </message>
    <message>
        <source>A field holds %L1 characters, so nothing was added.</source>
        <translation>الحد الأقصى لعدد أحرف الحقل %L1، فلم يُضف شيء.</translation>
    </message>
</context>
<context>
    <name>hotseat::DataPage</name>
    <message>
        <source>Backing up…</source>
        <translation>جارٍ النسخ الاحتياطي…</translation>
    </message>
    <message>
        <source>Hot Seat backups (*.%1)</source>
        <translation>نسخ Hot Seat الاحتياطية (*.%1)</translation>
    </message>
    <message>
        <source>Back up everything</source>
        <translation>نسخ كل شيء احتياطيًا</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>استعادة نسخة احتياطية</translation>
    </message>
    <message>
        <source>Where should your data be?</source>
        <translation>أين تريد حفظ بياناتك؟</translation>
    </message>
    <message>
        <source>A portable copy, or --data-dir, decides where the data is.</source>
        <translation>النسخة المحمولة أو الخيار ‎--data-dir يحدد مكان البيانات.</translation>
    </message>
    <message>
        <source>This computer has other data of yours in %1. It is not in use, and deleting a pupil does not reach it.</source>
        <translation>على هذا الحاسوب بيانات أخرى لك في %1. هي غير مستخدمة، وحذف تلميذ لا يشملها.</translation>
    </message>
    <message>
        <source>On another computer, choose Move and then this folder.</source>
        <translation>على حاسوب آخر، اختر «نقل» ثم هذا المجلد.</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>بياناتك</translation>
    </message>
    <message>
        <source>Everything is backed up in %1.</source>
        <translation>نُسخ كل شيء احتياطيًا في %1.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>استعادة</translation>
    </message>
    <message>
        <source>Go back to %1?

All questions, quizzes, classes, results, players and settings become as they were then, and pupils whom you have deleted since come back. What is here now is kept, so that you can put it back.</source>
        <translation>الرجوع إلى %1؟

تعود كل الأسئلة والاختبارات والفصول والنتائج واللاعبين والإعدادات كما كانت، ويعود التلاميذ الذين حذفتهم بعد ذلك. تُحفظ البيانات الحالية لتتمكن من إرجاعها.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>نقل</translation>
    </message>
    <message>
        <source>%1 holds data of Hot Seat already. Use that from now on?

Nothing is moved or merged: your present data stays in %2.</source>
        <translation>يحتوي %1 على بيانات Hot Seat بالفعل. استخدامها من الآن؟

لن يُنقل أو يُدمج شيء: تبقى بياناتك الحالية في %2.</translation>
    </message>
    <message>
        <source>Use that data</source>
        <translation>استخدام تلك البيانات</translation>
    </message>
    <message>
        <source>Move all your data to %1?

It holds pupils’ names and results, so choose a place that only you can read.</source>
        <translation>نقل كل بياناتك إلى %1؟

فيها أسماء التلاميذ ونتائجهم، فاختر مكانًا لا يقرؤه غيرك.</translation>
    </message>
    <message>
        <source>Deleted.</source>
        <translation>تم الحذف.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Delete the data from before the restore of %1 for good?</source>
        <translation>حذف بيانات ما قبل الاستعادة بتاريخ %1 نهائيًا؟</translation>
    </message>
</context>
<context>
    <name>hotseat::DoorView</name>
    <message>
        <source>This computer only, to try it out</source>
        <translation>هذا الحاسوب فقط، للتجربة</translation>
    </message>
    <message>
        <source>%1  (virtual: %2)</source>
        <translation>‏%1  (افتراضي: %2)</translation>
    </message>
    <message>
        <source>Stop phones</source>
        <translation>قطع اتصال الهواتف</translation>
    </message>
    <message>
        <source>Let phones join</source>
        <translation>السماح بانضمام الهواتف</translation>
    </message>
</context>
<context>
    <name>hotseat::EditorWindow</name>
    <message>
        <source>Changing the library…</source>
        <translation>جارٍ تعديل المكتبة…</translation>
    </message>
    <message>
        <source>&amp;Save to %1</source>
        <translation>&amp;حفظ في %1</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;حفظ</translation>
    </message>
    <message>
        <source>Manage Questions – Hot Seat</source>
        <translation>إدارة الأسئلة – Hot Seat</translation>
    </message>
    <message>
        <source>%1 – Hot Seat</source>
        <translation>‏%1 – Hot Seat</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;تراجع</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;تراجع: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>إ&amp;عادة</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>إ&amp;عادة: %1</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>لم تنجح العملية</translation>
    </message>
    <message>
        <source>The pages are ready.</source>
        <translation>الصفحات جاهزة.</translation>
    </message>
    <message>
        <source>The library is in use. Your changes will be saved as soon as it is free.</source>
        <translation>المكتبة قيد الاستخدام. ستُحفظ تغييراتك حالما تصبح متاحة.</translation>
    </message>
    <message>
        <source>Waiting for another program that is using the library…</source>
        <translation>في انتظار برنامج آخر يستخدم المكتبة…</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>لم يتم الحفظ بعد</translation>
    </message>
    <message>
        <source>Another program is using the library, so your last changes are not saved yet. They will be as soon as it is free, if this window stays open.</source>
        <translation>يستخدم برنامج آخر المكتبة، لذا لم تُحفظ تغييراتك الأخيرة بعد. ستُحفظ حالما تصبح متاحة إن بقيت هذه النافذة مفتوحة.</translation>
    </message>
    <message>
        <source>Close and lose them</source>
        <translation>إغلاق دون حفظ</translation>
    </message>
    <message>
        <source>Bring your own questions</source>
        <translation>أضف أسئلتك الخاصة</translation>
    </message>
    <message>
        <source>Drop a file here: Excel, Word, CSV, plain text, Moodle, or a sheet made for Kahoot, Quizizz, Blooket or Gimkit. You see what will come in before anything is added.</source>
        <translation>أفلِت ملفًا هنا: Excel أو Word أو CSV أو نص عادي أو Moodle، أو جدول أُعدّ لـ Kahoot أو Quizizz أو Blooket أو Gimkit. سترى ما سيُستورد قبل إضافة أي شيء.</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln question(s) in the table</source>
        <translation>
            <numerusform>أسئلة الجدول (%Ln)</numerusform>
            <numerusform>السؤال الذي في الجدول</numerusform>
            <numerusform>السؤالان اللذان في الجدول</numerusform>
            <numerusform>أسئلة الجدول (%Ln)</numerusform>
            <numerusform>أسئلة الجدول (%Ln)</numerusform>
            <numerusform>أسئلة الجدول (%Ln)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln selected question(s)</source>
        <translation>
            <numerusform>الأسئلة المحددة (%Ln)</numerusform>
            <numerusform>السؤال المحدد</numerusform>
            <numerusform>السؤالان المحددان</numerusform>
            <numerusform>الأسئلة المحددة (%Ln)</numerusform>
            <numerusform>الأسئلة المحددة (%Ln)</numerusform>
            <numerusform>الأسئلة المحددة (%Ln)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::EntryPlate</name>
    <message>
        <source>Your answer</source>
        <translation>إجابتك</translation>
    </message>
</context>
<context>
    <name>hotseat::FileActions</name>
    <message>
        <source>Saving…</source>
        <translation>جارٍ الحفظ…</translation>
    </message>
    <message>
        <source>Open a file of questions</source>
        <translation>فتح ملف أسئلة</translation>
    </message>
    <message>
        <source>Nothing to paste. Copy questions in Word or a spreadsheet first.</source>
        <translation>لا يوجد ما يُلصق. انسخ أولًا أسئلة من Word أو جدول بيانات.</translation>
    </message>
    <message>
        <source>Added: %L1. Updated: %L2.</source>
        <translation>المضاف: %L1. المحدَّث: %L2.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>استيراد</translation>
    </message>
    <message>
        <source>Every change is already kept in your library. Do you want this bank as a file too?</source>
        <translation>كل التغييرات محفوظة في مكتبتك. هل تريد هذا البنك في ملف أيضًا؟</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>تصدير…</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>تغيّر الملف</translation>
    </message>
    <message>
        <source>%1 was changed by something else after you opened it. Saving would replace those changes.</source>
        <translation>عُدّل %1 من مكان آخر بعد أن فتحته. سيحل الحفظ محل تلك التغييرات.</translation>
    </message>
    <message>
        <source>Look at its changes…</source>
        <translation>عرض التغييرات…</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>استبدالها</translation>
    </message>
    <message>
        <source>This format cannot hold everything</source>
        <translation>هذا التنسيق لا يستوعب كل شيء</translation>
    </message>
    <message>
        <source>%1 cannot hold all of this bank. Your library keeps everything.</source>
        <translation>لا يستوعب %1 كل محتوى هذا البنك. يبقى كل شيء محفوظًا في مكتبتك.</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>حفظ على أي حال</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>تم حفظ %1</translation>
    </message>
</context>
<context>
    <name>hotseat::FileOpener</name>
    <message>
        <source>Reading the questions…</source>
        <translation>جارٍ قراءة الأسئلة…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>لعب</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>القائمة</translation>
    </message>
    <message>
        <source>This file could not be added</source>
        <translation>تعذّرت إضافة هذا الملف</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) in this file.</source>
        <translation>
            <numerusform>لا أسئلة في هذا الملف.</numerusform>
            <numerusform>سؤال واحد في هذا الملف.</numerusform>
            <numerusform>سؤالان في هذا الملف.</numerusform>
            <numerusform>‏%Ln أسئلة في هذا الملف.</numerusform>
            <numerusform>‏%Ln سؤالًا في هذا الملف.</numerusform>
            <numerusform>‏%Ln سؤال في هذا الملف.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has changed since you added it. Edit shows what is new.</source>
        <translation>تغيّر منذ أن أضفته. اختر «تحرير» لترى الجديد.</translation>
    </message>
    <message>
        <source>It is already one of your banks.</source>
        <translation>وهو موجود ضمن بنوك أسئلتك.</translation>
    </message>
    <message>
        <source>It is now one of your banks.</source>
        <translation>أصبح الآن ضمن بنوك أسئلتك.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>تحرير</translation>
    </message>
</context>
<context>
    <name>hotseat::FormBinding</name>
    <message>
        <source>Edit question</source>
        <translation>تحرير السؤال</translation>
    </message>
    <message>
        <source>You typed:
%1</source>
        <translation>ما كتبته:
%1</translation>
    </message>
    <message>
        <source>Your change was not saved</source>
        <translation>لم يُحفظ تغييرك</translation>
    </message>
    <message>
        <source>Save mine</source>
        <translation>حفظ تغييري</translation>
    </message>
</context>
<context>
    <name>hotseat::FormatBar</name>
    <message>
        <source>&amp;Bold</source>
        <extracomment>The letter on the button for bold</extracomment>
        <translation>&amp;غامق</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>&amp;Italic</source>
        <extracomment>The letter on the button for italic</extracomment>
        <translation>&amp;مائل</translation>
    </message>
    <message>
        <source>I</source>
        <translation>I</translation>
    </message>
    <message>
        <source>&amp;Underline</source>
        <extracomment>The letter on the button for underline</extracomment>
        <translation>ت&amp;سطير</translation>
    </message>
    <message>
        <source>U</source>
        <translation>U</translation>
    </message>
    <message>
        <source>&amp;Subscript</source>
        <translation>من&amp;خفض</translation>
    </message>
    <message>
        <source>Su&amp;perscript</source>
        <translation>م&amp;رتفع</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>نص &amp;برمجي</translation>
    </message>
    <message>
        <source>&amp;Formula…</source>
        <translation>&amp;صيغة…</translation>
    </message>
</context>
<context>
    <name>hotseat::GamePage</name>
    <message>
        <source>That key does nothing here. F1 lists the keys.</source>
        <translation>لا وظيفة لهذا المفتاح هنا. يعرض F1 المفاتيح.</translation>
    </message>
</context>
<context>
    <name>hotseat::GameRunner</name>
    <message>
        <source>These banks have too many questions in common.</source>
        <translation>الأسئلة المشتركة بين هذه البنوك كثيرة جدًا.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>‏%1: %2</translation>
    </message>
</context>
<context>
    <name>hotseat::GameSheets</name>
    <message>
        <source>Reading the questions…</source>
        <translation>جارٍ قراءة الأسئلة…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>These questions could not be read</source>
        <translation>تعذّرت قراءة هذه الأسئلة</translation>
    </message>
    <message>
        <source>Not enough questions</source>
        <translation>الأسئلة غير كافية</translation>
    </message>
    <message>
        <source>Choose other questions</source>
        <translation>اختيار أسئلة أخرى</translation>
    </message>
    <message>
        <source>A game on a shorter ladder stays out of the Hall of Fame.</source>
        <translation>لا تدخل اللعبة لوحة الشرف إذا لُعبت على سلّم أقصر.</translation>
    </message>
    <message numerus="yes">
        <source>Play with these %n</source>
        <translation>
            <numerusform>العب بهذه الأسئلة</numerusform>
            <numerusform>العب بهذا السؤال</numerusform>
            <numerusform>العب بهذين السؤالين</numerusform>
            <numerusform>العب بهذه الأسئلة (%Ln)</numerusform>
            <numerusform>العب بهذه الأسئلة (%Ln)</numerusform>
            <numerusform>العب بهذه الأسئلة (%Ln)</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no game to resume</source>
        <translation>لا توجد لعبة لاستئنافها</translation>
    </message>
    <message>
        <source>This game cannot be resumed</source>
        <translation>لا يمكن استئناف هذه اللعبة</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>إبقاء</translation>
    </message>
    <message>
        <source>Stop offering it</source>
        <translation>عدم عرضها مجددًا</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>متوقفة مؤقتًا</translation>
    </message>
    <message>
        <source>The question is hidden and the clock stands still.</source>
        <translation>السؤال مخفي والمؤقت متوقف.</translation>
    </message>
    <message>
        <source>If you leave, the menu lets you resume this game.</source>
        <translation>إن غادرت، يمكنك استئناف هذه اللعبة من القائمة.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>Sound on</source>
        <translation>تشغيل الصوت</translation>
    </message>
    <message>
        <source>Sound off</source>
        <translation>كتم الصوت</translation>
    </message>
    <message>
        <source>Back to the menu</source>
        <translation>العودة إلى القائمة</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>إنهاء</translation>
    </message>
    <message>
        <source>The result was not entered</source>
        <translation>لم تُسجَّل النتيجة</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>إعادة المحاولة</translation>
    </message>
    <message>
        <source>Go on without it</source>
        <translation>متابعة من دونها</translation>
    </message>
    <message numerus="yes">
        <source>These rules leave out %Ln question(s) of other kinds.</source>
        <translation>
            <numerusform>تؤدي هذه القواعد إلى استبعاد %Ln سؤال من أنواع أخرى.</numerusform>
            <numerusform>تؤدي هذه القواعد إلى استبعاد سؤال واحد من أنواع أخرى.</numerusform>
            <numerusform>تؤدي هذه القواعد إلى استبعاد سؤالين من أنواع أخرى.</numerusform>
            <numerusform>تؤدي هذه القواعد إلى استبعاد %Ln أسئلة من أنواع أخرى.</numerusform>
            <numerusform>تؤدي هذه القواعد إلى استبعاد %Ln سؤالًا من أنواع أخرى.</numerusform>
            <numerusform>تؤدي هذه القواعد إلى استبعاد %Ln سؤال من أنواع أخرى.</numerusform>
        </translation>
    </message>
    <message>
        <source>Include them</source>
        <translation>تضمينها</translation>
    </message>
    <message>
        <source>Correct the file…</source>
        <translation>تصحيح الملف…</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
</context>
<context>
    <name>hotseat::Gamepads</name>
    <message>
        <source>Gamepads will not work until SDL 2 does: %1</source>
        <translation>لن تعمل أيدي التحكم حتى تعمل SDL 2: ‏%1</translation>
    </message>
</context>
<context>
    <name>hotseat::GatheringPage</name>
    <message>
        <source>Go on</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Play on your phones: everybody scans one QR code. It needs no app and no internet, only the same Wi-Fi as this computer.</source>
        <translation>العبوا بهواتفكم: يمسح الجميع رمز QR واحدًا. لا حاجة إلى تطبيق أو إنترنت، بل شبكة Wi-Fi نفسها التي عليها هذا الحاسوب.</translation>
    </message>
    <message>
        <source>This computer is on no network, so phones cannot join. Connect it to your Wi-Fi or to a phone’s hotspot. Gamepads and the keyboard play without one.</source>
        <translation>هذا الحاسوب غير متصل بشبكة، فلا يمكن للهواتف الانضمام. صِله بشبكة Wi-Fi أو بنقطة اتصال هاتف. تعمل أيدي التحكم ولوحة المفاتيح دون شبكة.</translation>
    </message>
    <message>
        <source>Phones cannot join</source>
        <translation>يتعذّر انضمام الهواتف</translation>
    </message>
    <message>
        <source>Nobody is in yet</source>
        <translation>لم ينضم أحد بعد</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>لا لاعبين</numerusform>
            <numerusform>لاعب واحد</numerusform>
            <numerusform>لاعبان</numerusform>
            <numerusform>‏%Ln لاعبين</numerusform>
            <numerusform>‏%Ln لاعبًا</numerusform>
            <numerusform>‏%Ln لاعب</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a player to rename or remove them.</source>
        <translation>اختر لاعبًا لتغيير اسمه أو إزالته.</translation>
    </message>
    <message>
        <source>not connected</source>
        <translation>لا اتصال</translation>
    </message>
    <message>
        <source>plays along</source>
        <translation>مشاركة جانبية</translation>
    </message>
    <message>
        <source>at the computer</source>
        <translation>على الحاسوب</translation>
    </message>
    <message>
        <source>Nobody gets through?</source>
        <translation>لا أحد يستطيع الاتصال؟</translation>
    </message>
    <message>
        <source>Phones must be on the same Wi-Fi as this computer, and not on a guest network or mobile data. If this computer’s firewall asks, let Hot Seat in on port %1. One phone’s hotspot can serve as the Wi-Fi for all.</source>
        <translation>يجب أن تكون الهواتف وهذا الحاسوب على شبكة Wi-Fi نفسها، لا على شبكة ضيوف أو بيانات الجوال. إن سأل جدار الحماية فاسمح لبرنامج Hot Seat بالمنفذ %1. تصلح نقطة اتصال هاتف واحد شبكةً للجميع.</translation>
    </message>
    <message>
        <source>If Windows’ question was dismissed, it goes on blocking: tick Hot Seat under “Allow an app through Windows Firewall”.</source>
        <translation>إن أُغلق سؤال Windows فسيستمر الحظر: حدّد Hot Seat في «السماح لتطبيق عبر جدار حماية Windows».</translation>
    </message>
</context>
<context>
    <name>hotseat::GradebookPage</name>
    <message>
        <source>&amp;Workbook (xlsx)…</source>
        <translation>م&amp;صنف (xlsx)…</translation>
    </message>
    <message>
        <source>Workbooks (*.xlsx)</source>
        <translation>المصنفات (*.xlsx)</translation>
    </message>
    <message>
        <source>Marks as &amp;CSV…</source>
        <translation>الدرجات &amp;بصيغة CSV…</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>ملفات CSV (*.csv)</translation>
    </message>
    <message>
        <source>Delete every lesson and every class? This cannot be undone. Files that you have exported stay where they are.</source>
        <translation>هل تريد حذف كل الدروس والفصول؟ لا يمكن التراجع عن ذلك. تبقى الملفات التي صدّرتها في مكانها.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>ح&amp;ذف</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) could not be read…</source>
        <translation>
            <numerusform>ملفات تعذّرت قراءتها: %Ln…</numerusform>
            <numerusform>ملفات تعذّرت قراءتها: %Ln…</numerusform>
            <numerusform>ملفات تعذّرت قراءتها: %Ln…</numerusform>
            <numerusform>ملفات تعذّرت قراءتها: %Ln…</numerusform>
            <numerusform>ملفات تعذّرت قراءتها: %Ln…</numerusform>
            <numerusform>ملفات تعذّرت قراءتها: %Ln…</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading was stopped</source>
        <translation>أُوقفت القراءة</translation>
    </message>
    <message>
        <source>It goes on from where it was, and is quick from then on.</source>
        <translation>تُستأنف من حيث توقفت، وتصبح سريعة بعد ذلك.</translation>
    </message>
    <message>
        <source>&amp;Go on reading</source>
        <translation>متاب&amp;عة القراءة</translation>
    </message>
    <message>
        <source>No lessons in these dates</source>
        <translation>لا دروس في هذه الفترة</translation>
    </message>
    <message>
        <source>The latest was on %1.</source>
        <translation>كان آخرها في %1.</translation>
    </message>
    <message>
        <source>Show &amp;all dates</source>
        <translation>عرض &amp;كل التواريخ</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>لا نتائج بعد</translation>
    </message>
    <message>
        <source>Play a quiz with a class, or set it as homework. Each pupil&apos;s marks and each topic&apos;s trend then appear here by themselves.</source>
        <translation>العب اختبارًا مع فصل أو عيّنه واجبًا. تظهر بعدها هنا تلقائيًا درجات كل تلميذ واتجاه كل موضوع.</translation>
    </message>
    <message>
        <source>Export the gradebook</source>
        <translation>تصدير سجل الدرجات</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>تم حفظ %1.</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>جارٍ الحذف…</translation>
    </message>
    <message>
        <source>Deleted.</source>
        <translation>تم الحذف.</translation>
    </message>
</context>
<context>
    <name>hotseat::GridPanel</name>
    <message>
        <source>Everyone’s progress</source>
        <translation>تقدّم الجميع</translation>
    </message>
    <message>
        <source>It shows who got what right, and the answers. The stage is on this screen too, so the class may be able to see it.</source>
        <translation>يعرض من أصاب في كل سؤال، والإجابات. المسرح على هذه الشاشة أيضًا، فقد يراها الفصل.</translation>
    </message>
    <message>
        <source>Only I can see this screen</source>
        <translation>أنا وحدي أرى هذه الشاشة</translation>
    </message>
    <message>
        <source>No question stands out as hard so far.</source>
        <translation>لا سؤال تبرز صعوبته حتى الآن.</translation>
    </message>
</context>
<context>
    <name>hotseat::HallOfFameModel</name>
    <message>
        <source>%1, line %2: “%3” is not a prize and a name in UTF-8, such as “1000 Sarah”. It stays in the file, where you can correct it.</source>
        <translation>‏%1، السطر %2: «%3» ليس جائزة واسمًا بترميز UTF-8، مثل «1000 سارة». يبقى السطر في الملف، ويمكنك تصحيحه هناك.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>جديد</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>جديد: %1</translation>
    </message>
</context>
<context>
    <name>hotseat::HandInDialog</name>
    <message>
        <source>Paste codes, or drop result files here</source>
        <translation>الصق الرموز أو أفلت ملفات النتائج هنا</translation>
    </message>
    <message>
        <source>Each is marked again and matched to a pupil. You see them all before any counts.</source>
        <translation>يُعاد تصحيح كل نتيجة وتُنسب إلى تلميذ. تراها كلها قبل احتسابها.</translation>
    </message>
    <message numerus="yes">
        <source>Not taken in yet: %Ln result(s).</source>
        <translation>
            <numerusform>نتائج لم تُستلم بعد: %Ln.</numerusform>
            <numerusform>نتائج لم تُستلم بعد: %Ln.</numerusform>
            <numerusform>نتائج لم تُستلم بعد: %Ln.</numerusform>
            <numerusform>نتائج لم تُستلم بعد: %Ln.</numerusform>
            <numerusform>نتائج لم تُستلم بعد: %Ln.</numerusform>
            <numerusform>نتائج لم تُستلم بعد: %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Close without them</source>
        <translation>إغلاق دون استلامها</translation>
    </message>
    <message>
        <source>Add result files</source>
        <translation>إضافة ملفات نتائج</translation>
    </message>
    <message>
        <source>&amp;Take in</source>
        <translation>&amp;استلام</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Take in %Ln result(s)</source>
        <translation>
            <numerusform>اس&amp;تلام النتائج (%Ln)</numerusform>
            <numerusform>اس&amp;تلام النتائج (%Ln)</numerusform>
            <numerusform>اس&amp;تلام النتائج (%Ln)</numerusform>
            <numerusform>اس&amp;تلام النتائج (%Ln)</numerusform>
            <numerusform>اس&amp;تلام النتائج (%Ln)</numerusform>
            <numerusform>اس&amp;تلام النتائج (%Ln)</numerusform>
        </translation>
    </message>
    <message>
        <source>In the gradebook: %L1</source>
        <translation>في السجل: %L1</translation>
    </message>
    <message>
        <source>To settle: %L1</source>
        <translation>بانتظار الحسم: %L1</translation>
    </message>
    <message>
        <source>Second hand-ins: %L1</source>
        <translation>تسليمات ثانية: %L1</translation>
    </message>
    <message>
        <source>Not usable: %L1</source>
        <translation>غير صالحة: %L1</translation>
    </message>
    <message>
        <source>“%1” is not in the gradebook yet. Which class has it?</source>
        <translation>‏«%1» ليس في سجل الدرجات بعد. لأي فصل هو؟</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>‏%1: %2</translation>
    </message>
</context>
<context>
    <name>hotseat::HandInModel</name>
    <message>
        <source>%1, as a guest of %2</source>
        <translation>‏%1، ضيفًا على %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1، %2</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>نص ملصق</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>‏%L1 من %L2</translation>
    </message>
    <message>
        <source>From</source>
        <translation>من</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>الواجب</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>التلميذ</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>صحيحة</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>الحالة</translation>
    </message>
</context>
<context>
    <name>hotseat::HonoursView</name>
    <message>
        <source>%L1. %2</source>
        <translation>‏%L1. %2</translation>
    </message>
</context>
<context>
    <name>hotseat::HostWindow</name>
    <message>
        <source>Only when this window has a screen that the class cannot see</source>
        <translation>فقط إذا كانت هذه النافذة على شاشة لا يراها الفصل</translation>
    </message>
    <message>
        <source>Un&amp;strike</source>
        <translation>إ&amp;لغاء الشطب</translation>
    </message>
    <message>
        <source>&amp;Strike</source>
        <translation>&amp;شطب</translation>
    </message>
</context>
<context>
    <name>hotseat::ImportDialog</name>
    <message>
        <source>Paste questions</source>
        <translation>لصق الأسئلة</translation>
    </message>
    <message>
        <source>Use these questions</source>
        <translation>استخدام هذه الأسئلة</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>استيراد</translation>
    </message>
    <message>
        <source>A new bank</source>
        <translation>بنك جديد</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>فاصلة</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>فاصلة منقوطة</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>علامة جدولة</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>خط عمودي</translation>
    </message>
    <message>
        <source>A letter</source>
        <translation>حرف</translation>
    </message>
    <message>
        <source>A number, from 1</source>
        <translation>رقم، بدءًا من 1</translation>
    </message>
    <message>
        <source>A number, from 0</source>
        <translation>رقم، بدءًا من 0</translation>
    </message>
    <message>
        <source>The option’s text</source>
        <translation>نص الخيار</translation>
    </message>
    <message>
        <source>Always the first option</source>
        <translation>الخيار الأول دائمًا</translation>
    </message>
    <message>
        <source>This file is not in UTF-8. If letters look wrong below, choose another encoding.</source>
        <translation>هذا الملف ليس بترميز UTF-8. إن بدت الأحرف أدناه غير سليمة فاختر ترميزًا آخر.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) found.</source>
        <translation>
            <numerusform>لم يُعثر على أسئلة.</numerusform>
            <numerusform>عُثر على سؤال واحد.</numerusform>
            <numerusform>عُثر على سؤالين.</numerusform>
            <numerusform>عُثر على %Ln أسئلة.</numerusform>
            <numerusform>عُثر على %Ln سؤالًا.</numerusform>
            <numerusform>عُثر على %Ln سؤال.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s), listed below.</source>
        <translation>
            <numerusform>لا مشكلات.</numerusform>
            <numerusform>مشكلة واحدة مبيّنة أدناه.</numerusform>
            <numerusform>مشكلتان مبيّنتان أدناه.</numerusform>
            <numerusform>‏%Ln مشكلات مبيّنة أدناه.</numerusform>
            <numerusform>‏%Ln مشكلة مبيّنة أدناه.</numerusform>
            <numerusform>‏%Ln مشكلة مبيّنة أدناه.</numerusform>
        </translation>
    </message>
    <message>
        <source>New: %L1. Changed: %L2. Already in the bank: %L3.</source>
        <translation>الجديد: %L1. المعدّل: %L2. الموجود في البنك: %L3.</translation>
    </message>
    <message>
        <source>Questions with options</source>
        <translation>أسئلة بخيارات</translation>
    </message>
    <message>
        <source>A list, asked as choices</source>
        <translation>قائمة تُطرح بخيارات</translation>
    </message>
    <message>
        <source>A list, with typed answers</source>
        <translation>قائمة بإجابات مكتوبة</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>من %1 إلى %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draft(s) with no answer</source>
        <translation>
            <numerusform>لا مسودات بلا إجابة</numerusform>
            <numerusform>مسودة واحدة بلا إجابة</numerusform>
            <numerusform>مسودتان بلا إجابة</numerusform>
            <numerusform>‏%Ln مسودات بلا إجابة</numerusform>
            <numerusform>‏%Ln مسودة بلا إجابة</numerusform>
            <numerusform>‏%Ln مسودة بلا إجابة</numerusform>
        </translation>
    </message>
    <message>
        <source>What will come in</source>
        <translation>ما سيُستورد</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) that the file no longer has will stay.</source>
        <translation>
            <numerusform>سيجري الإبقاء على %Ln سؤال مما لم يعد في الملف.</numerusform>
            <numerusform>سيجري الإبقاء على سؤال واحد مما لم يعد في الملف.</numerusform>
            <numerusform>سيجري الإبقاء على سؤالين مما لم يعد في الملف.</numerusform>
            <numerusform>سيجري الإبقاء على %Ln أسئلة مما لم يعد في الملف.</numerusform>
            <numerusform>سيجري الإبقاء على %Ln سؤالًا مما لم يعد في الملف.</numerusform>
            <numerusform>سيجري الإبقاء على %Ln سؤال مما لم يعد في الملف.</numerusform>
        </translation>
    </message>
    <message>
        <source>Review the changes…</source>
        <translation>مراجعة التغييرات…</translation>
    </message>
    <message>
        <source>No answer is missing now</source>
        <translation>لم تعد هناك إجابات ناقصة</translation>
    </message>
</context>
<context>
    <name>hotseat::ImportSession</name>
    <message>
        <source>Pasted questions</source>
        <translation>أسئلة ملصقة</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>أوروبا الغربية</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>أوروبا الوسطى</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>السيريلية</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>اليونانية</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>التركية</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>العبرية</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>العربية</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>البلطيقية</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>الفيتنامية</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>التايلاندية</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>اليابانية</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>الصينية المبسطة</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>الصينية التقليدية</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>الكورية</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>يونيكود</translation>
    </message>
</context>
<context>
    <name>hotseat::IncomingQuestionsModel</name>
    <message>
        <source>[Picture] %1</source>
        <translation>[صورة] %1</translation>
    </message>
    <message>
        <source>(draft)</source>
        <translation>(مسودة)</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>السؤال</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>الإجابة الصحيحة</translation>
    </message>
    <message>
        <source>Other options</source>
        <translation>الخيارات الأخرى</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>المستوى</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>الفئة</translation>
    </message>
    <message>
        <source>[Sound] %1</source>
        <translation>[صوت] %1</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>النوع</translation>
    </message>
</context>
<context>
    <name>hotseat::InterruptedPage</name>
    <message>
        <source>Discard this game?</source>
        <translation>هل تريد التخلي عن هذه اللعبة؟</translation>
    </message>
    <message>
        <source>It cannot go on afterwards. Its answers stay in the reports.</source>
        <translation>لن يمكن استئنافها بعد ذلك. تبقى إجاباتها في التقارير.</translation>
    </message>
    <message>
        <source>It cannot go on afterwards.</source>
        <translation>لن يمكن استئنافها بعد ذلك.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>إبقاء</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>التخلي عنها</translation>
    </message>
    <message>
        <source>Take this game over?</source>
        <translation>هل تريد تولّي هذه اللعبة؟</translation>
    </message>
    <message>
        <source>It is open on the computer %1. Take it over only if Hot Seat crashed there, or that computer is off.</source>
        <translation>إنها مفتوحة على الحاسوب %1. لا تتولَّها إلا إذا تعطّل Hot Seat هناك أو كان ذلك الحاسوب مطفأً.</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>تركها</translation>
    </message>
    <message>
        <source>Take it over</source>
        <translation>تولّيها</translation>
    </message>
</context>
<context>
    <name>hotseat::KeyDialog</name>
    <message>
        <source>This question has no option %1.</source>
        <translation>ليس في هذا السؤال خيار %1.</translation>
    </message>
    <message>
        <source>Question %1: which option is right?</source>
        <translation>السؤال %1: ما الخيار الصحيح؟</translation>
    </message>
    <message>
        <source>The answer to question %1 is %2.</source>
        <translation>إجابة السؤال %1 هي %2.</translation>
    </message>
    <message>
        <source>All have an answer. Press Enter.</source>
        <translation>لكل الأسئلة إجابات. اضغط Enter.</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>أُنجز %L1 من %L2</translation>
    </message>
</context>
<context>
    <name>hotseat::LadderModel</name>
    <message>
        <source>Prize</source>
        <translation>الجائزة</translation>
    </message>
    <message>
        <source>Safe haven</source>
        <translation>محطة أمان</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>الثواني</translation>
    </message>
</context>
<context>
    <name>hotseat::LadderView</name>
    <message>
        <source>Prize ladder: rung %L1 of %L2</source>
        <translation>سلّم الجوائز: الدرجة %L1 من %L2</translation>
    </message>
    <message>
        <source>SAFE</source>
        <translation>أمان</translation>
    </message>
</context>
<context>
    <name>hotseat::LessonRow</name>
    <message numerus="yes">
        <source>Homework, %Ln handed in</source>
        <translation>
            <numerusform>واجب، التسليمات: %Ln</numerusform>
            <numerusform>واجب، التسليمات: %Ln</numerusform>
            <numerusform>واجب، التسليمات: %Ln</numerusform>
            <numerusform>واجب، التسليمات: %Ln</numerusform>
            <numerusform>واجب، التسليمات: %Ln</numerusform>
            <numerusform>واجب، التسليمات: %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>التلاميذ: %Ln</numerusform>
            <numerusform>التلاميذ: %Ln</numerusform>
            <numerusform>التلاميذ: %Ln</numerusform>
            <numerusform>التلاميذ: %Ln</numerusform>
            <numerusform>التلاميذ: %Ln</numerusform>
            <numerusform>التلاميذ: %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1% right</source>
        <translation>الصواب %L1٪</translation>
    </message>
    <message>
        <source>Play again: %1</source>
        <translation>إعادة اللعب: %1</translation>
    </message>
    <message>
        <source>Report: %1</source>
        <translation>التقرير: %1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>اليوم</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>أمس</translation>
    </message>
</context>
<context>
    <name>hotseat::LevelChart</name>
    <message numerus="yes">
        <source>No level: %Ln question(s)</source>
        <translation>
            <numerusform>بلا مستوى: لا أسئلة</numerusform>
            <numerusform>بلا مستوى: سؤال واحد</numerusform>
            <numerusform>بلا مستوى: سؤالان</numerusform>
            <numerusform>بلا مستوى: %Ln أسئلة</numerusform>
            <numerusform>بلا مستوى: %Ln سؤالًا</numerusform>
            <numerusform>بلا مستوى: %Ln سؤال</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Level %L1: %Ln question(s)</source>
        <translation>
            <numerusform>المستوى %L1: لا أسئلة</numerusform>
            <numerusform>المستوى %L1: سؤال واحد</numerusform>
            <numerusform>المستوى %L1: سؤالان</numerusform>
            <numerusform>المستوى %L1: %Ln أسئلة</numerusform>
            <numerusform>المستوى %L1: %Ln سؤالًا</numerusform>
            <numerusform>المستوى %L1: %Ln سؤال</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::LibraryEditor</name>
    <message>
        <source>Restoring…</source>
        <translation>جارٍ الاستعادة…</translation>
    </message>
    <message>
        <source>Opening the question library… If another program is using it, it opens as soon as it is free.</source>
        <translation>جارٍ فتح مكتبة الأسئلة… إن كان برنامج آخر يستخدمها، فستُفتح حالما تصبح متاحة.</translation>
    </message>
</context>
<context>
    <name>hotseat::LobbyPage</name>
    <message>
        <source>%1: %2</source>
        <translation>‏%1: %2</translation>
    </message>
    <message>
        <source>Phones cannot join</source>
        <translation>يتعذّر انضمام الهواتف</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>التلاميذ: %Ln</numerusform>
            <numerusform>التلاميذ: %Ln</numerusform>
            <numerusform>التلاميذ: %Ln</numerusform>
            <numerusform>التلاميذ: %Ln</numerusform>
            <numerusform>التلاميذ: %Ln</numerusform>
            <numerusform>التلاميذ: %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>locked</source>
        <translation>الغرفة مقفلة</translation>
    </message>
    <message>
        <source>Names appear here as phones join, or from a class list.</source>
        <translation>تظهر الأسماء هنا عند انضمام الهواتف، أو من قائمة الفصل.</translation>
    </message>
    <message>
        <source>Our quiz program Hot Seat serves a web page to pupils’ phones from my computer, at %1. Please allow incoming TCP connections to port %2 for the program %3, and let devices on the pupils’ Wi-Fi reach my computer. It needs no internet.</source>
        <translation>يقدّم برنامج المسابقات Hot Seat صفحة ويب لهواتف التلاميذ من حاسوبي على العنوان %1. يُرجى السماح باتصالات TCP الواردة إلى المنفذ %2 للبرنامج %3، وتمكين الأجهزة على شبكة Wi-Fi الخاصة بالتلاميذ من الوصول إلى حاسوبي. لا يحتاج البرنامج إلى الإنترنت.</translation>
    </message>
    <message>
        <source>Nobody gets through?</source>
        <translation>لا أحد يستطيع الاتصال؟</translation>
    </message>
    <message>
        <source>Phones must be on the same Wi-Fi as this computer. A guest Wi-Fi often keeps devices apart, and a firewall may block us until an administrator opens it. Here is a note for your IT staff.</source>
        <translation>يجب أن تكون الهواتف وهذا الحاسوب على شبكة Wi-Fi نفسها. كثيرًا ما تعزل شبكة الضيوف الأجهزة عن بعضها، وقد يمنع جدار الحماية الاتصال حتى يسمح به المسؤول. إليك رسالة لفريق الدعم التقني.</translation>
    </message>
    <message>
        <source>Keep waiting</source>
        <translation>مواصلة الانتظار</translation>
    </message>
    <message>
        <source>Copy the note</source>
        <translation>نسخ الرسالة</translation>
    </message>
    <message>
        <source>Play with hand counts</source>
        <translation>اللعب برفع الأيدي</translation>
    </message>
    <message>
        <source>Questions drawn from a bank</source>
        <translation>أسئلة مسحوبة من بنك</translation>
    </message>
    <message>
        <source>%L1 joined</source>
        <translation>المنضمّون: %L1</translation>
    </message>
    <message>
        <source>Pupils can answer on their phones, over the school’s Wi-Fi, with no internet and no accounts. Or play without phones, and count hands.</source>
        <translation>يمكن للتلاميذ الإجابة بهواتفهم عبر شبكة Wi-Fi المدرسية، بلا إنترنت ولا حسابات. أو العب بلا هواتف وعُدّ الأيدي المرفوعة.</translation>
    </message>
    <message>
        <source>This computer is on no network, so phones cannot join. Connect it to the school’s Wi-Fi, or play without phones and count hands.</source>
        <translation>هذا الحاسوب غير متصل بشبكة، فلا يمكن للهواتف الانضمام. صِله بشبكة Wi-Fi المدرسة، أو العب دون هواتف وعُدّ الأيدي.</translation>
    </message>
    <message>
        <source>On Windows, dismissing the firewall’s prompt, or starting without administrator rights, leaves rules that block the program, and a rule that allows it does not override them. Please first delete the program’s blocking rules under Inbound Rules in wf.msc.</source>
        <translation>في Windows، يؤدي إغلاق مطالبة جدار الحماية أو التشغيل دون صلاحيات المسؤول إلى بقاء قواعد تحظر البرنامج، ولا تلغيها قاعدة تسمح به. يُرجى أولًا حذف قواعد حظر البرنامج من «القواعد الواردة» في wf.msc.</translation>
    </message>
</context>
<context>
    <name>hotseat::MoodBadge</name>
    <message>
        <source>Wrong</source>
        <translation>خاطئة</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>صحيحة</translation>
    </message>
</context>
<context>
    <name>hotseat::NamesDialog</name>
    <message>
        <source>Add pupils to %1</source>
        <translation>إضافة تلاميذ إلى %1</translation>
    </message>
    <message>
        <source>Create the class</source>
        <translation>إنشاء الفصل</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>إضافة</translation>
    </message>
    <message>
        <source>Give the class a name.</source>
        <translation>اكتب اسمًا للفصل.</translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>استيراد قائمة فصل</translation>
    </message>
    <message>
        <source>Class lists (*.xlsx *.xls *.ods *.csv *.tsv *.txt);;All files (*)</source>
        <translation>قوائم الفصول (*.xlsx *.xls *.ods *.csv *.tsv *.txt);;كل الملفات (*)</translation>
    </message>
    <message>
        <source>This file does not say how its letters are stored. Check the names, and choose another encoding above if they look wrong.</source>
        <translation>لا يذكر هذا الملف ترميزه. راجع الأسماء، واختر ترميزًا آخر أعلاه إن بدت خاطئة.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>‏%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) are in the class already, and stay as they are. Give a namesake an initial.</source>
        <translation>
            <numerusform>أسماء موجودة في الفصل وتبقى كما هي: %Ln. ميّز الأسماء المتطابقة بحرف من اسم العائلة.</numerusform>
            <numerusform>أسماء موجودة في الفصل وتبقى كما هي: %Ln. ميّز الأسماء المتطابقة بحرف من اسم العائلة.</numerusform>
            <numerusform>أسماء موجودة في الفصل وتبقى كما هي: %Ln. ميّز الأسماء المتطابقة بحرف من اسم العائلة.</numerusform>
            <numerusform>أسماء موجودة في الفصل وتبقى كما هي: %Ln. ميّز الأسماء المتطابقة بحرف من اسم العائلة.</numerusform>
            <numerusform>أسماء موجودة في الفصل وتبقى كما هي: %Ln. ميّز الأسماء المتطابقة بحرف من اسم العائلة.</numerusform>
            <numerusform>أسماء موجودة في الفصل وتبقى كما هي: %Ln. ميّز الأسماء المتطابقة بحرف من اسم العائلة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s)</source>
        <translation>
            <numerusform>التلاميذ: %Ln</numerusform>
            <numerusform>التلاميذ: %Ln</numerusform>
            <numerusform>التلاميذ: %Ln</numerusform>
            <numerusform>التلاميذ: %Ln</numerusform>
            <numerusform>التلاميذ: %Ln</numerusform>
            <numerusform>التلاميذ: %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::NewGamePage</name>
    <message>
        <source>Play a file of questions</source>
        <translation>اللعب من ملف أسئلة</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) in this bank</source>
        <translation>
            <numerusform>لا مشكلات في هذا البنك</numerusform>
            <numerusform>مشكلة واحدة في هذا البنك</numerusform>
            <numerusform>مشكلتان في هذا البنك</numerusform>
            <numerusform>‏%Ln مشكلات في هذا البنك</numerusform>
            <numerusform>‏%Ln مشكلة في هذا البنك</numerusform>
            <numerusform>‏%Ln مشكلة في هذا البنك</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>جارٍ القراءة…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s), ready to play.</source>
        <translation>
            <numerusform>لا أسئلة جاهزة للعب.</numerusform>
            <numerusform>سؤال واحد جاهز للعب.</numerusform>
            <numerusform>سؤالان جاهزان للعب.</numerusform>
            <numerusform>‏%Ln أسئلة جاهزة للعب.</numerusform>
            <numerusform>‏%Ln سؤالًا جاهزًا للعب.</numerusform>
            <numerusform>‏%Ln سؤال جاهز للعب.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 to %L2 players join on the next page</source>
        <translation>ينضم اللاعبون في الصفحة التالية، من %L1 إلى %L2</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Phones and gamepads join on the next page.</source>
        <translation>تنضم الهواتف وأيدي التحكم في الصفحة التالية.</translation>
    </message>
    <message>
        <source>Type your names, or just start.</source>
        <translation>اكتبوا أسماءكم، أو ابدؤوا مباشرة.</translation>
    </message>
    <message>
        <source>Gather the players</source>
        <translation>جمع اللاعبين</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>ابدأ اللعبة</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>This game needs %L1 questions; these topics have %L2. Tick another.</source>
        <translation>عدد الأسئلة اللازمة %L1، وفي هذه المواضيع %L2. حدّد موضوعًا آخر.</translation>
    </message>
    <message>
        <source>These questions need sound. Switch it on in Settings.</source>
        <translation>تحتاج هذه الأسئلة إلى الصوت. شغّله من الإعدادات.</translation>
    </message>
    <message numerus="yes">
        <source>Also ask %Ln of other kinds</source>
        <translation>
            <numerusform>وأيضًا %Ln من أنواع أخرى</numerusform>
            <numerusform>وأيضًا %Ln من أنواع أخرى</numerusform>
            <numerusform>وأيضًا %Ln من أنواع أخرى</numerusform>
            <numerusform>وأيضًا %Ln من أنواع أخرى</numerusform>
            <numerusform>وأيضًا %Ln من أنواع أخرى</numerusform>
            <numerusform>وأيضًا %Ln من أنواع أخرى</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::NightFlow</name>
    <message>
        <source>Phones cannot join</source>
        <translation>يتعذّر انضمام الهواتف</translation>
    </message>
    <message>
        <source>Choose another address</source>
        <translation>اختيار عنوان آخر</translation>
    </message>
    <message>
        <source>End the game night?</source>
        <translation>إنهاء سهرة اللعب؟</translation>
    </message>
    <message>
        <source>Everybody will have to join again for another game.</source>
        <translation>سيلزم أن ينضم الجميع من جديد للعبة أخرى.</translation>
    </message>
    <message>
        <source>End the game night</source>
        <translation>إنهاء السهرة</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>متابعة</translation>
    </message>
</context>
<context>
    <name>hotseat::OptionButton</name>
    <message>
        <source>selected</source>
        <translation>محدد</translation>
    </message>
    <message>
        <source>final answer</source>
        <translation>إجابة نهائية</translation>
    </message>
    <message>
        <source>right answer</source>
        <translation>إجابة صحيحة</translation>
    </message>
    <message>
        <source>wrong answer</source>
        <translation>إجابة خاطئة</translation>
    </message>
    <message>
        <source>%1: empty</source>
        <translation>الخيار %1: فارغ</translation>
    </message>
</context>
<context>
    <name>hotseat::OptionRow</name>
    <message>
        <source>Term %L1</source>
        <translation>العنصر %L1</translation>
    </message>
    <message>
        <source>More for row %L1</source>
        <translation>المزيد للصف %L1</translation>
    </message>
    <message>
        <source>%1 is the right answer</source>
        <translation>الخيار %1 هو الإجابة الصحيحة</translation>
    </message>
    <message>
        <source>%1 is a right answer</source>
        <translation>الخيار %1 إجابة صحيحة</translation>
    </message>
    <message>
        <source>Mark as right (Ctrl+%1, or start the option with *)</source>
        <translation>تحديده صحيحًا (Ctrl+%1، أو ابدأ الخيار بالرمز *)</translation>
    </message>
    <message>
        <source>Picture for the &amp;partner…</source>
        <translation>صورة للم&amp;قابل…</translation>
    </message>
    <message>
        <source>&amp;Picture for this option…</source>
        <translation>&amp;صورة لهذا الخيار…</translation>
    </message>
    <message>
        <source>Its partner</source>
        <translation>ما يقابله</translation>
    </message>
    <message>
        <source>Partner %1</source>
        <translation>المقابل %1</translation>
    </message>
    <message>
        <source>Place %1 in the right order</source>
        <translation>الموضع %1 في الترتيب الصحيح</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>الخيار %1</translation>
    </message>
</context>
<context>
    <name>hotseat::OwnPaceSession</name>
    <message>
        <source>Choose the question in the host’s window, which H opens.</source>
        <translation>اختر السؤال في نافذة المقدّم التي يفتحها H.</translation>
    </message>
    <message>
        <source>The last correction was taken back.</source>
        <translation>تم التراجع عن آخر تصحيح.</translation>
    </message>
    <message>
        <source>Not everyone has finished. Press again to end the quiz all the same.</source>
        <translation>لم ينتهِ الجميع. اضغط مجددًا لإنهاء الاختبار رغم ذلك.</translation>
    </message>
    <message>
        <source>The questions are answered on the phones.</source>
        <translation>يُجاب عن الأسئلة على الهواتف.</translation>
    </message>
</context>
<context>
    <name>hotseat::PairingDialog</name>
    <message>
        <source>A phone is paired. If yours does not show “Take a photo”, it is somebody else&apos;s: unpair it.</source>
        <translation>يوجد هاتف مقترن. إن لم يعرض هاتفك «التقط صورة» فالمقترن هاتف غيرك: ألغِ إقرانه.</translation>
    </message>
    <message>
        <source>Your phone has to be on the same Wi-Fi as this computer. It needs no app.</source>
        <translation>يجب أن يكون هاتفك على شبكة Wi-Fi نفسها التي عليها هذا الحاسوب. لا حاجة إلى تطبيق.</translation>
    </message>
    <message>
        <source>Point your phone&apos;s camera at the code, and open the link. It pairs one phone only.</source>
        <translation>وجّه كاميرا هاتفك إلى الرمز وافتح الرابط. يقرن هاتفًا واحدًا فقط.</translation>
    </message>
</context>
<context>
    <name>hotseat::PartySession</name>
    <message>
        <source>To keep your rung, sit the question out.</source>
        <translation>للاحتفاظ بدرجتك، تخطَّ السؤال.</translation>
    </message>
    <message>
        <source>Each phone has a 50:50 of its own.</source>
        <translation>لكل هاتف 50:50 خاص به.</translation>
    </message>
    <message>
        <source>Everybody answers on their own phone, gamepad or keys.</source>
        <translation>يجيب كل لاعب بهاتفه أو يد تحكمه أو مفاتيحه.</translation>
    </message>
</context>
<context>
    <name>hotseat::PhoneServer</name>
    <message>
        <source>%1 is not a numeric address such as 192.168.1.20.</source>
        <translation>العنوان %1 ليس عنوانًا رقميًا مثل 192.168.1.20.</translation>
    </message>
</context>
<context>
    <name>hotseat::PickDialog</name>
    <message>
        <source>Search</source>
        <translation>بحث</translation>
    </message>
    <message>
        <source>&amp;Add these %L1</source>
        <translation>إض&amp;افة المحدد (%L1)</translation>
    </message>
    <message>
        <source>&amp;Add to the quiz</source>
        <translation>إضا&amp;فة إلى الاختبار</translation>
    </message>
    <message>
        <source>It now has %L1.</source>
        <translation>عدد أسئلته الآن %L1.</translation>
    </message>
</context>
<context>
    <name>hotseat::PictureField</name>
    <message>
        <source>Choose a picture</source>
        <translation>اختيار صورة</translation>
    </message>
    <message>
        <source>Description of the picture</source>
        <translation>وصف الصورة</translation>
    </message>
    <message>
        <source>Describe the picture</source>
        <translation>صِف الصورة</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>إزالة الصورة</translation>
    </message>
    <message>
        <source>Choose another picture</source>
        <translation>اختيار صورة أخرى</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>الصور (%1)</translation>
    </message>
</context>
<context>
    <name>hotseat::PictureView</name>
    <message>
        <source>The question’s picture</source>
        <translation>صورة السؤال</translation>
    </message>
    <message>
        <source>This picture is missing: %1</source>
        <translation>هذه الصورة مفقودة: %1</translation>
    </message>
</context>
<context>
    <name>hotseat::PlayerList</name>
    <message>
        <source>Name of player %L1</source>
        <translation>اسم اللاعب %L1</translation>
    </message>
    <message>
        <source>Remove player %L1</source>
        <translation>إزالة اللاعب %L1</translation>
    </message>
    <message>
        <source>Questions for player %L1</source>
        <translation>أسئلة اللاعب %L1</translation>
    </message>
    <message>
        <source>Clock for player %L1</source>
        <translation>مؤقت اللاعب %L1</translation>
    </message>
    <message>
        <source>Usual time</source>
        <translation>الوقت المعتاد</translation>
    </message>
    <message>
        <source>%L1 s extra</source>
        <translation>زيادة %L1 ث</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>بلا مؤقت</translation>
    </message>
    <message>
        <source>Same questions</source>
        <translation>الأسئلة نفسها</translation>
    </message>
    <message>
        <source>Avatar of player %L1</source>
        <translation>شخصية اللاعب %L1</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>اللاعب %L1</translation>
    </message>
</context>
<context>
    <name>hotseat::PlayersPage</name>
    <message>
        <source>%1: %2</source>
        <translation>‏%1: %2</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>لا شيء بعد</translation>
    </message>
    <message>
        <source>Play a game, and your record appears here.</source>
        <translation>العب لعبة ليظهر سجلك هنا.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) finished</source>
        <translation>
            <numerusform>لا ألعاب مكتملة</numerusform>
            <numerusform>لعبة واحدة مكتملة</numerusform>
            <numerusform>لعبتان مكتملتان</numerusform>
            <numerusform>‏%Ln ألعاب مكتملة</numerusform>
            <numerusform>‏%Ln لعبة مكتملة</numerusform>
            <numerusform>‏%Ln لعبة مكتملة</numerusform>
        </translation>
    </message>
    <message>
        <source>Right answers: %L1 of %L2</source>
        <translation>الإجابات الصحيحة: %L1 من %L2</translation>
    </message>
    <message>
        <source>The record is still there</source>
        <translation>لم يُحذف السجل</translation>
    </message>
    <message>
        <source>Forget %1?</source>
        <translation>حذف %1؟</translation>
    </message>
    <message>
        <source>Their record and the questions that they have met are deleted. The Hall of Fame stays.</source>
        <translation>سيُحذف سجل اللاعب وقائمة الأسئلة التي مرّت عليه. تبقى لوحة الشرف كما هي.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>إبقاء</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Badges: %L1 of %L2</source>
        <translation>الشارات: %L1 من %L2</translation>
    </message>
</context>
<context>
    <name>hotseat::PrintCardsDialog</name>
    <message>
        <source>Pages: %L1</source>
        <translation>الصفحات: %L1</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>حفظ بتنسيق PDF</translation>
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
        <translation>جارٍ إعداد الصفحات…</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>حفظ بتنسيق PDF</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>%1 - answer key</source>
        <translation>%1 - مفتاح الإجابات</translation>
    </message>
    <message>
        <source>These are the first %L1 pages of each part. All are printed.</source>
        <translation>هذه الصفحات الأولى (%L1) من كل جزء. ستُطبع كلها.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>الصفحات: %Ln</numerusform>
            <numerusform>الصفحات: %Ln</numerusform>
            <numerusform>الصفحات: %Ln</numerusform>
            <numerusform>الصفحات: %Ln</numerusform>
            <numerusform>الصفحات: %Ln</numerusform>
            <numerusform>الصفحات: %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::ProblemListModel</name>
    <message>
        <source>%1: %2</source>
        <translation>‏%1: %2</translation>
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
        <translation>السؤال %L1 (الصواب %L2٪)</translation>
    </message>
    <message>
        <source>Hard so far: %1</source>
        <translation>الصعب حتى الآن: %1</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>ليس بعد</translation>
    </message>
    <message>
        <source>Working on it</source>
        <translation>قيد الحل</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>صحيحة: %1</translation>
    </message>
    <message>
        <source>Wrong: %1</source>
        <translation>خاطئة: %1</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>انتهى الوقت</translation>
    </message>
    <message>
        <source>Voted: %1</source>
        <translation>صوّت: %1</translation>
    </message>
    <message>
        <source>Struck out</source>
        <translation>مشطوب</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
</context>
<context>
    <name>hotseat::ProgressWall</name>
    <message>
        <source>Questions that everyone has done: %L1 of %L2</source>
        <translation>الأسئلة التي أنجزها الجميع: %L1 من %L2</translation>
    </message>
</context>
<context>
    <name>hotseat::PupilDialog</name>
    <message>
        <source>%1 (%2)</source>
        <translation>‏%1 (%2)</translation>
    </message>
    <message>
        <source>None is remembered yet</source>
        <translation>لا هاتف محفوظ بعد</translation>
    </message>
</context>
<context>
    <name>hotseat::PupilModel</name>
    <message>
        <source>Remembered</source>
        <translation>محفوظ</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>البطاقة</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Nickname</source>
        <translation>الاسم المستعار</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>الهاتف</translation>
    </message>
    <message>
        <source>Accommodations</source>
        <translation>التيسيرات</translation>
    </message>
    <message>
        <source>Time × 1½</source>
        <translation>الوقت × 1.5</translation>
    </message>
    <message>
        <source>Time × 2</source>
        <translation>الوقت × 2</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>بلا مؤقت</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>القراءة الصوتية</translation>
    </message>
    <message>
        <source>One option fewer</source>
        <translation>خيار أقل</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>خط كبير</translation>
    </message>
</context>
<context>
    <name>hotseat::QuestionActions</name>
    <message>
        <source>The bank’s order</source>
        <translation>ترتيب البنك</translation>
    </message>
    <message>
        <source>New question</source>
        <translation>سؤال جديد</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>تكرار</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln question(s)</source>
        <translation>
            <numerusform>إزالة %Ln سؤال</numerusform>
            <numerusform>إزالة سؤال واحد</numerusform>
            <numerusform>إزالة سؤالين</numerusform>
            <numerusform>إزالة %Ln أسئلة</numerusform>
            <numerusform>إزالة %Ln سؤالًا</numerusform>
            <numerusform>إزالة %Ln سؤال</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed. Undo brings it back.</source>
        <translation>تمت الإزالة. اختر «تراجع» لإلغائها.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>نقل</translation>
    </message>
    <message>
        <source>Level of the selected questions:</source>
        <translation>مستوى الأسئلة المحددة:</translation>
    </message>
    <message>
        <source>Set level</source>
        <translation>تعيين المستوى</translation>
    </message>
    <message>
        <source>Category of the selected questions:</source>
        <translation>فئة الأسئلة المحددة:</translation>
    </message>
    <message>
        <source>Set category</source>
        <translation>تعيين الفئة</translation>
    </message>
    <message>
        <source>Number of the question:</source>
        <translation>رقم السؤال:</translation>
    </message>
    <message>
        <source>This bank has no question %1.</source>
        <translation>ليس في هذا البنك سؤال رقمه %1.</translation>
    </message>
</context>
<context>
    <name>hotseat::QuestionCard</name>
    <message>
        <source>Answer: %1</source>
        <translation>الإجابة: %1</translation>
    </message>
</context>
<context>
    <name>hotseat::QuestionForm</name>
    <message>
        <source>+ Pair</source>
        <translation>+ زوج</translation>
    </message>
    <message>
        <source>+ Option</source>
        <translation>+ خيار</translation>
    </message>
    <message>
        <source>The formula in red shows as its source. %1</source>
        <translation>تظهر الصيغة الحمراء بنصها المصدري. %1</translation>
    </message>
</context>
<context>
    <name>hotseat::QuestionList</name>
    <message>
        <source>All levels</source>
        <translation>كل المستويات</translation>
    </message>
    <message>
        <source>All questions</source>
        <translation>كل الأسئلة</translation>
    </message>
    <message>
        <source>With a problem</source>
        <translation>بها مشكلة</translation>
    </message>
    <message>
        <source>All categories</source>
        <translation>كل الفئات</translation>
    </message>
    <message>
        <source>No category</source>
        <translation>بلا فئة</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>لا أسئلة</numerusform>
            <numerusform>سؤال واحد</numerusform>
            <numerusform>سؤالان</numerusform>
            <numerusform>‏%Ln أسئلة</numerusform>
            <numerusform>‏%Ln سؤالًا</numerusform>
            <numerusform>‏%Ln سؤال</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>‏%L1 من %L2</translation>
    </message>
    <message>
        <source>No questions yet</source>
        <translation>لا أسئلة بعد</translation>
    </message>
    <message>
        <source>Type one, paste some from Word or another bank, or drop a file here.</source>
        <translation>اكتب سؤالًا، أو الصق أسئلة من Word أو من بنك آخر، أو أفلت ملفًا هنا.</translation>
    </message>
    <message>
        <source>Type a question</source>
        <translation>كتابة سؤال</translation>
    </message>
    <message>
        <source>Nothing fits</source>
        <translation>لا شيء يطابق</translation>
    </message>
    <message>
        <source>No question of this bank passes the search and the filters.</source>
        <translation>لا سؤال في هذا البنك يطابق البحث والتصفية.</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>عرض الكل</translation>
    </message>
</context>
<context>
    <name>hotseat::QuestionMime</name>
    <message>
        <source>Answer: %1</source>
        <translation>الإجابة: %1</translation>
    </message>
    <message>
        <source>Explanation: %1</source>
        <translation>الشرح: %1</translation>
    </message>
</context>
<context>
    <name>hotseat::QuestionTableModel</name>
    <message>
        <source>No.</source>
        <extracomment>&quot;No.&quot; is short for number.</extracomment>
        <translation>الرقم</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>السؤال</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>الإجابة</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>المستوى</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>الفئة</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>النوع</translation>
    </message>
</context>
<context>
    <name>hotseat::QuizBuilder</name>
    <message>
        <source>No questions yet</source>
        <translation>لا أسئلة بعد</translation>
    </message>
    <message>
        <source>Pick them by hand from any of your banks, or by a rule such as “five on fractions” or “three that 7B missed last month”.</source>
        <translation>اخترها يدويًا من أي من بنوكك، أو بقاعدة مثل «خمسة عن الكسور» أو «ثلاثة أخطأ فيها 7ب الشهر الماضي».</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more like this.</source>
        <translation>
            <numerusform>المزيد مثله: %Ln.</numerusform>
            <numerusform>المزيد مثله: %Ln.</numerusform>
            <numerusform>المزيد مثله: %Ln.</numerusform>
            <numerusform>المزيد مثله: %Ln.</numerusform>
            <numerusform>المزيد مثله: %Ln.</numerusform>
            <numerusform>المزيد مثله: %Ln.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::QuizDocument</name>
    <message>
        <source>Only in this quiz</source>
        <translation>في هذا الاختبار فقط</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>سؤال</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>الإجابة</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>البنك</translation>
    </message>
</context>
<context>
    <name>hotseat::QuizSession</name>
    <message>
        <source>The class has voted, so its votes decide.</source>
        <translation>صوّت الفصل، فأصواته هي التي تقرر.</translation>
    </message>
    <message>
        <source>A correction to an earlier question was taken back.</source>
        <translation>تم التراجع عن تصحيح لسؤال سابق.</translation>
    </message>
</context>
<context>
    <name>hotseat::QuizzesPage</name>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>لا أسئلة</numerusform>
            <numerusform>سؤال واحد</numerusform>
            <numerusform>سؤالان</numerusform>
            <numerusform>‏%Ln أسئلة</numerusform>
            <numerusform>‏%Ln سؤالًا</numerusform>
            <numerusform>‏%Ln سؤال</numerusform>
        </translation>
    </message>
    <message>
        <source>Make your first quiz</source>
        <translation>أنشئ اختبارك الأول</translation>
    </message>
    <message>
        <source>A quiz is the questions that you choose, from any banks, in your order. Play it, set it as homework or print it, as often as you like.</source>
        <translation>الاختبار أسئلة تختارها من أي بنك وبترتيبك. العبه أو عيّنه واجبًا أو اطبعه كلما شئت.</translation>
    </message>
    <message>
        <source>New quiz</source>
        <translation>اختبار جديد</translation>
    </message>
    <message>
        <source>Quiz of %1</source>
        <translation>اختبار %1</translation>
    </message>
    <message>
        <source>Working on the quiz…</source>
        <translation>جارٍ تجهيز الاختبار…</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>‏%1 (نسخة)</translation>
    </message>
    <message>
        <source>Delete the quiz</source>
        <translation>حذف الاختبار</translation>
    </message>
    <message>
        <source>Delete “%1”? Its questions stay in their banks, and its lessons in the gradebook.</source>
        <translation>هل تريد حذف «%1»؟ تبقى أسئلته في بنوكها ودروسه في سجل الدرجات.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Something is missing</source>
        <translation>هناك شيء ناقص</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>The pages are ready.</source>
        <translation>الصفحات جاهزة.</translation>
    </message>
    <message>
        <source>This format cannot hold everything</source>
        <translation>هذا التنسيق لا يستوعب كل شيء</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>حفظ على أي حال</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>تم حفظ %1</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>لم تنجح العملية</translation>
    </message>
</context>
<context>
    <name>hotseat::RaceView</name>
    <message>
        <source>The race up the ladder</source>
        <translation>السباق على السلّم</translation>
    </message>
    <message>
        <source>SAFE</source>
        <translation>أمان</translation>
    </message>
</context>
<context>
    <name>hotseat::RankingModel</name>
    <message>
        <source>Place</source>
        <translation>المركز</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>ملاحظة</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>الجائزة</translation>
    </message>
</context>
<context>
    <name>hotseat::ReadinessStrip</name>
    <message>
        <source>Nothing to fix</source>
        <translation>لا شيء للإصلاح</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) to fix</source>
        <translation>
            <numerusform>لا أسئلة للإصلاح</numerusform>
            <numerusform>سؤال واحد للإصلاح</numerusform>
            <numerusform>سؤالان للإصلاح</numerusform>
            <numerusform>‏%Ln أسئلة للإصلاح</numerusform>
            <numerusform>‏%Ln سؤالًا للإصلاح</numerusform>
            <numerusform>‏%Ln سؤال للإصلاح</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: needs %n more</source>
        <translation>
            <numerusform>‏%1: لا ينقصه شيء</numerusform>
            <numerusform>‏%1: ينقصه سؤال واحد</numerusform>
            <numerusform>‏%1: ينقصه سؤالان</numerusform>
            <numerusform>‏%1: تنقصه %Ln أسئلة</numerusform>
            <numerusform>‏%1: ينقصه %Ln سؤالًا</numerusform>
            <numerusform>‏%1: ينقصه %Ln سؤال</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: up to %n player(s)</source>
        <translation>
            <numerusform>‏%1: لا يكفي لأي لاعب</numerusform>
            <numerusform>‏%1: لاعب واحد</numerusform>
            <numerusform>‏%1: حتى لاعبَين</numerusform>
            <numerusform>‏%1: حتى %Ln لاعبين</numerusform>
            <numerusform>‏%1: حتى %Ln لاعبًا</numerusform>
            <numerusform>‏%1: حتى %Ln لاعب</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n player(s), with all kinds</source>
        <translation>
            <numerusform>‏%1: لا يكفي لأي لاعب، بكل الأنواع</numerusform>
            <numerusform>‏%1: لاعب واحد، بكل الأنواع</numerusform>
            <numerusform>‏%1: لاعبان، بكل الأنواع</numerusform>
            <numerusform>‏%1: %Ln لاعبين، بكل الأنواع</numerusform>
            <numerusform>‏%1: %Ln لاعبًا، بكل الأنواع</numerusform>
            <numerusform>‏%1: %Ln لاعب، بكل الأنواع</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::ReportWindow</name>
    <message>
        <source>&amp;Workbook (xlsx)…</source>
        <translation>&amp;مصنف (xlsx)…</translation>
    </message>
    <message>
        <source>Workbooks (*.xlsx)</source>
        <translation>المصنفات (*.xlsx)</translation>
    </message>
    <message>
        <source>&amp;PDF…</source>
        <translation>مل&amp;ف PDF…</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>ملفات PDF (*.pdf)</translation>
    </message>
    <message>
        <source>P&amp;upils as CSV…</source>
        <translation>ال&amp;تلاميذ بتنسيق CSV…</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>ملفات CSV (*.csv)</translation>
    </message>
    <message>
        <source>&amp;Questions as CSV…</source>
        <translation>الأ&amp;سئلة بتنسيق CSV…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot; of %2, with its names and answers? This cannot be undone.</source>
        <translation>هل تريد حذف «%1» بتاريخ %2 بما فيه من أسماء وإجابات؟ لا يمكن التراجع عن ذلك.</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>أُلغي التصدير.</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>تصدير التقرير</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>تم حفظ %1.</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>جارٍ حفظ %1…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;حذف</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>جارٍ الحذف…</translation>
    </message>
    <message>
        <source>This lesson is not saved yet.</source>
        <translation>لم يُحفظ هذا الدرس بعد.</translation>
    </message>
    <message>
        <source>Reading the lesson…</source>
        <translation>جارٍ قراءة الدرس…</translation>
    </message>
    <message>
        <source>No lessons yet</source>
        <translation>لا دروس بعد</translation>
    </message>
    <message>
        <source>After a game with a class, its report is here.</source>
        <translation>بعد اللعب مع فصل، تجد تقريره هنا.</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>إغلا&amp;ق</translation>
    </message>
    <message>
        <source>This lesson cannot be shown</source>
        <translation>يتعذّر عرض هذا الدرس</translation>
    </message>
    <message numerus="yes">
        <source>%Ln missed question(s):</source>
        <translation>
            <numerusform>أسئلة أُخطئ فيها (%Ln):</numerusform>
            <numerusform>أسئلة أُخطئ فيها (%Ln):</numerusform>
            <numerusform>أسئلة أُخطئ فيها (%Ln):</numerusform>
            <numerusform>أسئلة أُخطئ فيها (%Ln):</numerusform>
            <numerusform>أسئلة أُخطئ فيها (%Ln):</numerusform>
            <numerusform>أسئلة أُخطئ فيها (%Ln):</numerusform>
        </translation>
    </message>
    <message>
        <source>No question was missed.</source>
        <translation>لا أسئلة أُخطئ فيها.</translation>
    </message>
    <message>
        <source>Kept under Quizzes as &quot;%1&quot;.</source>
        <translation>حُفظ في «الاختبارات» باسم «%1».</translation>
    </message>
</context>
<context>
    <name>hotseat::Room</name>
    <message>
        <source>Join at %1 with the code %2</source>
        <translation>انضم عبر %1 بالرمز %2</translation>
    </message>
</context>
<context>
    <name>hotseat::RoomAudience</name>
    <message>
        <source>nobody in the room voted</source>
        <translation>لم يصوّت أحد من الحاضرين</translation>
    </message>
    <message>
        <source>nobody in the class voted</source>
        <translation>لم يصوّت أحد في الفصل</translation>
    </message>
    <message>
        <source>Everybody else: answer now!</source>
        <translation>البقية: أجيبوا الآن!</translation>
    </message>
    <message>
        <source>The class is voting. Enter shows the result.</source>
        <translation>الفصل يصوّت. يعرض Enter النتيجة.</translation>
    </message>
</context>
<context>
    <name>hotseat::RosterModel</name>
    <message>
        <source>Online</source>
        <translation>متصل</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>غير متصل</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>الفريق</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>الهاتف</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>أجاب</translation>
    </message>
    <message>
        <source>%1, by you</source>
        <translation>‏%1، بإدخالك</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>‏%L1 من %L2</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>صحيحة</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>ضيف</translation>
    </message>
</context>
<context>
    <name>hotseat::RosterPanel</name>
    <message>
        <source>%1, code %2</source>
        <translation>‏%1، الرمز %2</translation>
    </message>
    <message>
        <source>New name:</source>
        <translation>الاسم الجديد:</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>دمج</translation>
    </message>
    <message>
        <source>Remove %1? Their answers will count in none of the games since you opened the classroom.</source>
        <translation>هل تريد إزالة %1؟ لن تُحتسب إجاباته في أي لعبة منذ أن فتحت الفصل الدراسي.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Who else is %1? The two become one pupil, under the name that you choose, or the one on the class’s list. Where both have answered, the first answer counts.</source>
        <translation>من هو %1 أيضًا؟ يصبح الاثنان تلميذًا واحدًا بالاسم الذي تختاره أو الذي في قائمة الفصل. وحيث أجاب كلاهما تُحتسب الإجابة الأولى.</translation>
    </message>
</context>
<context>
    <name>hotseat::RuleDialog</name>
    <message>
        <source>Any bank</source>
        <translation>أي بنك</translation>
    </message>
    <message>
        <source>Any category</source>
        <translation>أي فئة</translation>
    </message>
    <message>
        <source>Any level</source>
        <translation>أي مستوى</translation>
    </message>
    <message>
        <source>Missed or not</source>
        <translation>أُخطئ فيها أم لا</translation>
    </message>
    <message>
        <source>Questions that most of a class got wrong in a lesson.</source>
        <translation>أسئلة أخطأ فيها معظم الفصل في أحد الدروس.</translation>
    </message>
    <message>
        <source>In the last week</source>
        <translation>في آخر أسبوع</translation>
    </message>
    <message>
        <source>In the last month</source>
        <translation>في آخر شهر</translation>
    </message>
    <message>
        <source>In the last three months</source>
        <translation>في آخر ثلاثة أشهر</translation>
    </message>
    <message>
        <source>In the last year</source>
        <translation>في آخر سنة</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>جارٍ البحث…</translation>
    </message>
    <message>
        <source>No question fits this rule.</source>
        <translation>لا سؤال يطابق هذه القاعدة.</translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln question(s) of the %L1 that you asked for.</source>
        <translation>
            <numerusform>المتاح %Ln فقط من الأسئلة التي طلبتها (%L1).</numerusform>
            <numerusform>المتاح %Ln فقط من الأسئلة التي طلبتها (%L1).</numerusform>
            <numerusform>المتاح %Ln فقط من الأسئلة التي طلبتها (%L1).</numerusform>
            <numerusform>المتاح %Ln فقط من الأسئلة التي طلبتها (%L1).</numerusform>
            <numerusform>المتاح %Ln فقط من الأسئلة التي طلبتها (%L1).</numerusform>
            <numerusform>المتاح %Ln فقط من الأسئلة التي طلبتها (%L1).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln question(s) that fit</source>
        <translation>
            <numerusform>‏%L1 من الأسئلة المطابقة (%Ln)</numerusform>
            <numerusform>‏%L1 من الأسئلة المطابقة (%Ln)</numerusform>
            <numerusform>‏%L1 من الأسئلة المطابقة (%Ln)</numerusform>
            <numerusform>‏%L1 من الأسئلة المطابقة (%Ln)</numerusform>
            <numerusform>‏%L1 من الأسئلة المطابقة (%Ln)</numerusform>
            <numerusform>‏%L1 من الأسئلة المطابقة (%Ln)</numerusform>
        </translation>
    </message>
    <message>
        <source>Loosen the rule to find more.</source>
        <translation>وسّع القاعدة لتجد المزيد.</translation>
    </message>
    <message numerus="yes">
        <source>The quiz already has %Ln more that fit.</source>
        <translation>
            <numerusform>أسئلة مطابقة أخرى موجودة في الاختبار: %Ln.</numerusform>
            <numerusform>أسئلة مطابقة أخرى موجودة في الاختبار: %Ln.</numerusform>
            <numerusform>أسئلة مطابقة أخرى موجودة في الاختبار: %Ln.</numerusform>
            <numerusform>أسئلة مطابقة أخرى موجودة في الاختبار: %Ln.</numerusform>
            <numerusform>أسئلة مطابقة أخرى موجودة في الاختبار: %Ln.</numerusform>
            <numerusform>أسئلة مطابقة أخرى موجودة في الاختبار: %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln question(s)</source>
        <translation>
            <numerusform>إضافة %Ln سؤال</numerusform>
            <numerusform>إضافة سؤال واحد</numerusform>
            <numerusform>إضافة سؤالين</numerusform>
            <numerusform>إضافة %Ln أسئلة</numerusform>
            <numerusform>إضافة %Ln سؤالًا</numerusform>
            <numerusform>إضافة %Ln سؤال</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::RulesDialog</name>
    <message>
        <source>Out, with the last safe haven</source>
        <translation>خروج بجائزة آخر محطة أمان</translation>
    </message>
    <message>
        <source>Out, with the prize so far</source>
        <translation>خروج بالرصيد الحالي</translation>
    </message>
    <message>
        <source>Play goes on</source>
        <translation>يستمر اللعب</translation>
    </message>
    <message>
        <source>Save and use</source>
        <translation>حفظ واستخدام</translation>
    </message>
    <message>
        <source>New, from %1</source>
        <translation>جديدة، على أساس «%1»</translation>
    </message>
    <message>
        <source>Our rules</source>
        <translation>قواعدنا</translation>
    </message>
    <message>
        <source>Your rules get a Hall of Fame of their own.</source>
        <translation>لقواعدك لوحة شرف خاصة بها.</translation>
    </message>
    <message>
        <source>Kept in %1. Other prizes start a new Hall of Fame.</source>
        <translation>محفوظة في %1. تغيير الجوائز يبدأ لوحة شرف جديدة.</translation>
    </message>
    <message>
        <source>These rules were not saved</source>
        <translation>لم تُحفظ هذه القواعد</translation>
    </message>
    <message>
        <source>Delete the rule set “%1”?</source>
        <translation>حذف مجموعة القواعد «%1»؟</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
</context>
<context>
    <name>hotseat::ScoreboardPage</name>
    <message>
        <source>Nobody yet. The seat is waiting for you.</source>
        <translation>لا أحد بعد. المقعد بانتظارك.</translation>
    </message>
    <message>
        <source>What could not be read</source>
        <translation>ما تعذّرت قراءته</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>لا مشكلات</numerusform>
            <numerusform>مشكلة واحدة</numerusform>
            <numerusform>مشكلتان</numerusform>
            <numerusform>‏%Ln مشكلات</numerusform>
            <numerusform>‏%Ln مشكلة</numerusform>
            <numerusform>‏%Ln مشكلة</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove this entry?</source>
        <translation>إزالة هذه النتيجة؟</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>‏%1، برصيد %2</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>إبقاء</translation>
    </message>
    <message>
        <source>Clear this list?</source>
        <translation>مسح هذه القائمة؟</translation>
    </message>
    <message>
        <source>All entries for %1 will be gone for good.</source>
        <translation>ستُمسح كل نتائج «%1» نهائيًا.</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>إبقاء</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>مسح القائمة</translation>
    </message>
    <message>
        <source>The list was not changed</source>
        <translation>لم تتغير القائمة</translation>
    </message>
</context>
<context>
    <name>hotseat::SeatGrid</name>
    <message>
        <source>Free seat</source>
        <translation>مقعد شاغر</translation>
    </message>
</context>
<context>
    <name>hotseat::SeatingDialog</name>
    <message>
        <source>No class: pupils type a name</source>
        <translation>بلا فصل: يكتب التلاميذ أسماءهم</translation>
    </message>
</context>
<context>
    <name>hotseat::SetHomeworkDialog</name>
    <message numerus="yes">
        <source>%Ln question(s) on a ladder of their own, with no clock.</source>
        <translation>
            <numerusform>عدد الأسئلة: %Ln، على سلّم خاص وبلا مؤقت.</numerusform>
            <numerusform>عدد الأسئلة: %Ln، على سلّم خاص وبلا مؤقت.</numerusform>
            <numerusform>عدد الأسئلة: %Ln، على سلّم خاص وبلا مؤقت.</numerusform>
            <numerusform>عدد الأسئلة: %Ln، على سلّم خاص وبلا مؤقت.</numerusform>
            <numerusform>عدد الأسئلة: %Ln، على سلّم خاص وبلا مؤقت.</numerusform>
            <numerusform>عدد الأسئلة: %Ln، على سلّم خاص وبلا مؤقت.</numerusform>
        </translation>
    </message>
    <message>
        <source>Packing the homework…</source>
        <translation>جارٍ تجهيز الواجب…</translation>
    </message>
    <message>
        <source>Save homework</source>
        <translation>حفظ الواجب</translation>
    </message>
    <message>
        <source>Homework (*.%1)</source>
        <translation>واجب (*.%1)</translation>
    </message>
    <message>
        <source>The homework is ready</source>
        <translation>الواجب جاهز</translation>
    </message>
    <message>
        <source>Saved as %1 (%2).</source>
        <translation>حُفظ باسم %1 (%2).</translation>
    </message>
    <message>
        <source>1. Send the file to your pupils, by mail, chat or a shared folder. For an iPhone or iPad, put it on a web site and send the link.

2. They open it in a browser, play, and send back the code that it ends in.

3. Paste the codes under Results, in “Take in homework…”.</source>
        <translation>1. أرسل الملف إلى تلاميذك بالبريد أو المحادثة أو مجلد مشترك. ولأجهزة iPhone وiPad، ضعه على موقع ويب وأرسل الرابط.

2. يفتحونه في متصفح ويلعبون، ثم يرسلون الرمز الذي يظهر في النهاية.

3. الصق الرموز في «النتائج» ضمن «استلام الواجبات…».</translation>
    </message>
    <message>
        <source>1. Upload the zip as it is: in Moodle as a SCORM package, in Canvas under SCORM.

2. Pupils play it in the course, and can stop and go on later.

3. Their scores appear in the course’s own gradebook, as percentages.</source>
        <translation>1. ارفع ملف zip كما هو: في Moodle كحزمة SCORM، وفي Canvas ضمن SCORM.

2. يلعبه التلاميذ في المقرر، ويمكنهم التوقف والمتابعة لاحقًا.

3. تظهر درجاتهم نسبًا مئوية في سجل درجات المقرر.</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more like these.</source>
        <translation>
            <numerusform>والمزيد مثلها: %Ln.</numerusform>
            <numerusform>والمزيد مثلها: %Ln.</numerusform>
            <numerusform>والمزيد مثلها: %Ln.</numerusform>
            <numerusform>والمزيد مثلها: %Ln.</numerusform>
            <numerusform>والمزيد مثلها: %Ln.</numerusform>
            <numerusform>والمزيد مثلها: %Ln.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hotseat::SettingsPage</name>
    <message>
        <source>The system’s language</source>
        <translation>لغة النظام</translation>
    </message>
    <message>
        <source>Full suspense</source>
        <translation>تشويق كامل</translation>
    </message>
    <message>
        <source>Brisk</source>
        <translation>سريع</translation>
    </message>
    <message>
        <source>No waiting</source>
        <translation>بلا انتظار</translation>
    </message>
    <message>
        <source>Volume: %L1%</source>
        <translation>مستوى الصوت: %L1%</translation>
    </message>
    <message>
        <source>This computer has no voice that Hot Seat can read aloud with.</source>
        <translation>ليس في هذا الحاسوب صوت يستخدمه Hot Seat للقراءة الصوتية.</translation>
    </message>
    <message>
        <source>A wiki’s address starts with https:// and ends in api.php.</source>
        <translation>يبدأ عنوان الويكي بـ https://‎ وينتهي بـ api.php.</translation>
    </message>
</context>
<context>
    <name>hotseat::ShareChart</name>
    <message>
        <source>class average</source>
        <translation>متوسط الفصل</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>أقل من %1</translation>
    </message>
    <message>
        <source>Share right</source>
        <translation>نسبة الصواب</translation>
    </message>
</context>
<context>
    <name>hotseat::ShowSheet</name>
    <message>
        <source>OK</source>
        <translation>حسنًا</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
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
        <translation>تجربة – Hot Seat</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>تجربة</translation>
    </message>
    <message>
        <source>Answers would be lost</source>
        <translation>ستضيع إجابات</translation>
    </message>
    <message>
        <source>Keep trying</source>
        <translation>مواصلة المحاولة</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>إغلاق على أي حال</translation>
    </message>
</context>
<context>
    <name>hotseat::SofaView</name>
    <message>
        <source>%2: %L1, has answered</source>
        <translation>‏%2: %L1، تمت الإجابة</translation>
    </message>
    <message>
        <source>%2: %L1</source>
        <translation>‏%2: %L1</translation>
    </message>
    <message>
        <source>Side scores</source>
        <translation>الأرصدة الجانبية</translation>
    </message>
    <message>
        <source>Playing along</source>
        <translation>المشاركون</translation>
    </message>
</context>
<context>
    <name>hotseat::SoundField</name>
    <message>
        <source>Choose a sound clip</source>
        <translation>اختيار مقطع صوتي</translation>
    </message>
    <message>
        <source>Description of the sound clip</source>
        <translation>وصف المقطع الصوتي</translation>
    </message>
    <message>
        <source>Describe the sound clip</source>
        <translation>صِف المقطع الصوتي</translation>
    </message>
    <message>
        <source>Remove the sound clip</source>
        <translation>إزالة المقطع الصوتي</translation>
    </message>
    <message>
        <source>Sound clips (%1)</source>
        <translation>المقاطع الصوتية (%1)</translation>
    </message>
    <message>
        <source>Stop the sound clip</source>
        <translation>إيقاف المقطع الصوتي</translation>
    </message>
    <message>
        <source>Play the sound clip</source>
        <translation>تشغيل المقطع الصوتي</translation>
    </message>
</context>
<context>
    <name>hotseat::SourceLineModel</name>
    <message>
        <source>Question</source>
        <translation>السؤال</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>الخيار</translation>
    </message>
    <message>
        <source>✓ Right</source>
        <translation>✓ صحيح</translation>
    </message>
    <message>
        <source>✓ Answer</source>
        <translation>✓ الإجابة</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>الشرح</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>عنوان</translation>
    </message>
    <message>
        <source>✗ Not used</source>
        <translation>✗ غير مستخدم</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>قُرئ على أنه</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>في الملف</translation>
    </message>
</context>
<context>
    <name>hotseat::SourcePane</name>
    <message numerus="yes">
        <source>%Ln line(s) not used</source>
        <translation>
            <numerusform>لا أسطر غير مستخدمة</numerusform>
            <numerusform>سطر واحد غير مستخدم</numerusform>
            <numerusform>سطران غير مستخدمين</numerusform>
            <numerusform>‏%Ln أسطر غير مستخدمة</numerusform>
            <numerusform>‏%Ln سطرًا غير مستخدم</numerusform>
            <numerusform>‏%Ln سطر غير مستخدم</numerusform>
        </translation>
    </message>
    <message>
        <source>Every line is used</source>
        <translation>كل الأسطر مستخدمة</translation>
    </message>
    <message>
        <source>Misread? Select one line and say what it is. The rest will follow.</source>
        <translation>قراءة خاطئة؟ حدد سطرًا وبيّن ما هو، وستتبعه البقية.</translation>
    </message>
    <message>
        <source>Lines like line %1 start a question.</source>
        <translation>الأسطر المشابهة للسطر %1 تبدأ سؤالًا.</translation>
    </message>
    <message>
        <source>Options like that in line %1 are right.</source>
        <translation>الخيارات المشابهة لخيار السطر %1 صحيحة.</translation>
    </message>
</context>
<context>
    <name>hotseat::StageView</name>
    <message>
        <source>used</source>
        <translation>مستخدَمة</translation>
    </message>
</context>
<context>
    <name>hotseat::StandingsPage</name>
    <message>
        <source>Classroom</source>
        <translation>الفصل الدراسي</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>جولة أخرى</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>العب مجددًا</translation>
    </message>
    <message>
        <source>Who’s playing?</source>
        <translation>من سيلعب؟</translation>
    </message>
</context>
<context>
    <name>hotseat::StartPage</name>
    <message>
        <source>No lessons yet</source>
        <translation>لا دروس بعد</translation>
    </message>
    <message>
        <source>Press Start to try one with the built-in questions. Every lesson is kept here, with its report.</source>
        <translation>اضغط «ابدأ» لتجربة درس بالأسئلة المدمجة. يُحفظ كل درس هنا مع تقريره.</translation>
    </message>
    <message>
        <source>Reading your lessons…</source>
        <translation>جارٍ قراءة دروسك…</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln question(s))</source>
        <translation>
            <numerusform>‏%1 (الأسئلة: %Ln)</numerusform>
            <numerusform>‏%1 (الأسئلة: %Ln)</numerusform>
            <numerusform>‏%1 (الأسئلة: %Ln)</numerusform>
            <numerusform>‏%1 (الأسئلة: %Ln)</numerusform>
            <numerusform>‏%1 (الأسئلة: %Ln)</numerusform>
            <numerusform>‏%1 (الأسئلة: %Ln)</numerusform>
        </translation>
    </message>
    <message>
        <source>Questions drawn from a bank</source>
        <translation>أسئلة مسحوبة من بنك</translation>
    </message>
    <message>
        <source>Whoever joins</source>
        <translation>كل من ينضم</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
</context>
<context>
    <name>hotseat::TopicPicker</name>
    <message>
        <source>All topics</source>
        <translation>كل المواضيع</translation>
    </message>
    <message numerus="yes">
        <source>%Ln topic(s)</source>
        <translation>
            <numerusform>لا مواضيع</numerusform>
            <numerusform>موضوع واحد</numerusform>
            <numerusform>موضوعان</numerusform>
            <numerusform>‏%Ln مواضيع</numerusform>
            <numerusform>‏%Ln موضوعًا</numerusform>
            <numerusform>‏%Ln موضوع</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>‏%1 (%2)</translation>
    </message>
</context>
<context>
    <name>hotseat::TransferActions</name>
    <message>
        <source>Reading…</source>
        <translation>جارٍ القراءة…</translation>
    </message>
    <message>
        <source>Select at most %L1 questions for this. To take more to another bank, drag them onto it.</source>
        <translation>أقصى عدد من الأسئلة لهذا الإجراء %L1. لنقل المزيد إلى بنك آخر اسحبها إليه.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln question(s).</source>
        <translation>
            <numerusform>تم نسخ %Ln سؤال.</numerusform>
            <numerusform>تم نسخ سؤال واحد.</numerusform>
            <numerusform>تم نسخ سؤالين.</numerusform>
            <numerusform>تم نسخ %Ln أسئلة.</numerusform>
            <numerusform>تم نسخ %Ln سؤالًا.</numerusform>
            <numerusform>تم نسخ %Ln سؤال.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>قص</translation>
    </message>
    <message>
        <source>Cut. Paste puts it into any bank of yours.</source>
        <translation>تم القص. يمكنك اللصق في أي من بنوكك.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>لصق</translation>
    </message>
    <message>
        <source>Open a bank of your own, or make a new one, and paste there.</source>
        <translation>افتح أحد بنوكك أو أنشئ بنكًا جديدًا، والصق فيه.</translation>
    </message>
    <message>
        <source>The copied questions could not be read. Copy them again.</source>
        <translation>تعذّرت قراءة الأسئلة المنسوخة. انسخها مجددًا.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln question(s) to “%1”.</source>
        <translation>
            <numerusform>تمت إضافة %Ln سؤال إلى «%1».</numerusform>
            <numerusform>تمت إضافة سؤال واحد إلى «%1».</numerusform>
            <numerusform>تمت إضافة سؤالين إلى «%1».</numerusform>
            <numerusform>تمت إضافة %Ln أسئلة إلى «%1».</numerusform>
            <numerusform>تمت إضافة %Ln سؤالًا إلى «%1».</numerusform>
            <numerusform>تمت إضافة %Ln سؤال إلى «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no other bank yet. Make one with New bank.</source>
        <translation>ليس لديك بنك آخر بعد. أنشئ واحدًا من «بنك جديد».</translation>
    </message>
    <message>
        <source>Move the selected questions to:</source>
        <translation>نقل الأسئلة المحددة إلى:</translation>
    </message>
    <message>
        <source>Move to another bank</source>
        <translation>نقل إلى بنك آخر</translation>
    </message>
    <message numerus="yes">
        <source>Moved %Ln question(s) to “%1”.</source>
        <translation>
            <numerusform>تم نقل %Ln سؤال إلى «%1».</numerusform>
            <numerusform>تم نقل سؤال واحد إلى «%1».</numerusform>
            <numerusform>تم نقل سؤالين إلى «%1».</numerusform>
            <numerusform>تم نقل %Ln أسئلة إلى «%1».</numerusform>
            <numerusform>تم نقل %Ln سؤالًا إلى «%1».</numerusform>
            <numerusform>تم نقل %Ln سؤال إلى «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>The last change is still being saved. Try again in a moment.</source>
        <translation>ما زال آخر تغيير قيد الحفظ. حاول بعد لحظة.</translation>
    </message>
    <message>
        <source>Add the selected questions to:</source>
        <translation>إضافة الأسئلة المحددة إلى:</translation>
    </message>
    <message>
        <source>A new quiz</source>
        <translation>اختبار جديد</translation>
    </message>
</context>
<context>
    <name>hotseat::TrendPane</name>
    <message>
        <source>Nothing to follow yet</source>
        <translation>لا شيء لمتابعته بعد</translation>
    </message>
    <message>
        <source>This needs answers from phones, cards or homework, or ones that you enter.</source>
        <translation>يتطلب هذا إجابات من الهواتف أو البطاقات أو الواجبات، أو إجابات تُدخلها أنت.</translation>
    </message>
</context>
<context>
    <name>hotseat::Trophy</name>
    <message>
        <source>The winner’s cup</source>
        <translation>كأس الفائز</translation>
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
        <translation>الصحيح: من %1 إلى %2.</translation>
    </message>
    <message>
        <source>Right: exactly %1.</source>
        <translation>الصحيح: %1 بالضبط.</translation>
    </message>
    <message>
        <source>“%1” is not a number, so it is ignored. Write it as 3.14, 22/7 or 3e8, with the unit in its own field.</source>
        <translation>‏«%1» ليس عددًا، لذا يُتجاهل. اكتبه مثل 3.14 أو 22/7 أو 3e8، والوحدة في حقلها.</translation>
    </message>
</context>
<context>
    <name>hotseat::TypedAnswerList</name>
    <message>
        <source>Right</source>
        <translation>صحيحة</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>مقبولة</translation>
    </message>
    <message>
        <source>Near miss</source>
        <translation>قريبة</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>خاطئة</translation>
    </message>
    <message>
        <source>Accept “%1” (F2)</source>
        <translation>قبول «%1» (F2)</translation>
    </message>
    <message>
        <source>No near miss to accept</source>
        <translation>لا إجابة قريبة لقبولها</translation>
    </message>
    <message>
        <source>(The right answer)</source>
        <translation>(الإجابة الصحيحة)</translation>
    </message>
</context>
<context>
    <name>hotseat::VoteBars</name>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>The vote is on</source>
        <translation>التصويت جارٍ</translation>
    </message>
</context>
<context>
    <name>hotseat::WebAudience</name>
    <message>
        <source>This lifeline sends the question and its options to %1, and nothing else. Settings can switch it off.</source>
        <translation>ترسل هذه الوسيلة السؤال وخياراته إلى %1، ولا شيء غير ذلك. يمكن إيقافها من الإعدادات.</translation>
    </message>
    <message>
        <source>Searching %1…</source>
        <translation>جارٍ البحث في %1…</translation>
    </message>
    <message>
        <source>The clock stands still.</source>
        <translation>المؤقت متوقف.</translation>
    </message>
    <message>
        <source>The web cannot see a question’s picture or hear its sound.</source>
        <translation>لا يرى الويب صورة السؤال ولا يسمع صوته.</translation>
    </message>
</context>
<context>
    <name>hotseat::Windows</name>
    <message>
        <source>Answers would be lost</source>
        <translation>ستضيع إجابات</translation>
    </message>
    <message>
        <source>Go on without them</source>
        <translation>المتابعة بدونها</translation>
    </message>
</context>
<context>
    <name>hotseat::WriteQueue</name>
    <message>
        <source>Another copy of Hot Seat has restored a backup, so your banks are now as they were then. The library as it was just before, with your work, is kept: see File &gt; Restore a backup.</source>
        <translation>استعادت نسخة أخرى من Hot Seat نسخة احتياطية، فعادت بنوك أسئلتك إلى ما كانت عليه حينها. المكتبة كما كانت قبيل ذلك محفوظة ومعها عملك: راجع ملف &gt; استعادة نسخة احتياطية.</translation>
    </message>
</context>
</TS>
