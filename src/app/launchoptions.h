#pragma once

#include "core/result.h"
#include "play/gameplan.h"
#include "play/pace.h"

#include <QUrl>

#include <QCommandLineParser>

namespace hotseat {

/// What the command line asks of the game.
struct LaunchOptions {
    std::optional<Rules> rules;
    std::optional<BankSource> bank;
    /// The bank was named without `--bank`, as by a double click.
    bool opensFile = false;
    QStringList players;
    DealOptions deal;
    bool dealsAllKinds = false;
    std::optional<quint64> seed;
    std::optional<Pace> pace;
    bool resumes = false;
    bool isOffline = false;
    QUrl lookupUrl;
    bool isMuted = false;
    /// Where phones join; no address for no classroom.
    QString classroomAddress;
    quint16 classroomPort = 0;
    /// The game that Enter starts from the lobby; none without `--play`.
    ClassMode play = ClassMode::None;
    QString joinCode;
    QString dataFolder;
    QString language;
    bool isFullScreen = false;
    /// Help or the version: print this and stop.
    QString printout;

    /// The game that `--player` or `--play` starts.
    GamePlan plan(const DataFolder &folder) const;
    static Result<LaunchOptions> parse(const QStringList &arguments);

private:
    MaybeError readClassroom(const QCommandLineParser &parser);

    Q_DECLARE_TR_FUNCTIONS(LaunchOptions)
};

} // namespace hotseat
