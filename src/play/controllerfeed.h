#pragma once

#include "controllers/responsesource.h"
#include "play/livelog.h"
#include "play/session.h"

namespace hotseat {

/// Keeps controllers in step with the stage. They are shown nothing before the log has it on disk.
class ControllerFeed
{
    Q_DECLARE_TR_FUNCTIONS(ControllerFeed)

public:
    /// Whether the question on the stage wants responses now.
    enum class Voting { No, Yes };

    ControllerFeed(LiveLog &log, const Session &session);

    void add(const std::shared_ptr<ResponseSource> &source) { m_sources.append(source); }
    void publish(Voting voting);

private:
    struct Moment;
    struct Pictures;

    static ControllerScene sceneOf(const Moment &moment, const Quiz &quiz);
    static SharedScreen sharedScreen(const Moment &moment, const Quiz &quiz);

    LiveLog &m_log;
    const Session &m_session;
    QList<std::shared_ptr<ResponseSource>> m_sources;
    /// Only the log's thread uses it, and stops when it is gone.
    std::shared_ptr<Pictures> m_pictures;
};

} // namespace hotseat
