#include "controllers/gamepads/gamepads.h"
#include "core/scores.h"
#include "play/buttonplayers.h"
#include "support/suite.h"
#include "support/virtualpad.h"
#include "ui/buttons/focusring.h"
#include "ui/buttons/menupilot.h"
#include "ui/night/nightflow.h"
#include "ui/showfixture.h"
#include "ui/stage/optionbutton.h"
#include "ui/widgets/buttonlegend.h"

#include <QComboBox>

#include <csignal>

using namespace hotseat;
using namespace hotseat::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

constexpr std::array faceButtons{"a", "b", "x", "y"};
constexpr std::array buzzerColours{"blue", "orange", "green", "yellow"};

void await(const std::function<bool()> &condition, const char *what)
{
    if (!QTest::qWaitFor(condition))
        qFatal("Waited in vain for %s", what);
}

/// A key as an X11 keyboard sends it: what it means in the layout, and where it is.
QKeyEvent keyAt(int pcScanCode, int key, bool isRepeat = false)
{
#ifdef Q_OS_WIN
    const int offset = 0;
#else
    const int offset = 8;
#endif
    return {QEvent::KeyPress, key, {}, static_cast<quint32>(pcScanCode + offset), 0, 0, {}, isRepeat};
}

void sendKey(QKeyEvent &&event)
{
    QSpontaneKeyEvent::setSpontaneous(&event);
    qApp->notify(QApplication::focusWidget(), &event);
}

/// The real window on a game night.
class Night : public ShowFixture
{
public:
    using ShowFixture::ShowFixture;

    void gather(const char *rulesId, const QList<Player> &typed = {}, const Bank &bank = sums(40))
    {
        writeFile(path("bank.json"), *writeBank(bank, u"json"_s));
        window()->startGame({.rules = rules(rulesId),
                             .bank = BankSource::file(path("bank.json")),
                             .players = typed,
                             .classMode = ClassMode::PlayAlong});
    }

    ButtonPlayers &players() const { return *window()->night()->room().findChild<ButtonPlayers *>(); }
    QList<Participant> seats() const { return window()->night()->room().phones().roster().seats().values(); }
    Quiz quiz() const { return game()->log()->quiz(); }
    QString legend() const { return visible<ButtonLegend>(window(), "legend")->accessibleDescription(); }
    void awaitScreen(SharedScreen::Kind kind, int round) const
    {
        await(
            [&] {
                const SharedScreen screen = players().view().scene.shared;
                return screen.kind == kind && screen.round == round;
            },
            "the controllers' screen");
    }
    void awaitQuestion(int round) const { awaitScreen(SharedScreen::Kind::Open, round); }
};

} // namespace

class ButtonsTest : public QObject
{
    Q_OBJECT

    using Pad = std::unique_ptr<VirtualPad>;

    Pad plug(VirtualPad::Model model = VirtualPad::Gamepad)
    {
        const qsizetype before = m_gamepads.plugged().size();
        auto pad = std::make_unique<VirtualPad>(model);
        await([&] { return m_gamepads.plugged().size() > before; }, "a device to come");
        return pad;
    }

    void unplug(Pad &pad)
    {
        const qsizetype before = m_gamepads.plugged().size();
        pad.reset();
        await([&] { return m_gamepads.plugged().size() < before; }, "a device to go");
    }

    /// Presses each of these in turn, and waits until the window has had it.
    void tap(const Pad &pad, const char *buttons, int handset = 0)
    {
        for (const QByteArray &button : QByteArray(buttons).split(' ')) {
            const qsizetype before = m_presses.size();
            pad->press(button.constData(), handset);
            await([&] { return m_presses.size() > before; }, button.constData());
            QCoreApplication::processEvents();
        }
    }

    static QString ringed(const ShowFixture &show)
    {
        const auto *ring = show.window()->findChild<FocusRing *>();
        return ring && ring->control() ? ring->control()->objectName() : QString();
    }

    void steerTo(const ShowFixture &show, const Pad &pad, const char *name)
    {
        for (int step = 0; step < 40 && ringed(show) != QLatin1StringView(name); ++step)
            tap(pad, "rightshoulder");
        QCOMPARE(ringed(show), QLatin1StringView(name));
    }

    std::atomic<Duration> m_padTime{};
    Gamepads m_gamepads{[this] { return m_padTime.load(); }};
    QList<ButtonPress> m_presses;

private Q_SLOTS:
    void initTestCase()
    {
        connect(&m_gamepads, &Gamepads::pressed, this,
                [this](const ButtonPress &one) { m_presses.append(one); });
        std::signal(SIGINT, SIG_DFL);
        QVERIFY(!SDL_WasInit(0));
        const ShowFixture show(Pace::Instant, &m_gamepads);
        QTRY_VERIFY(SDL_WasInit(SDL_INIT_GAMECONTROLLER));
        QVERIFY2(std::signal(SIGINT, SIG_DFL) == SIG_DFL, "SDL has taken Ctrl+C");
    }

    void init()
    {
        QTRY_COMPARE(m_gamepads.plugged().size(), 0);
        m_presses.clear();
    }

    void readsFourHandsetsOfFiveButtons()
    {
        using enum PadButton;
        for (const VirtualPad::Model model : {VirtualPad::WiredBuzzers, VirtualPad::WirelessBuzzers}) {
            Pad buzzers = plug(model);
            QCOMPARE(m_gamepads.plugged().size(), 4);
            m_presses.clear();
            for (int button = 0; button < 20; ++button) {
                buzzers->hold(button, true);
                buzzers->hold(button, false);
            }
            QTRY_COMPARE(m_presses.size(), 20);
            for (int button = 0; button < 20; ++button) {
                QCOMPARE(m_presses[button].from.kind, ControllerKind::Buzzer);
                QCOMPARE(m_presses[button].from.number, button / 5);
                QCOMPARE(m_presses[button].button,
                         (std::array{Extra, Fourth, Third, Second, First}).at(button % 5));
            }
            buzzers->hold(VirtualPad::button("red", 2), true);
            QTRY_COMPARE(m_presses.size(), 21);
            m_padTime = m_padTime.load() + 1s;
            QTRY_COMPARE(m_presses.size(), 22);
            QCOMPARE(m_presses.last(), (ButtonPress{m_gamepads.plugged()[2], Pause}));
            unplug(buzzers);
        }
    }

    void aStickStepsOnceForEachPush()
    {
        const VirtualPad wheel(VirtualPad::Wheel);
        const Pad pad = plug();
        QCOMPARE(m_gamepads.plugged().size(), 1);
        for (const auto &[across, down] : QList<std::pair<Sint16, Sint16>>{
                 {0, 0}, {9000, 0}, {25000, 0}, {32000, 24000}, {19000, 0}, {25000, 0}, {0, 0}, {0, -30000}})
            pad->lean(across, down);
        pad->press("start");
        QTRY_VERIFY(!m_presses.isEmpty() && m_presses.last().button == PadButton::Start);
        QCOMPARE(m_presses.size(), 3);
        QCOMPARE(m_presses[0].button, PadButton::Right);
        QCOMPARE(m_presses[1].button, PadButton::Up);
    }

    void pressesMakeAnswers_data()
    {
        QTest::addColumn<QuestionKind>("kind");
        QTest::addColumn<int>("options");
        QTest::addColumn<QString>("presses"); // 1 to 4; x is the extra button, and a dot two seconds.
        QTest::addColumn<QString>("made");
        using enum QuestionKind;
        QTest::newRow("one press") << Choice << 4 << "3"
                                   << "C";
        QTest::newRow("no such option") << Choice << 2 << "32"
                                        << "B";
        QTest::newRow("a stray extra changes nothing") << Choice << 4 << "x1"
                                                       << "A";
        QTest::newRow("the sixth") << Choice << 6 << "x2"
                                   << "F";
        QTest::newRow("the extra wears off") << Choice << 6 << "x.2"
                                             << "B";
        QTest::newRow("sitting out") << Choice << 4 << "xx"
                                     << "out";
        QTest::newRow("too slow to sit out") << Choice << 4 << "x.x"
                                             << "";
        QTest::newRow("an order") << Order << 4 << "3142"
                                  << "CADB";
        QTest::newRow("a bounce in an order") << Order << 3 << "3312"
                                              << "CAB";
        QTest::newRow("starting again") << Order << 4 << "31x2143"
                                        << "BADC";
        QTest::newRow("starting again twice") << Order << 4 << "31xx"
                                              << "";
        QTest::newRow("an order of five") << Order << 5 << "1xx2x1134"
                                          << "BEACD";
        QTest::newRow("several") << Several << 4 << "1242x"
                                 << "AD";
        QTest::newRow("a number") << Number << 0 << "1xx"
                                  << "out";
    }

    void pressesMakeAnswers()
    {
        QFETCH(QuestionKind, kind);
        QFETCH(int, options);
        QFETCH(QString, presses);
        const ShownQuestion question{.kind = kind, .options = QList<ShownOption>(options)};
        ButtonAnswer answer;
        Duration now{};
        QString made;
        for (const QChar key : presses) {
            now += key == u'.' ? 2000ms : 100ms;
            if (key == u'.')
                continue;
            const PadButton button =
                key == u'x' ? PadButton::Extra : static_cast<PadButton>(key.digitValue() - 1);
            const ButtonAnswer::Outcome outcome =
                answer.take({{ControllerKind::Buzzer}, button}, question, now);
            for (const int option : optionsIn(outcome.response.value_or(Typed())))
                made += optionLetter(option);
            made += outcome.isDoublePress ? u"out"_s : QString();
        }
        QTEST(made, "made");
    }

    void keyGroupsGoByPlace_data()
    {
        QTest::addColumn<int>("scanCode");
        QTest::addColumn<int>("key");
        QTest::addColumn<int>("group");
        QTest::addColumn<QString>("cap");
        QTest::addColumn<bool>("playsAlong");
        QTest::newRow("QWERTY Y") << 21 << int('Y') << 3 << "Y" << true;
        QTest::newRow("QWERTZ Z") << 21 << int('Z') << 3 << "Z" << true;
        QTest::newRow("AZERTY Q") << 30 << int('Q') << 2 << "Q" << false;
        QTest::newRow("AZERTY e grave") << 8 << int(Qt::Key_Egrave) << 1 << "7" << true;
        QTest::newRow("AZERTY ampersand") << 2 << int('&') << 0 << "1" << false;
        QTest::newRow("Arabic teh") << 36 << 0x62a << 4 << "J" << true;
        QTest::newRow("Dvorak's D keeps its meaning by turns") << 35 << int('D') << 4 << "D" << false;
        QTest::newRow("the number pad without Num Lock") << 72 << int(Qt::Key_Up) << 5 << "8" << true;
    }

    void keyGroupsGoByPlace()
    {
#ifdef Q_OS_MACOS
        QSKIP("macOS numbers its keys in its own way");
#endif
        QFETCH(int, scanCode);
        QFETCH(int, key);
        const QKeyEvent event = keyAt(scanCode, key);
        KeyGroups keys{QLocale::German};
        keys.learnFrom(event);
        const std::optional<ButtonPress> pressed =
            KeyGroups::pressOf(event, KeyGroups::Sharing::WholeKeyboard);
        QVERIFY(pressed);
        QTEST(pressed->from.number, "group");
        QTEST(keys.cap(pressed->from, pressed->button), "cap");
        QTEST(KeyGroups::pressOf(event, KeyGroups::Sharing::WithTheStage).has_value(), "playsAlong");
    }

    void keyGroupsLeaveTheStageItsKeys()
    {
        const auto isTaken = [](char key, KeyGroups::Sharing sharing) {
            return KeyGroups::pressOf(QKeyEvent(QEvent::KeyPress, key, {}), sharing).has_value();
        };
        for (const char key : QByteArray("MRPLXZ"))
            QVERIFY(!isTaken(key, KeyGroups::Sharing::WholeKeyboard));
        for (const char key : QByteArray("ABCDEFW12345MRPL "))
            QVERIFY(!isTaken(key, KeyGroups::Sharing::WithTheStage));
        QCOMPARE(KeyGroups::all(KeyGroups::Sharing::WholeKeyboard).size(), 6);
        QCOMPARE(KeyGroups::all(KeyGroups::Sharing::WithTheStage).size(), 4);
    }

    void theCrossReachesEveryControl_data()
    {
        QTest::addColumn<QByteArray>("way");
        for (const char *way : {"", "newGame", "settings", "hallOfFame", "players"})
            QTest::newRow(way) << QByteArray(way);
    }

    void theCrossReachesEveryControl()
    {
        QFETCH(QByteArray, way);
        const ShowFixture show;
        if (!way.isEmpty())
            show.click(way.constData());
        QCoreApplication::processEvents();
        const QList<QWidget *> controls = controlsOn(*show.window());
        QList<QWidget *> reached{controlTowards(Steer::Next, nullptr, controls)};
        for (qsizetype index = 0; index < reached.size(); ++index) {
            for (const Steer steer : {Steer::Up, Steer::Down, Steer::Left, Steer::Right}) {
                if (QWidget *next = controlTowards(steer, reached[index], controls); !reached.contains(next))
                    reached.append(next);
            }
        }
        QVERIFY(!controls.isEmpty());
        for (QWidget *control : controls)
            QVERIFY2(reached.contains(control),
                     qPrintable(control->objectName() + control->accessibleName()));
    }

    void aGamepadWorksTheMenus()
    {
        const ShowFixture show(Pace::Instant, &m_gamepads);
        const Pad pad = plug();
        tap(pad, "dpdown dpup");
        QCOMPARE(ringed(show), u"newGame");
        steerTo(show, pad, "settings");
        tap(pad, "a");
        steerTo(show, pad, "highContrast");
        tap(pad, "a");
        QVERIFY(show.settings().get(setting::highContrast));
        steerTo(show, pad, "volume");
        const auto *volume = visible<QComboBox>(show.window(), "volume");
        const int before = volume->currentIndex();
        tap(pad, "a dpup b");
        QCOMPARE(volume->currentIndex(), before);
        tap(pad, "a dpup a");
        QCOMPARE(volume->currentIndex(), before - 1);
        QTRY_COMPARE(QApplication::activeWindow(), show.window());
        tap(pad, "b");
        QTRY_COMPARE(ringed(show), u"newGame");
        steerTo(show, pad, "manageQuestions");
        tap(pad, "a");
        QTRY_VERIFY(QApplication::activeWindow() && QApplication::activeWindow() != show.window());
        tap(pad, "b");
        QTRY_COMPARE(QApplication::activeWindow(), show.window());
        QTRY_COMPARE(ringed(show), u"newGame");
        press(Qt::Key_Tab);
        QCOMPARE(ringed(show), QString());
    }

    void pressesAreIgnoredWhileAnotherWindowIsActive()
    {
        const ShowFixture show(Pace::Instant, &m_gamepads);
        const Pad pad = plug();
        QWidget other;
        other.show();
        QVERIFY(QTest::qWaitForWindowActive(&other));
        tap(pad, "a");
        QVERIFY(show.shows("Manage Questions"));
    }

    void aGamepadPlaysAlone()
    {
        ShowFixture show(Pace::Instant, &m_gamepads);
        const Pad pad = plug();
        show.start("classic");
        tap(pad, "a a a");
        QVERIFY2(show.session()->draft().isEmpty(), "presses too many must choose nothing");
        tap(pad, "dpup");
        QCOMPARE(ringed(show), u"optionA");
        tap(pad, "a a a dpup dpright");
        QCOMPARE(ringed(show), u"optionB");
        tap(pad, "a a");
        QCOMPARE(show.session()->outcome().rung, 2);

        tap(pad, "a start");
        QVERIFY(show.session()->isPaused());
        tap(pad, "b dpup dpup a");
        QCOMPARE(show.session()->spotlight()->optionsLeft.size(), 2);
        steerTo(show, pad, "secondary");
        tap(pad, "a dpright a a");
        QVERIFY(show.shows("200"));
        QCOMPARE(show.session()->phase(), Phase::Finished);
    }

    void buttonsJoinDressAndLeave()
    {
        Night night(Pace::Instant, &m_gamepads);
        night.gather("party");
        const Pad pad = plug();
        tap(pad, "a");
        const Participant joined = night.seats().value(0);
        QCOMPARE(joined.name, figureName(joined.avatar->figure));
        tap(pad, "a b dpdown dpup");
        const Avatar changed = joined.avatar->withFigureMoved(1).withColourMoved(1);
        QCOMPARE(night.seats().first().avatar, changed);
        QCOMPARE(night.seats().first().name, figureName(changed.figure));

        type("t");
        sendKey(keyAt(21, 'Y', true));
        QCOMPARE(night.seats().size(), 2);
        QCOMPARE(night.seats().last().avatar, defaultAvatar(u"keys::3"_s, {changed}));
        QTRY_VERIFY2(night.legend().contains(u"Next figure lower button, T"), qPrintable(night.legend()));

        // While a name is typed, the keys are letters.
        Q_EMIT night.window()
            ->findChild<QWidget *>(u"seats"_s)
            ->findChildren<QAbstractButton *>()
            .first()
            ->clicked();
        type("Otto\n");
        QCOMPARE(night.seats().size(), 2);
        tap(pad, "a");
        QCOMPARE(night.seats().first().name, u"Otto");
        tap(pad, "y");
        night.now += 2s;
        tap(pad, "y");
        QCOMPARE(night.seats().size(), 2);
        tap(pad, "y");
        QCOMPARE(night.seats().size(), 1);
    }

    void aWholeParty()
    {
        Night night(Pace::Instant, &m_gamepads);
        night.gather("party");
        Pad pad = plug();
        const Pad buzzers = plug(VirtualPad::WiredBuzzers);
        tap(pad, "a");
        tap(buzzers, "red", 3);
        type("6");
        tap(pad, "start");
        for (int round = 0; round < 15; ++round) {
            night.awaitQuestion(round);
            const int right = round % 4;
            if (round == 3) {
                unplug(pad);
                QTRY_VERIFY(night.legend().contains(u"is unplugged"));
                pad = plug();
            } else if (round == 5) {
                night.restart();
                night.window()->runner().resumeAtOnce();
                night.game()->session().resume();
                night.game()->session().skipWait();
                night.awaitQuestion(round);
            }
            tap(pad, faceButtons.at(right));
            tap(pad, faceButtons.at((right + 1) % 4));
            tap(buzzers, buzzerColours.at(round == 6 ? 0 : right), 3);
            type(round < 8 ? QByteArray::number(6 + right).constData() : "00");
            QTRY_COMPARE(turnoutOf(night.quiz(), night.quiz().round()).answered, 3);
            for (const OptionScene &option : night.game()->scene().board.options)
                QVERIFY(option.state == OptionState::Open && option.choosers.isEmpty());
            press(Qt::Key_Return);
            night.awaitScreen(SharedScreen::Kind::Revealed, round);
            const auto *plate = visible<OptionButton>(night.window(), "optionA");
            QTRY_VERIFY2(plate->textBox().width() > plate->width() / 3.0,
                         "the glyphs' room has squeezed the text");
            round % 2 == 0 ? tap(pad, "a") : tap(buzzers, "red", 3);
        }
        QTRY_COMPARE(night.game()->session().phase(), Phase::Finished);
        QCOMPARE(night.quiz().participants().size(), 3);
        QCOMPARE(prizeFor(night.quiz(), {1}), 1'000'000);
        QCOMPARE(prizeFor(night.quiz(), {2}), 250'000);
        QCOMPARE(prizeFor(night.quiz(), {3}), 8'000);

        QTRY_VERIFY(night.legend().startsWith(u"Rematch"));
        tap(pad, "start");
        night.awaitQuestion(0);
        tap(buzzers, "red", 0);
        QCOMPARE(night.seats().size(), 4);
    }

    void aLateAnswerDoesNotSkipTheReveal()
    {
        struct Sink : ResponseSink {
            std::optional<QuizRefusal> play(const QuizEvent &event, Receipt) override
            {
                after = std::get<Responded>(event).after;
                return {};
            }
            Quiz quiz() const override { return Quiz(); }
            void press(const Press &) override { ++presses; }
            Duration after{};
            int presses = 0;
        } sink;
        Duration now{};
        ButtonSource source([&now] { return now; }, 1s);
        source.sendTo(&sink);
        const ControllerScene open{
            {.kind = SharedScreen::Kind::Open, .round = 0, .question = {.options = {{}, {}}}}};
        for (const ControllerScene &scene : {open, ControllerScene(), open}) {
            source.show(scene);
            now += 2s;
        }
        source.take(1, {});
        QCOMPARE(sink.after.count(), 4000);
        source.show({.shared = {SharedScreen::Kind::Revealed}, .buttons = {{.isMain = true}}});
        for (const int presses : {0, 1}) {
            now += 600ms;
            source.take(1, {});
            QCOMPARE(sink.presses, presses);
        }
    }

    void buttonsPlayTheirTurnsAndPlayAlong()
    {
        Night night(Pace::Instant, &m_gamepads);
        night.gather("classic", {{u"Ada"_s}});
        const Pad pad = plug();
        tap(pad, "a");
        type("1g");
        QCOMPARE(night.seats().size(), 2);
        QCOMPARE(night.seats().first().name, u"Ada");
        tap(pad, "start");
        QTRY_VERIFY(night.game() && !night.players().view().scene.buttons.isEmpty()
                    && night.players().view().scene.buttons.first().button == Press::Button::GoOn);
        tap(pad, "a");

        night.awaitQuestion(0);
        type("h");
        QCOMPARE(night.quiz().round().answers.value(2).response, Response(Pick{1}));
        QVERIFY(night.session()->draft().isEmpty());
        tap(pad, "dpup a");
        QCOMPARE(night.session()->spotlight()->optionsLeft.size(), 2);
        tap(pad, "a a");
        QTRY_COMPARE(night.session()->phase(), Phase::Revealed);
        QCOMPARE(night.session()->outcome().rung, 1);
        press(Qt::Key_Return);

        night.awaitQuestion(1);
        tap(pad, "y");
        QCOMPARE(night.quiz().round().answers.value(1).response, Response(Pick{3}));
        type("c");
        QCOMPARE(night.session()->draft().response(), Response(Pick{2}));
        type("hn");
        QTRY_COMPARE(night.session()->phase(), Phase::Revealed);
        QCOMPARE(night.session()->outcome().verdict, Verdict::Right);

        type("\nw\n\n");
        QTRY_VERIFY(!night.game()->entries().isEmpty());
        QCOMPARE(night.game()->result().lead, ResultScene::Lead::PlayAgain);
    }

    void aKeyGroupThatHasAnsweredHurriesTheOthers()
    {
        Night night;
        night.gather("party");
        type("t6\n");
        night.awaitQuestion(0);
        QVERIFY(!night.legend().contains(u"Hurry the others"));
        type("t");
        QTRY_VERIFY(night.legend().contains(u"Hurry the others"));
        type("oo");
        QTRY_COMPARE(night.game()->session().timeLeft(), Duration(15s));
        QVERIFY(night.quiz().round().satOut.isEmpty());
    }
};

HOTSEAT_SUITE(ButtonsTest, QApplication)
#include "buttonstest.moc"
