#include "teaching/lessonlog.h"

namespace hotseat {

LessonLog::LessonLog(Lobby &lobby, std::optional<LessonInfo> info)
    : m_lobby(lobby)
    , m_info(std::move(info))
{
    connect(&lobby.room(), &Classroom::rosterChanged, this, &LessonLog::putPupils);
    if (lobby.lesson() == 0)
        return;
    store([this](LessonStore &lessons) -> MaybeError {
        const Result<Lesson> lesson = lessons.lesson(m_lobby.lesson());
        if (!lesson)
            return lesson.error();
        for (const Round &round : lesson->rounds)
            m_rounds[round.number] = round;
        return std::nullopt;
    });
}

MaybeError LessonLog::open()
{
    const Result<LessonStore> opened = LessonStore::open(LessonStore::pathIn(m_lobby.folder()));
    if (!opened)
        return opened.error();
    m_store = *opened;
    const Result<LessonKey> key = m_lobby.lesson() != 0 ? m_lobby.lesson() : m_store->startLesson(*m_info);
    if (!key)
        return key.error();
    m_lobby.setLesson(*key);
    putPupils();
    return std::nullopt;
}

void LessonLog::store(const std::function<MaybeError(LessonStore &)> &write)
{
    if (!m_info)
        return;
    MaybeError error = m_store ? std::nullopt : open();
    if (!error)
        error = write(*m_store);
    if (!error)
        return;
    m_info.reset();
    QMetaObject::invokeMethod(
        this, [this, error] { Q_EMIT failed(error->message); }, Qt::QueuedConnection);
}

void LessonLog::putPupils()
{
    if (!m_store)
        return;
    QList<Participant> participants;
    for (const Pupil &pupil : m_lobby.room().pupils())
        participants.append({pupil.id, pupil.name, pupil.team});
    store([&](LessonStore &lessons) { return lessons.putParticipants(m_lobby.lesson(), participants); });
}

void LessonLog::putQuestion(int number, const Question &question)
{
    const Question held = round(number).question;
    if (held.id == question.id && held.options == question.options)
        return;
    m_rounds[number] = {number, question};
    store([&](LessonStore &lessons) { return lessons.putQuestion(m_lobby.lesson(), number, question); });
}

void LessonLog::putAnswer(int number, const Participant &who, int option)
{
    m_rounds[number].answers[who.id] = option;
    store([&](LessonStore &lessons) { return lessons.putAnswer(m_lobby.lesson(), number, who, option); });
}

void LessonLog::putHands(int number, const QList<int> &hands)
{
    m_rounds[number].hands = hands;
    store([&](LessonStore &lessons) { return lessons.putHands(m_lobby.lesson(), number, hands); });
}

void LessonLog::takeBackAfter(int number)
{
    while (!m_rounds.isEmpty() && m_rounds.lastKey() > number) {
        const int last = m_rounds.take(m_rounds.lastKey()).number;
        store([&](LessonStore &lessons) { return lessons.takeBack(m_lobby.lesson(), last); });
    }
}

void LessonLog::removeParticipant(int id)
{
    for (Round &round : m_rounds)
        round.answers.remove(id);
    if (m_store)
        store([&](LessonStore &lessons) { return lessons.removeParticipant(m_lobby.lesson(), id); });
}

QList<Round> LessonLog::roundsUpTo(int number) const
{
    return {m_rounds.begin(), m_rounds.upperBound(number)};
}

} // namespace hotseat
