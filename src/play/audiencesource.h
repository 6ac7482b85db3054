#pragma once

#include "core/turn.h"

#include <QObject>

namespace hotseat {

/// Answers Ask the audience in place of the simulation, and takes its time. The player may answer meanwhile.
class AudienceSource : public QObject
{
    Q_OBJECT

public:
    /// Leads to voted() or declined(), unless dismiss() comes first.
    virtual void ask(const Turn &turn) = 0;
    virtual void dismiss() = 0;
    /// Whether an interruption came while it was voting on this turn.
    virtual bool wasVotingOn(const Turn & /*turn*/) const { return false; }
    /// An audience that votes until the host says so is closed by Enter.
    virtual bool waitsForHost() const { return false; }
    virtual void close() {}

    /// What the stage says meanwhile, in large and in small.
    virtual QString status() const = 0;
    virtual QString progress() const = 0;

Q_SIGNALS:
    void voted(const hotseat::AudienceVoted &voted);
    /// The simulated audience should step in.
    void declined(const QString &reason);
    /// Something that the player should know before the result.
    void noticed(const QString &notice);
};

} // namespace hotseat
