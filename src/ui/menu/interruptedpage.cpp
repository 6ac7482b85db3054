#include "ui/menu/interruptedpage.h"
#include "ui_interruptedpage.h"

#include "ui/widgets/showsheet.h"

#include <QPointer>

namespace hotseat {

InterruptedPage::InterruptedPage(const ShowContext &context, ShowSheet &sheet, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::InterruptedPage>())
    , m_context(context)
    , m_sheet(sheet)
{
    m_ui->setupUi(this);
    m_ui->games->setModel(&m_model);
    m_ui->games->setSelectionMode(QAbstractItemView::SingleSelection);
    setFocusProxy(m_ui->games);
    connect(m_ui->games, &QAbstractItemView::doubleClicked, this, &InterruptedPage::resume);
    connect(m_ui->resume, &QAbstractButton::clicked, this, &InterruptedPage::resume);
    connect(m_ui->discard, &QAbstractButton::clicked, this, &InterruptedPage::askToDiscard);
    connect(m_ui->back, &QAbstractButton::clicked, this, &InterruptedPage::backChosen);
    load();
}

InterruptedPage::~InterruptedPage() = default;

void InterruptedPage::load()
{
    m_job.start([store = m_context.games()](
                    const Progress &progress) { return InterruptedGame::list(store, progress); },
                [this](const QList<InterruptedGame> &games) { list(games); });
}

void InterruptedPage::list(const QList<InterruptedGame> &games)
{
    const int row = m_ui->games->currentIndex().row();
    m_games = games;
    QList<ReviewItem> items;
    for (const InterruptedGame &game : games)
        items.append(game.description);
    m_model.setItems(items);
    if (games.isEmpty())
        Q_EMIT backChosen();
    else
        m_ui->games->setCurrentIndex(m_model.index(std::clamp(row, 0, m_model.rowCount() - 1)));
}

InterruptedGame InterruptedPage::chosen() const
{
    return m_games.value(m_ui->games->currentIndex().row());
}

// Before the list is there, no id means the game at its top.
void InterruptedPage::resume()
{
    if (!chosen().otherComputer.isEmpty()) {
        askToTakeOver();
        return;
    }
    m_job.cancel();
    Q_EMIT resumeChosen(chosen().id);
}

void InterruptedPage::askToTakeOver()
{
    const auto takeOver = [self = QPointer(this), id = chosen().id] {
        if (self)
            self->change([id](const DataFolder &, const GameStore &store) { return store.takeOver(id); });
    };
    m_sheet.open({.title = tr("Take this game over?"),
                  .text = tr("It is open on the computer %1. Take it over only if Hot Seat crashed there, or "
                             "that computer is off.")
                              .arg(chosen().otherComputer),
                  .actions = {{tr("Leave it")}, {tr("Take it over"), takeOver}}});
}

void InterruptedPage::askToDiscard()
{
    const InterruptedGame game = chosen();
    if (!game.otherComputer.isEmpty())
        askToTakeOver();
    if (game.id.isEmpty() || !game.otherComputer.isEmpty())
        return;
    m_sheet.open(
        {.title = tr("Discard this game?"),
         .text = game.description.text.plain() + u'\n'
                 + (game.isLesson ? tr("It cannot go on afterwards. Its answers stay in the reports.")
                                  : tr("It cannot go on afterwards.")),
         .actions = {{tr("Keep it")}, {tr("Discard"), [self = QPointer(this), id = game.id] {
                                           if (self)
                                               self->change(
                                                   [id](const DataFolder &folder, const GameStore &store) {
                                                       return InterruptedGame::discard(folder, store, id);
                                                   });
                                       }}}});
}

void InterruptedPage::change(const std::function<MaybeError(const DataFolder &, const GameStore &)> &work)
{
    m_job.start([work, folder = m_context.folder,
                 store = m_context.games()](const Progress &) { return work(folder, store); },
                [this](const MaybeError &error) {
                    if (error)
                        m_sheet.open({.title = m_ui->title->text(), .text = error->message});
                    load();
                });
}

void InterruptedPage::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        Q_EMIT backChosen();
    else if (event->key() == Qt::Key_Delete)
        askToDiscard();
    else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !event->isAutoRepeat())
        resume();
}

} // namespace hotseat
