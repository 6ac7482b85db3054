// `framebenchmark solo|maths|party DIR` plays a whole game, and times the frames of each animation.
#include "benchmarks/timing.h"
#include "play/gamesession.h"
#include "play/livelog.h"
#include "storage/translations.h"
#include "support/banks.h"
#include "typeset/typesetter.h"
#include "ui/show/showwindow.h"

using namespace hotseat;
using namespace hotseat::test;
using namespace Qt::StringLiterals;

namespace {

constexpr int rungs = 15;

Content withFormula(const QString &words, const QString &latex)
{
    return Content::fromMarkup(uR"(%1\(%2\))"_s.arg(words, latex));
}

Bank mathsBank()
{
    Bank bank = sums(rungs);
    for (Question &question : bank.questions) {
        const int number = *question.number;
        question.prompt = withFormula(u"Which of these is equal to "_s,
                                      uR"(\int_0^{%1} \frac{x^2 + %1}{\sqrt{x^3 + 1}}\,dx)"_s.arg(number));
        for (int term = 2; Option & option : question.options)
            option.text =
                withFormula({}, uR"(\frac{%1\pi}{%2} + \sqrt{e^{%2} - %1})"_s.arg(number).arg(term++));
        question.explanation = withFormula(u"Substitute "_s, uR"(u = x^3 + %1)"_s.arg(number));
    }
    return bank;
}

/// The widgets that took most, on average, of the frames that are this slow or slower.
QString profileOf(QList<Frame> frames, double slow)
{
    frames.removeIf([slow](const Frame &frame) { return frame.time < slow; });
    QMap<QByteArray, double> means;
    for (const Frame &frame : std::as_const(frames)) {
        for (const auto &[name, time] : frame.byClass.asKeyValueRange())
            means[name] += time / double(frames.size());
    }
    QByteArrayList names = means.keys();
    std::ranges::sort(names, std::greater(), [&means](const QByteArray &name) { return means.value(name); });
    QStringList parts;
    for (const QByteArray &name : names.mid(0, 5))
        parts.append(
            u"%1 %2 ms"_s.arg(QString::fromLatin1(name.split(':').last())).arg(means[name], 0, 'f', 1));
    return parts.join(u", "_s);
}

class TimedGame
{
public:
    TimedGame(TimingApplication &application, const ShowContext &context)
        : m_application(application)
        , m_window(context)
    {
        m_window.setOverrides({}, 1);
        m_window.resize(fullWindow);
        m_window.show();
    }

    void playAlone(const std::optional<Bank> &bank)
    {
        start({.rules = rules("classic"),
               .bank = BankSource::builtIn().first(),
               .players = {{u"Ada"_s}},
               .selection = bank});
        GameSession &session = *game().turns();
        for (int number = 1; number <= rungs; ++number) {
            ask(number);
            if (number == 7) {
                session.useLifeline(Lifeline::AskTheAudience);
                watch(u"the audience votes"_s, 2600);
            }
            session.select(*session.spotlight()->question.answer);
            session.proceed();
            watch(u"locked in"_s, 500);
            session.skipWait();
            watch(number % 5 == 0 ? u"confetti"_s : u"a right answer and the climb"_s,
                  number % 5 == 0 ? 3200 : 800);
        }
    }

    /// Twelve decide one after another. The first is always right, and the others fall now and then.
    void playParty()
    {
        Bank bank = builtInBanks().first().read({}).bank;
        bank.questions.removeIf(
            [](const Question &question) { return question.kind != QuestionKind::Choice; });
        start({.rules = rules("party"),
               .bank = BankSource::builtIn().first(),
               .classMode = ClassMode::Party,
               .selection = bank});
        LiveLog &log = *game().log();
        const QStringList names =
            u"Ada Ben Cy Dilys Emeka Fen Grandpa Hana Ivo Jun Konstantin Lou"_s.split(u' ');
        for (ParticipantId who = 1; const QString &name : names)
            log.play(Seated{{.id = who++, .name = name, .isPresent = true}});
        for (int number = 1; number <= rungs; ++number) {
            ask(number);
            const int right = *game().session().spotlight()->question.answer;
            for (ParticipantId who = 1; who <= names.size(); ++who) {
                const bool isRight = who == 1 || (who + number) % 4 != 0;
                log.play(Responded{*log.quiz().current(), who, Pick{isRight ? right : (right + 1) % 4}});
                Q_EMIT log.responded();
                watch(u"players decide"_s, 50);
            }
            watch(u"players decide"_s, 200);
            skipTo(Phase::Revealed);
            watch(u"the race"_s, 2300);
        }
    }

    const QMap<QString, QList<Frame>> &frames() const { return m_frames; }

private:
    RunningGame &game() { return *m_window.runner().game(); }

    void start(GamePlan plan)
    {
        plan.seed = 1;
        m_window.runner().start(plan);
        runUntil([this] { return m_window.runner().game(); });
    }

    void ask(int number)
    {
        runFor(400);
        game().session().proceed();
        const bool lightChanges = number == 6 || number == 11;
        watch(lightChanges ? u"the light changes"_s : u"a question is introduced"_s,
              number % 5 == 1                   ? 1400
              : game().session().isAnnouncing() ? 1000
                                                : 300);
        skipTo(Phase::Asking);
        watch(u"question and options appear"_s, 500);
    }

    void skipTo(Phase phase)
    {
        while (game().session().phase() != phase) {
            if (!game().session().skipWait())
                qFatal("The game is stuck in phase %d", static_cast<int>(game().session().phase()));
        }
    }

    void watch(const QString &what, int milliseconds)
    {
        m_application.frames.clear();
        runFor(milliseconds);
        m_frames[what] += m_application.frames;
    }

    TimingApplication &m_application;
    ShowWindow m_window;
    QMap<QString, QList<Frame>> m_frames;
};

} // namespace

int main(int argc, char *argv[])
{
    TimingApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 3)
        return 2;
    installTranslations(u"en"_s);
    const double gradient = timeGradient(application);
    const DataFolder folder(arguments[2]);
    Settings settings(folder);
    Typesetter typesetter;
    TimedGame game(application, {.folder = folder,
                                 .settings = settings,
                                 .paceFlag = Pace::Show,
                                 .isOffline = true,
                                 .typesetter = &typesetter});
    if (arguments[1] == u"party")
        game.playParty();
    else
        game.playAlone(arguments[1] == u"maths" ? std::optional(mathsBank()) : std::nullopt);
    for (const auto &[what, frames] : game.frames().asKeyValueRange()) {
        const double slow = percentile(timesOf(frames), 0.99);
        QTextStream out(stdout);
        out.setRealNumberNotation(QTextStream::FixedNotation);
        out << qSetRealNumberPrecision(1) << arguments[1] << ", " << what << ", 99th percentile of "
            << frames.size() << " frames: " << slow << " ms; gradient fill: " << gradient << " ms; ratio "
            << slow / gradient << "\n    the slowest: " << percentile(timesOf(frames), 1)
            << " ms; in the slowest 1%: " << profileOf(frames, slow) << Qt::endl;
    }
    return 0;
}
