#pragma once

#include "core/quizjson.h"
#include "storage/games/gamestore.h"
#include "support/banks.h"

namespace hotseat::test {

inline Seated pupil(ParticipantId id, const char *name, const char *team = "")
{
    return {{id, QString::fromUtf8(name), QString::fromUtf8(team), {}, true}};
}

inline void play(Quiz &quiz, const QList<QuizEvent> &events)
{
    for (const QuizEvent &event : events) {
        if (quiz.play(event))
            qFatal("Refused: %s", GameLog::asLine(toJson(event)).constData());
    }
}

/// Round `round` of a quiz on sums, from asking to revealing. A vote is a participant and an option.
inline QList<QuizEvent> wholeRound(int round, const QList<std::pair<int, int>> &votes,
                                   const QList<int> &hands = {})
{
    QList<QuizEvent> events{Asked{sum(round + 1)}};
    for (const auto &[who, option] : votes)
        events.append(Responded{round, who, Pick{option}});
    return events + QList<QuizEvent>{HandsCounted{hands}, Closed{round}, Revealed{round}};
}

/// Several, order, match, text, number and poll, as they would be dealt.
inline QList<Question> otherKinds()
{
    using namespace Qt::StringLiterals;
    using enum QuestionKind;
    return {{.prompt = u"Which are even?"_s,
             .options = {u"2"_s, u"3"_s, u"4"_s},
             .kind = Several,
             .answers = {0, 2}},
            {.prompt = u"Smallest first"_s,
             .options = {u"cat"_s, u"horse"_s, u"ant"_s},
             .kind = Order,
             .dealtPlaces = {2, 0, 1}},
            {.prompt = u"In German"_s,
             .options = {u"Katze"_s, u"Maus"_s, u"Hund"_s},
             .kind = Match,
             .terms = {u"dog"_s, u"cat"_s},
             .dealtPlaces = {2, 0, 1}},
            {.prompt = u"The capital of Peru?"_s, .kind = Text, .accepted = {u"Lima"_s}},
            {.prompt = u"Half the way round?"_s,
             .kind = Number,
             .value = 3.14,
             .tolerance = 0.01,
             .unit = u"m"_s},
            {.prompt = u"Was that hard?"_s, .options = {u"Yes"_s, u"No"_s}, .kind = Poll}};
}

inline LessonInfo sampleInfo()
{
    using namespace Qt::StringLiterals;
    return {u"Sums"_s, u"7b"_s, u"sums"_s, u"en"_s, QDateTime(QDate(2026, 3, 9), QTime(10, 15))};
}

/// Four questions, whose answers are A to D. The class gets 75%, 25% and, by hands, 50% right; the last is
/// still open. Dee is absent.
inline QList<QuizEvent> sampleEvents()
{
    Seated dee = pupil(5, "Dee", "<r>_x0041_</r>");
    dee.who.isPresent = false;
    return QList<QuizEvent>{pupil(1, "Zoë \"Z\", Jr", "Red"), pupil(2, "=1+1", "Red"),
                            pupil(3, "<img src=x>", "@Blue"), pupil(4, "Ada", "@Blue"), dee}
           + wholeRound(0, {{1, 0}, {2, 0}, {3, 0}, {4, 2}})
           + wholeRound(1, {{1, 1}, {2, 3}, {3, 3}}, {1, 0, 0, 0}) + wholeRound(2, {}, {5, 5, 10, 0})
           + QList<QuizEvent>{Asked{sum(4)}, Responded{3, 1, Pick{3}}};
}

inline GameStore::Held beginLesson(const GameStore &store, const LessonInfo &info = sampleInfo())
{
    return store.begin({.mode = ClassMode::Everyone, .rules = rules("marathon"), .info = info},
                       deckInOrder(rules("marathon")));
}

/// Stores a lesson that was then interrupted, and gives its id.
inline QString record(const GameStore &store, const QList<QuizEvent> &events,
                      const LessonInfo &info = sampleInfo())
{
    const GameStore::Held held = beginLesson(store, info);
    for (const QuizEvent &event : events)
        held.writer->append(toJson(event));
    return held.log.id;
}

} // namespace hotseat::test
