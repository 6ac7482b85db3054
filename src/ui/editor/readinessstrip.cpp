#include "ui/editor/readinessstrip.h"
#include "ui_readinessstrip.h"

#include "core/readiness.h"

#include <QStyle>

using namespace Qt::StringLiterals;

namespace hotseat {

ReadinessStrip::ReadinessStrip(QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::ReadinessStrip>())
{
    m_ui->setupUi(this);
    m_ui->verdicts->document()->setDocumentMargin(0);
    m_ui->verdicts->document()->setDefaultTextOption(
        QStyle::visualAlignment(layoutDirection(), Qt::AlignLeft));
    connect(m_ui->chart, &LevelChart::levelClicked, this, &ReadinessStrip::levelChosen);
    const auto choose = [this](const QModelIndex &index) {
        Q_EMIT questionChosen(m_health->key(index.row()));
    };
    connect(m_ui->flaws, &QAbstractItemView::clicked, this, choose);
    connect(m_ui->flaws, &QAbstractItemView::activated, this, choose);
}

ReadinessStrip::~ReadinessStrip() = default;

void ReadinessStrip::setDocument(BankDocument &document, const QList<Rules> &ruleSets)
{
    m_ruleSets = ruleSets;
    m_health = std::make_unique<BankHealth>(document);
    m_ui->flaws->setModel(m_health.get());
    m_ui->flaws->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 2);
    connect(m_health.get(), &BankHealth::changed, this, &ReadinessStrip::refresh);
    refresh();
}

void ReadinessStrip::refresh()
{
    QStringList verdicts;
    for (const Rules &rules : std::as_const(m_ruleSets))
        verdicts.append(verdict(rules));
    if (const QString text = verdicts.join(u'\n'); text != m_ui->verdicts->toPlainText())
        m_ui->verdicts->setPlainText(text);
    m_ui->chart->setCounts(m_health->levelCounts());
    const int flawed = m_health->rowCount();
    m_ui->flawTitle->setText(flawed == 0 ? tr("Nothing to fix")
                                         : tr("%Ln question(s) to fix", nullptr, flawed));
}

QString ReadinessStrip::verdict(const Rules &rules) const
{
    // A new game offers to include the kinds that its rules leave out.
    const Readiness asItIs = checkReadiness(rules, 1, m_health->dealable(rules.kinds));
    const Readiness readiness =
        asItIs.canCarry() ? asItIs : checkReadiness(rules, 1, m_health->dealable(everyKind));
    if (!readiness.canCarry())
        return u"✗ "_s
               + tr("%1: needs %n more", nullptr, readiness.needed - readiness.available).arg(rules.name);
    const int players =
        rules.isParty ? largestParty : std::min(maxPlayers, readiness.available / readiness.needed);
    return u"✓ "_s
           + (asItIs.canCarry() ? tr("%1: up to %n player(s)", nullptr, players)
                                : tr("%1: %n player(s), with all kinds", nullptr, players))
                 .arg(rules.name);
}

} // namespace hotseat
