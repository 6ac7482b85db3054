#include "ui/menu/newgamepage.h"
#include "ui_newgamepage.h"

#include "play/bankloader.h"
#include "play/showcontext.h"
#include "play/wording.h"
#include "storage/builtins.h"
#include "storage/playerbook.h"
#include "storage/rulebook.h"
#include "ui/dialogs/prompts.h"
#include "ui/import/offertocorrect.h"
#include "ui/menu/bankstatus.h"
#include "ui/menu/lastplayers.h"

#include <QKeyEvent>
#include <QPointer>

using namespace Qt::StringLiterals;

namespace hotseat {

NewGamePage::NewGamePage(const ShowContext &context, BankLoader &loader, QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::NewGamePage>())
    , m_context(context)
    , m_loader(loader)
{
    m_ui->setupUi(this);
    m_ui->partySize->setText(
        tr("%L1 to %L2 players join on the next page").arg(smallestParty).arg(largestParty));

    connect(m_ui->cards, &RulesChooser::changed, this, &NewGamePage::rulesChanged);
    connect(m_ui->ownRules, &QAbstractButton::clicked, this, [this] { m_ui->cards->edit(m_context.folder); });
    connect(m_ui->controllers, &QAbstractButton::clicked, this, &NewGamePage::showReadiness);
    connect(m_ui->chooseTopics, &QAbstractButton::clicked, this, &NewGamePage::showPanels);
    connect(m_ui->topics, &TopicPicker::done, this, &NewGamePage::closeTopics);
    connect(m_ui->topics, &TopicPicker::changed, this, [this] {
        m_topics = m_ui->topics->ticked();
        showReadiness();
    });
    connect(m_ui->clock, &QAbstractButton::clicked, this, &NewGamePage::rulesChanged);
    connect(m_ui->otherKinds, &QAbstractButton::clicked, this, &NewGamePage::showReadiness);
    connect(m_ui->bank, &QComboBox::activated, this, &NewGamePage::checkBank);
    connect(m_ui->openFile, &QAbstractButton::clicked, this, &NewGamePage::openFile);
    connect(m_ui->problems, &QAbstractButton::clicked, this, &NewGamePage::showProblems);
    connect(m_ui->addPlayer, &QAbstractButton::clicked, m_ui->players, &PlayerList::addPlayer);
    connect(m_ui->players, &PlayerList::changed, this, &NewGamePage::showReadiness);
    connect(m_ui->back, &QAbstractButton::clicked, this, &NewGamePage::backChosen);
    connect(m_ui->start, &QAbstractButton::clicked, this, &NewGamePage::start);
}

NewGamePage::~NewGamePage() = default;

void NewGamePage::restore()
{
    const Settings &settings = m_context.settings;
    m_loader.forget();
    m_sources = BankSource::available(m_context.folder);
    std::ranges::stable_partition(m_sources, std::not_fn(&BankSource::isForeign));
    m_ui->bank->clear();
    for (const BankSource &source : std::as_const(m_sources))
        m_ui->bank->addItem(source.title, source.key());
    m_ui->players->setChoices(m_sources, PlayerBook(m_context.folder));
    m_ui->players->setEntries(lastPlayers(settings));
    m_ui->clock->setChecked(settings.get(setting::clock));
    m_ui->shuffle->setChecked(settings.get(setting::shuffle));
    m_ui->otherKinds->setChecked(settings.get(setting::otherKinds));
    m_ui->controllers->setChecked(settings.get(setting::controllers));
    const Rulebook book(m_context.folder);
    if (const QList<Rules> own = book.own(); !own.isEmpty())
        m_ui->cards->offerOwn(own.first());
    chooseRules(book.withId(settings.get(setting::lastRules)).value_or(rules()));
    m_bankOfTopics = settings.get(setting::lastBank);
    m_topics = settings.get(setting::lastTopics);
    // A bank in another language is kept only if it was chosen with the interface in this one.
    const bool isSameLanguage = settings.get(setting::lastBankChosenIn) == usersLanguage();
    const QString key = isSameLanguage ? m_bankOfTopics : inUsersLanguage(m_bankOfTopics);
    chooseBank(BankSource::fromKey(key, m_sources).value_or(BankSource::general()));
}

void NewGamePage::chooseRules(const Rules &chosen)
{
    m_ui->cards->choose(chosen);
}

void NewGamePage::setClassMode(ClassMode mode)
{
    m_classMode = mode;
    m_ui->players->setHasAvatars(!hasClass(mode));
    m_ui->controllers->setVisible(!hasClass(mode));
    if (!goesByTurns(mode)) {
        m_ui->title->setText(Wording::name(mode));
        // A class needs longer than one player, above all to count hands.
        m_ui->clock->setChecked(false);
    }
    m_ui->cards->setClassMode(mode);
}

void NewGamePage::chooseBank(const BankSource &source)
{
    int index = m_ui->bank->findData(source.key());
    if (index < 0) {
        index = m_ui->bank->count();
        m_ui->bank->addItem(source.title, source.key());
        m_sources.append(source);
    }
    m_sources[index] = source;
    m_ui->bank->setCurrentIndex(index);
    checkBank();
}

const Rules &NewGamePage::rules() const
{
    return m_ui->cards->rules();
}

Rules NewGamePage::rulesWithKinds() const
{
    Rules chosen = rules();
    if (m_ui->otherKinds->isChecked() && !m_ui->otherKinds->isHidden())
        chosen.kinds = everyKind;
    return chosen;
}

ClassMode NewGamePage::mode() const
{
    if (hasClass(m_classMode))
        return m_classMode;
    if (rules().isParty)
        return ClassMode::Party;
    return m_ui->controllers->isChecked() ? ClassMode::PlayAlong : ClassMode::None;
}

QList<PlayerList::Entry> NewGamePage::players() const
{
    QList<PlayerList::Entry> entries = m_ui->players->entries();
    // Those who have a controller give their names when they join.
    if (mode() == ClassMode::PlayAlong)
        entries.removeIf([](const PlayerList::Entry &entry) { return entry.name.isEmpty(); });
    for (qsizetype row = 0; row < entries.size(); ++row) {
        if (entries[row].name.isEmpty())
            entries[row].name = PlayerList::standInName(row);
    }
    return goesByTurns(mode()) ? entries : QList<PlayerList::Entry>{{Wording::name(mode())}};
}

void NewGamePage::rulesChanged()
{
    const Rules played = GamePlan{.rules = rules(), .classMode = mode()}.playedRules();
    m_ui->outline->setText(tr("%1. %2").arg(Wording::goal(played), Wording::outline(played)));
    m_ui->clock->setVisible(!rules().seconds.isEmpty());
    m_ui->players->setHasClock(!rules().seconds.isEmpty() && m_ui->clock->isChecked());
    // The bank follows the rules for as long as the player has not chosen another.
    const QString before = std::exchange(m_suggestedBank, inUsersLanguage(rules().suggestedBank));
    const auto suggested = BankSource::fromKey(m_suggestedBank, m_sources);
    if (suggested && before != m_suggestedBank && m_ui->bank->currentData() == before)
        chooseBank(*suggested);
    showReadiness();
}

void NewGamePage::showPanels()
{
    const bool isPicking = m_ui->chooseTopics->isChecked();
    m_ui->topicPanel->setVisible(isPicking);
    m_ui->playerPanel->setVisible(!isPicking && goesByTurns(mode()));
    m_ui->partyPanel->setVisible(!isPicking && mode() == ClassMode::Party);
    if (!isVisible())
        setFocusProxy(goesByTurns(mode()) ? static_cast<QWidget *>(m_ui->players) : m_ui->start);

    const bool lacksName =
        std::ranges::count(m_ui->players->entries(), QString(), &PlayerList::Entry::name) > 0;
    m_ui->hint->setText(mode() == ClassMode::PlayAlong     ? tr("Phones and gamepads join on the next page.")
                        : goesByTurns(mode()) && lacksName ? tr("Type your names, or just start.")
                                                           : QString());
    m_ui->start->setLabel(isAtHome(mode()) ? tr("Gather the players") : tr("Start the game"), u"↵"_s);
}

void NewGamePage::closeTopics()
{
    m_ui->chooseTopics->setChecked(false);
    m_ui->chooseTopics->setFocus();
    showPanels();
}

void NewGamePage::openFile()
{
    askForFile(this, tr("Play a file of questions"), {},
               [this](const QString &path) { chooseBank(BankSource::file(path)); });
}

void NewGamePage::checkBank()
{
    m_bank.reset();
    if (const QString key = m_ui->bank->currentData().toString(); std::exchange(m_bankOfTopics, key) != key)
        m_topics.clear();
    showReadiness();
    m_loader.load({m_sources[m_ui->bank->currentIndex()]}, [this, page = QPointer(this)](
                                                               const QList<LoadedBank> &banks) {
        if (!page)
            return;
        m_bank = banks.first();
        m_topics = m_bank->topicsAmong(m_topics);
        showReadiness();
        if (m_bank->failure)
            offerToCorrect(this, m_context.typesetter, m_sources[m_ui->bank->currentIndex()],
                           *m_bank->failure, [this](const BankSource &corrected) { chooseBank(corrected); });
    });
}

void NewGamePage::showProblems()
{
    const BankSource &source = m_sources[m_ui->bank->currentIndex()];
    if (source.kind == BankSource::Kind::File)
        openToCorrect(this, m_context.typesetter, source,
                      [this](const BankSource &corrected) { chooseBank(corrected); });
    else
        Q_EMIT problemsRequested(m_bank->problems);
}

void NewGamePage::showTopics()
{
    const QMap<QString, int> topics = m_bank ? m_bank->topics(rulesWithKinds().kinds) : QMap<QString, int>();
    m_ui->topics->setTopics(topics, m_topics);
    m_ui->chooseTopics->setLabel(tr("%1…").arg(TopicPicker::summary(m_topics)));
    m_ui->chooseTopics->setEnabled(topics.size() > 1 || !m_topics.isEmpty());
    if (m_bank && !m_ui->chooseTopics->isEnabled())
        m_ui->chooseTopics->setChecked(false);
}

void NewGamePage::showReadiness()
{
    m_ui->addPlayer->setEnabled(!m_ui->players->isFull());
    const int problems = m_bank ? static_cast<int>(m_bank->problems.size()) : 0;
    m_ui->problems->setVisible(problems > 0);
    m_ui->problems->setLabel(tr("%n problem(s) in this bank", nullptr, problems));

    const int others = m_bank ? m_bank->dealable(~rules().kinds, m_topics) : 0;
    m_ui->otherKinds->setVisible(others > 0);
    m_ui->otherKinds->setLabel(tr("Also ask %Ln of other kinds", nullptr, others));
    showTopics();
    showPanels();

    const BankWish wish{
        .rules = rulesWithKinds(),
        .topics = m_topics,
        .seats = static_cast<int>(std::ranges::count(players(), QString(), &PlayerList::Entry::bankKey)),
        .isSilent = m_context.isMuted() || m_context.settings.get(setting::volume) == 0};
    const BankStatus status =
        m_bank ? statusOf(*m_bank, m_ui->bank->currentData().toString(), wish) : BankStatus{tr("Reading…")};
    m_ui->status->setVoice(status.needsAttention ? FittedLabel::Prize : FittedLabel::Muted);
    m_ui->status->setText(status.text);
}

void NewGamePage::remember() const
{
    Settings &settings = m_context.settings;
    settings.set(setting::lastRules, rules().id);
    settings.set(setting::lastBank, m_ui->bank->currentData().toString());
    settings.set(setting::lastBankChosenIn, usersLanguage());
    settings.set(setting::lastTopics, m_topics);
    settings.set(setting::shuffle, m_ui->shuffle->isChecked());
    settings.set(setting::otherKinds, m_ui->otherKinds->isChecked());
    settings.set(setting::controllers, m_ui->controllers->isChecked());
    if (!goesByTurns(m_classMode))
        return;
    settings.set(setting::clock, m_ui->clock->isChecked());
    rememberPlayers(settings, m_ui->players->entries());
}

void NewGamePage::start()
{
    GamePlan plan{.rules = rulesWithKinds(),
                  .bank = m_sources[m_ui->bank->currentIndex()],
                  .classMode = mode(),
                  .topics = m_topics};
    plan.deal.optionOrder = m_ui->shuffle->isChecked() ? OptionOrder::Shuffled : OptionOrder::AsWritten;
    for (const PlayerList::Entry &entry : players()) {
        if (const std::optional<BankSource> own = BankSource::fromKey(entry.bankKey, m_sources))
            plan.ownBanks[static_cast<int>(plan.players.size())] = *own;
        plan.players.emplaceBack(entry.player()).hasClock &= m_ui->clock->isChecked();
    }
    remember();
    Q_EMIT started(plan);
}

void NewGamePage::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && m_ui->chooseTopics->isChecked())
        closeTopics();
    else if (event->key() == Qt::Key_Escape)
        Q_EMIT backChosen();
    else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !event->isAutoRepeat())
        start();
}

} // namespace hotseat
