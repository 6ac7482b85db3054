#include "ui/stage/votebars.h"

#include "play/stagescene.h"
#include "ui/look/fittedtext.h"
#include "ui/look/showpainter.h"

#include <QPainterPath>

#include <numbers>

using namespace Qt::StringLiterals;

namespace hotseat {

void VoteBars::setVotes(const QList<int> &percentages, const QList<int> &optionsLeft, int options)
{
    m_columns = std::max(usualOptions, options);
    m_optionsLeft = optionsLeft;
    if (std::exchange(m_percentages, percentages) != percentages)
        animate();
    QStringList parts;
    for (int option = 0; option < percentages.size(); ++option) {
        if (optionsLeft.contains(option))
            parts.append(u"%1: %2"_s.arg(optionLetter(option), tr("%L1%").arg(percentages[option])));
    }
    setAccessibleName(parts.isEmpty() ? tr("The vote is on") : parts.join(u", "_s));
    update();
}

void VoteBars::animate()
{
    if (m_percentages.isEmpty())
        m_time.run(1400, -1);
    else
        m_time.run(700);
}

void VoteBars::showEvent(QShowEvent *)
{
    animate();
}

void VoteBars::hideEvent(QHideEvent *)
{
    m_time.jumpTo(1);
}

void VoteBars::paintEvent(QPaintEvent *)
{
    ShowPainter painter(this);
    const Look &look = painter.look();
    const Theme &theme = look.theme;
    const double label = look.px(32);
    const double floor = height() - label;
    const double pitch = width() / double(m_columns);
    const double growth = QEasingCurve(QEasingCurve::OutCubic).valueForProgress(m_time.value());
    // The tallest bar uses most of the height, but a narrow lead must not look like a landslide.
    const double fullScale = std::max(60, m_percentages.isEmpty() ? 0 : std::ranges::max(m_percentages));

    for (int option = 0; option < m_columns; ++option) {
        const QRectF column = painter.mirrored({option * pitch, 0, pitch, floor});
        const bool isLeft = m_optionsLeft.contains(option);
        drawFitted(painter, {column.left(), floor, pitch, label}, optionLetter(option),
                   look.font(22, QFont::Bold), isLeft ? theme.accent : theme.dimmed.text);
        if (!isLeft)
            continue;
        const double sway = 0.3 + 0.18 * std::sin((m_time.value() + option * 0.37) * 2 * std::numbers::pi);
        const double share = m_percentages.isEmpty() ? sway : m_percentages[option] / fullScale * growth;
        const double barHeight = std::max(look.px(3), (floor - label) * share);
        const QRectF bar(column.left() + pitch * 0.16, floor - barHeight, pitch * 0.68, barHeight);
        drawPlate(painter, rounded(bar, look.px(4)), {theme.barTop, theme.barBottom, Qt::transparent}, 0);
        if (!m_percentages.isEmpty()) {
            drawFitted(painter, {column.left(), bar.top() - label, pitch, label},
                       tr("%L1%").arg(qRound(m_percentages[option] * growth)), look.font(21, QFont::Bold),
                       theme.text);
        }
    }
}

} // namespace hotseat
