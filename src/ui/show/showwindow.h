#pragma once

#include "play/bankloader.h"
#include "ui/look/showsurface.h"
#include "ui/show/fileopener.h"
#include "ui/show/gamehost.h"
#include "ui/show/showcontext.h"

namespace hotseat {

class ClassroomDesk;

/// The game's one window. It shows one page at a time, and builds each when it is needed.
class ShowWindow : public ShowSurface
{
    Q_OBJECT

public:
    explicit ShowWindow(ShowContext context);
    ~ShowWindow() override;

    /// The seed and orders from the command line hold for every game in this window.
    void setOverrides(DealOptions deal, std::optional<quint64> seed);
    /// During a lesson, the lobby stands in for the menu.
    void showMenu();
    /// What is not given is the last choice.
    void showNewGame(const std::optional<Rules> &rules = {}, const std::optional<BankSource> &bank = {});
    void startGame(GamePlan plan);
    void resumeGame() { m_host.resume(); }
    void openFile(const BankSource &file);
    /// Plays from this question on. The window then closes wherever it would show the menu.
    void rehearse(const Rules &rules, const BankSource &bank, const QString &questionId);

    enum class Roster { Fresh, Restored };
    /// Begins a lesson, unless one is on. With an address, phones can join at once.
    [[nodiscard]] MaybeError openClassroom(const QString &address = {}, quint16 port = 0,
                                           Roster roster = Roster::Fresh);

    /// Null outside a lesson.
    ClassroomDesk *desk() const { return m_desk.get(); }
    const ShowContext &context() const { return m_context; }
    const GameHost &host() const { return m_host; }

Q_SIGNALS:
    void editorRequested(const std::optional<hotseat::BankSource> &bank);

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    void setPage(QWidget *page);
    void playMenuMusic();
    void showLobby();
    void endLesson();
    void showStage();
    void showStandings();
    void showScoreboard();
    void showPlayers();
    void showSettings();
    void applySettings();
    void toggleMute();
    void showKeys();
    void showProblems(const QStringList &problems);

    ShowContext m_context;
    BankLoader m_loader;
    ShowSheet *m_sheet;
    GameHost m_host;
    FileOpener m_opener;
    std::unique_ptr<ClassroomDesk> m_desk;
    ClassMode m_classMode = ClassMode::HotSeat;
    bool m_isRehearsal = false;
    bool m_wasPainted = false;
    QWidget *m_page = nullptr;
    DealOptions m_dealOverride;
    std::optional<quint64> m_seed;
};

} // namespace hotseat
