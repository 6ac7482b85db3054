#pragma once

#include "play/livelog.h"
#include "play/questionpacker.h"
#include "support/lessons.h"

#include <QEventLoop>
#include <QTemporaryDir>

namespace hotseat::test {

/// Stands in for the stage: puts any question to a source's controllers, with a real quiz and log behind
/// them.
class Staging
{
public:
    explicit Staging(std::shared_ptr<ResponseSource> source)
        : m_source(std::move(source))
    {
        m_source->sendTo(&log);
    }
    ~Staging() { m_source->sendTo(nullptr); }
    Q_DISABLE_COPY_MOVE(Staging)

    void ask(const Question &question, const QString &heading = {})
    {
        log.play(Asked{question});
        QuestionPacker packer(nullptr);
        QEventLoop loop;
        QObject::connect(&packer, &QuestionPacker::packed, &loop, &QEventLoop::quit);
        if (!packer.pack(question))
            loop.exec();
        screen = {.kind = SharedScreen::Kind::Open,
                  .round = *log.quiz().current(),
                  .heading = heading,
                  .question = packer.pack(question)->question};
        show();
    }

    /// Returns once the source has it.
    void show()
    {
        log.afterStoring([this](const Quiz &quiz, const MaybeError &) {
            ControllerScene scene{screen};
            const Round round = quiz.rounds().value(screen.round);
            for (const Participant &who : quiz.participants())
                scene.own[who.id].score = scores.value(who.id);
            for (const auto &[who, answer] : round.answers.asKeyValueRange()) {
                scene.own[who].answer = answer;
                if (screen.solution)
                    scene.own[who].grade = mark(round.question, answer.response);
            }
            m_source->show(scene);
        });
        std::ignore = log.writer().flush();
    }

    void show(SharedScreen::Kind kind, const std::optional<Solution> &solution = {})
    {
        screen.kind = kind;
        screen.solution = solution;
        show();
    }

private:
    std::shared_ptr<ResponseSource> m_source;
    QTemporaryDir m_folder;

public:
    LiveLog log{beginLesson(GameStore(DataFolder(m_folder.path())))};
    SharedScreen screen;
    QHash<ParticipantId, QString> scores;
};

} // namespace hotseat::test
