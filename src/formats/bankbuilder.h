#pragma once

#include "core/progress.h"
#include "formats/mediakeeper.h"
#include "formats/place.h"
#include "formats/readfailures.h"

#include <QCoreApplication>
#include <QSet>

namespace hotseat {

/// Kinds of question that other programs have and a quiz show cannot play.
enum class UnplayableKind { Essay, SeveralGaps, Description };

/// How much of the whole work is done at each step of reading.
namespace stage {
constexpr double hasLines = 0.3;
constexpr double hasRows = 0.6; ///< Or lines whose parts are known.
} // namespace stage

/// Collects what a reader finds, so that every format tidies, checks and reports questions alike.
class BankBuilder
{
    Q_DECLARE_TR_FUNCTIONS(BankBuilder)

public:
    /// The pictures and sounds that are kept go to `spool`, and stand-ins are looked up there.
    explicit BankBuilder(Progress progress = {}, std::shared_ptr<MediaSpool> spool = {});

    /// For a reader that knows which of its texts are maths: they are not searched for LaTeX again.
    void takeTextsAsStored() { m_findsMaths = false; }
    /// For a format in which authors put the right option first on purpose. Elsewhere that is a sign of a
    /// misread key.
    void expectAnswersInOnePlace() { m_checksKey = false; }

    /// Adds a question, or a draft with the reason. False when it had to be left out.
    bool add(Question question, const Place &place);
    /// For a question whose answer is given as text.
    bool addWithAnswerText(Question question, const QString &answerText, const Place &place);
    /// For a question whose right options are marked. If several are, all of them must be chosen.
    bool addWithMarks(Question question, const QList<int> &rightOptions, const Place &place);
    /// For a question whose answer, written as `given`, names none of its options.
    bool addWithBadAnswer(Question question, const QString &given, const Place &place);
    /// For a question that is answered with a number, such as "3.14", "3,14" or "22/7".
    bool addWithNumber(Question question, const QString &value, const QString &tolerance, const Place &place);

    /// For a question that cannot be played, with the reason as a sentence.
    bool addDraft(Question question, const QString &why, const Place &place);
    bool addTrueOrFalse(Question question, bool isTrue, const Place &place);

    /// Attaches the first picture and the first sound, and reports the rest. Whatever a question holds is
    /// checked when it is added.
    void attachMedia(Question &question, const QList<Media> &media, const Place &place);
    /// The same for an option or a term, which can only have a picture.
    void attachMedia(Option &option, const Question &question, const QList<Media> &media, const Place &place);
    /// Sets the level from "7" or "Hard", or says why not.
    void setLevel(Question &question, QStringView level, const Place &place);
    /// Sets the question's own time from "20", or says why not.
    void setSeconds(Question &question, QStringView seconds, const Place &place);
    /// Says that a film, a further picture or a file that is only named does not come with the question.
    void reportMedia(const Question &question, const QString &name, const Place &place);
    /// A warning about the question that is about to be added.
    void warn(const Place &place, const QString &message);
    /// What messages call the question that is about to be added: its number, or else its position.
    QString numberOf(const Question &question) const;

    /// The next page or slide starts with this paragraph. Problems then name the page.
    void beginPage(Place::Unit unit, int paragraph);

    /// A warning about the file as a whole, which is given once.
    void warnOfFile(const QString &message);
    /// Numbers that start again in each sheet or section name no question, so then all are dropped.
    void dropNumbersIfRepeated();

    void leaveOut(const Place &place, const QString &message);
    void leaveOutKind(UnplayableKind kind, const QString &prompt, const Place &place);
    void leaveOutKind(const QString &kindName, const QString &prompt, const Place &place);
    /// For the rows of a sheet that are hidden, or are in a hidden sheet.
    void leaveOutHidden(const QString &sheet, qsizetype rows);
    void leaveOutText(QStringView text, const Place &place);

    /// Gives up on the file. The first failure is the one that is told.
    void fail(const ReadFailure &failure);
    bool hasFailed() const { return m_result.failure.has_value(); }
    /// Call it for each item. False once the reader should stop: cancelled, or failed.
    bool keepGoing(qint64 done, qint64 total);
    /// The same for a step that is slow, or whose end is not known.
    bool keepWaiting();
    /// The part of the whole work that keepGoing() measures from now on.
    void beginStage(double from, double to);

    bool isEmpty() const { return m_result.bank.questions.isEmpty() && m_result.problems.isEmpty(); }
    Bank &bank() { return m_result.bank; }
    void setTable(const TableLayout &table) { m_result.table = table; }
    void setSource(QList<SourceLine> source) { m_result.source = std::move(source); }
    void setFirstPairs(const QList<QStringList> &pairs) { m_result.firstPairs = pairs; }
    ReadResult take();

private:
    bool admit(Question question, const Place &place, const QString &whyNoAnswer);
    void checkMedia(Question &question, const Place &place);
    void report(Problem::Effect effect, const Place &place, const QString &message);

    Progress m_progress;
    MediaKeeper m_media;
    ReadResult m_result;
    QSet<QString> m_fileWarnings;
    Place::Unit m_pageUnit = Place::Unit::Page;
    QList<int> m_pageStarts;
    bool m_findsMaths = true;
    bool m_checksKey = true;
    unsigned m_steps = 0;
    double m_stageFrom = 0;
    double m_stageTo = 1;
};

} // namespace hotseat
