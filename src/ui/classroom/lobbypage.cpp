#include "ui/classroom/lobbypage.h"
#include "ui_lobbypage.h"

#include "play/wording.h"
#include "storage/quizzes/quizbook.h"
#include "ui/classroom/seatingdialog.h"
#include "ui/dialogs/prompts.h"
#include "ui/stage/stagekeys.h"
#include "ui/widgets/showsheet.h"

#include <QClipboard>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

constexpr qsizetype mostNamesShown = 80;

QString entryOf(const Participant &pupil)
{
    // A class is listed before anybody comes. A tick by a nickname would give away whose it is.
    const bool isTicked = pupil.isPresent && !pupil.pupil.isEmpty() && pupil.nickname.isEmpty();
    return QString((isTicked ? u"✓ "_s : QString()) + pupil.shownName()).replace(u' ', QChar::Nbsp);
}

QString namesOf(QList<Participant> pupils)
{
    // The order of the class's list would give away who has which nickname.
    std::ranges::stable_sort(pupils, {}, &Participant::nickname);
    QMap<std::pair<qsizetype, QString>, QStringList> teams;
    for (const Participant &pupil : pupils.mid(std::max<qsizetype>(0, pupils.size() - mostNamesShown)))
        teams[{pupil.team.size(), pupil.team}].append(entryOf(pupil));
    // No line starts with the dot.
    const QString dot = u"\u00a0\u00a0·  "_s;
    QStringList lines;
    for (const auto &[team, names] : teams.asKeyValueRange())
        lines.append(team.second.isEmpty() ? names.join(dot)
                                           : LobbyPage::tr("%1: %2").arg(team.second, names.join(dot)));
    return lines.join(u'\n');
}

} // namespace

LobbyPage::LobbyPage(const ShowContext &context, Attendance &attendance, ShowSheet &sheet, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::LobbyPage>())
    , m_context(context)
    , m_attendance(attendance)
    , m_sheet(sheet)
{
    m_ui->setupUi(this);
    m_ui->door->attach(attendance.room(), context.settings,
                       {tr("Pupils can answer on their phones, over the school’s Wi-Fi, with no internet and "
                           "no accounts. Or play without phones, and count hands."),
                        tr("This computer is on no network, so phones cannot join. Connect it to the "
                           "school’s Wi-Fi, or play without phones and count hands.")});
    setFocusProxy(attendance.phones().isListening() ? m_ui->everyone : m_ui->door->opener());
    QSizePolicy keepsItsRoom(QSizePolicy::Ignored, QSizePolicy::Fixed);
    keepsItsRoom.setRetainSizeWhenHidden(true);
    m_ui->quiz->setSizePolicy(keepsItsRoom);
    m_ui->quiz->hide();
    m_ui->resume->setVisible(context.games().hasUnfinished());
    for (const auto &[button, mode] : {std::pair{m_ui->everyone, ClassMode::Everyone},
                                       {m_ui->ownPace, ClassMode::OwnPace},
                                       {m_ui->fastest, ClassMode::FastestFinger},
                                       {m_ui->hotSeat, ClassMode::HotSeat}})
        connect(button, &QAbstractButton::clicked, this,
                [this, chosen = mode] { Q_EMIT modeChosen(chosen); });
    connect(m_ui->resume, &QAbstractButton::clicked, this, &LobbyPage::resumeChosen);
    connect(m_ui->host, &QAbstractButton::clicked, this, &LobbyPage::hostChosen);
    connect(m_ui->reports, &QAbstractButton::clicked, this, &LobbyPage::reportsChosen);
    connect(m_ui->end, &QAbstractButton::clicked, this, &LobbyPage::endChosen);
    connect(m_ui->door, &DoorView::failed, this, [this](const QString &message) {
        m_sheet.open({.title = tr("Phones cannot join"), .text = message});
    });
    connect(m_ui->door, &DoorView::helpRequested, this, &LobbyPage::explainSilence);
    connect(m_ui->door, &DoorView::waitedInVain, this, [this] {
        if (m_sheet.isHidden())
            explainSilence();
    });
    connect(m_ui->classList, &QAbstractButton::clicked, this, &LobbyPage::chooseClass);
    connect(&attendance, &Attendance::changed, this, &LobbyPage::refresh);
    refresh();
}

LobbyPage::~LobbyPage() = default;

void LobbyPage::offerQuizzes(const std::optional<SavedQuiz> &chosen)
{
    if (chosen)
        setFocusProxy(m_ui->everyone);
    m_listingQuizzes.start(
        [book = QuizBook(m_context.folder)](const Progress &) { return book.all().quizzes; },
        [this, id = chosen ? chosen->id : QString()](QList<SavedQuiz> quizzes) {
            quizzes.removeIf([](const SavedQuiz &quiz) { return quiz.questions.isEmpty(); });
            m_ui->quiz->addItem(tr("Questions drawn from a bank"));
            for (const SavedQuiz &quiz : std::as_const(quizzes))
                m_ui->quiz->addItem(quiz.name, quiz.id);
            m_ui->quiz->setCurrentIndex(std::max(0, m_ui->quiz->findData(id)));
            m_ui->quiz->setVisible(!quizzes.isEmpty());
            connect(m_ui->quiz, &QComboBox::currentIndexChanged, this, [this, quizzes](int row) {
                Q_EMIT quizChosen(row > 0 ? std::optional(quizzes[row - 1]) : std::nullopt);
            });
        });
}

void LobbyPage::letPhonesJoin()
{
    if (m_attendance.phones().isListening() || !m_ui->door->hasNetwork())
        return;
    m_ui->door->toggleListening();
    setFocusProxy(m_ui->everyone);
}

void LobbyPage::leadWithOwnPace()
{
    m_ui->everyone->setKind(ShowButton::Plain);
    m_ui->ownPace->setKind(ShowButton::Primary);
    if (focusProxy() == m_ui->everyone)
        setFocusProxy(m_ui->ownPace);
}

void LobbyPage::refresh()
{
    const PhoneServer &room = m_attendance.phones();
    const bool isListening = room.isListening();
    const QList<Participant> pupils = room.roster().seats().values();
    const QString &className = m_attendance.className();
    // A class has its seats before anybody comes.
    const auto here = std::ranges::count(pupils, true, &Participant::isPresent);
    const QString joined =
        isListening && !className.isEmpty() ? u"  ·  "_s + tr("%L1 joined").arg(here) : QString();
    m_ui->count->setText((className.isEmpty() ? QString() : Wording::isolated(className) + u"  ·  "_s)
                         + tr("%Ln pupil(s)", nullptr, static_cast<int>(pupils.size())) + joined
                         + (room.admission().isLocked ? u"  ·  "_s + tr("locked") : QString()));
    const MaybeError fault = m_attendance.room().fault();
    m_ui->names->setText((fault ? fault->message + u"\n\n"_s : QString())
                         + (pupils.isEmpty() ? tr("Names appear here as phones join, or from a class list.")
                                             : namesOf(pupils)));
    m_ui->fastest->setEnabled(isListening);
}

void LobbyPage::explainSilence()
{
    const QString note =
        tr("Our quiz program Hot Seat serves a web page to pupils’ phones from my computer, "
           "at %1. Please allow incoming TCP "
           "connections to port %2 for the program %3, and let devices on the pupils’ Wi-Fi "
           "reach my computer. It needs no internet.")
            .arg(m_attendance.phones().pageUrl(), QString::number(m_attendance.phones().port()),
                 QDir::toNativeSeparators(QCoreApplication::applicationFilePath()))
        + u"\n\n"_s
        + tr("On Windows, dismissing the firewall’s prompt, or starting without administrator rights, "
             "leaves rules that block the program, and a rule that allows it does not override them. Please "
             "first delete the program’s blocking rules under Inbound Rules in wf.msc.");
    m_sheet.open(
        {.title = tr("Nobody gets through?"),
         .text = tr("Phones must be on the same Wi-Fi as this computer. A guest Wi-Fi often keeps devices "
                    "apart, and a firewall may block us until an administrator opens it. Here is a note for "
                    "your IT staff."),
         .details = note,
         .actions = {{tr("Keep waiting")},
                     {tr("Copy the note"), [note] { QGuiApplication::clipboard()->setText(note); }},
                     {tr("Play with hand counts"), [this] { Q_EMIT modeChosen(ClassMode::Everyone); }}}});
}

void LobbyPage::chooseClass()
{
    auto *dialog = new SeatingDialog(m_context, m_attendance, this);
    present(dialog, [this, dialog] { Q_EMIT classChosen(dialog->list(), dialog->teams()); });
}

void LobbyPage::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        Q_EMIT endChosen();
    else if (stageKey(*event) == Qt::Key_H)
        Q_EMIT hostChosen();
}

} // namespace hotseat
