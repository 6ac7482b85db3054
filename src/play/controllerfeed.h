#pragma once

#include "controllers/responsesource.h"
#include "play/livelog.h"
#include "play/questionpacker.h"
#include "play/session.h"

namespace hotseat {

/// Keeps controllers in step with the stage. They are shown nothing before the log has it on disk.
class ControllerFeed
{
    Q_DECLARE_TR_FUNCTIONS(ControllerFeed)

public:
    /// Whether the question on the stage wants responses now.
    enum class Voting { No, Yes };

    ControllerFeed(LiveLog &log, const Session &session, Typesetter *typesetter);

    void add(const std::shared_ptr<ResponseSource> &source) { m_sources.append(source); }
    void publish(Voting voting);

private:
    struct Moment;

    static ControllerScene sceneOf(const Moment &moment, const Quiz &quiz);
    static SharedScreen sharedScreen(const Moment &moment, const Quiz &quiz);

    LiveLog &m_log;
    const Session &m_session;
    QList<std::shared_ptr<ResponseSource>> m_sources;
    QuestionPacker m_packer;
    Voting m_voting = Voting::No;
    /// The log's thread shows nothing more once this is gone.
    std::shared_ptr<std::monostate> m_life = std::make_shared<std::monostate>();
};

} // namespace hotseat
