#include "ui/stage/tallybars.h"

#include "ui/look/fittedtext.h"
#include "ui/look/showpainter.h"

using namespace Qt::StringLiterals;

namespace hotseat {

void TallyBars::setTallies(const QList<TallyScene> &tallies)
{
    if (std::exchange(m_tallies, tallies) == tallies)
        return;
    QStringList parts;
    for (const TallyScene &tally : tallies)
        parts.append(u"%1: %2"_s.arg(tally.label, locale().toString(tally.count)));
    setAccessibleName(parts.join(u", "_s));
    m_growth.run(700);
}

void TallyBars::paintEvent(QPaintEvent *)
{
    if (m_tallies.isEmpty())
        return;
    ShowPainter painter(this);
    const Look &look = painter.look();
    const Theme &theme = look.theme;
    const double pitch = std::min(look.px(60), height() / double(m_tallies.size()));
    const double figure = look.px(52);
    const int most = std::ranges::max(m_tallies, {}, &TallyScene::count).count;
    double top = (height() - pitch * m_tallies.size()) / 2;
    for (const TallyScene &tally : std::as_const(m_tallies)) {
        const QColor colour = tally.isRight ? theme.rightText : theme.text;
        const QFont font = look.font(24, QFont::DemiBold);
        const double length = std::max(look.px(8), width() * m_growth.value() * tally.count / most);
        drawFitted(painter, painter.mirrored({0, top, width() - figure, pitch * 0.68}), tally.label, font,
                   colour, Qt::AlignLeft);
        drawFitted(painter, painter.mirrored({width() - figure, top, figure, pitch * 0.68}),
                   locale().toString(tally.count), font, colour, Qt::AlignRight);
        painter.fillPath(
            rounded(painter.mirrored({0, top + pitch * 0.68, length, pitch * 0.18}), pitch * 0.09),
            tally.isRight ? theme.rightText : theme.barBottom);
        top += pitch;
    }
}

} // namespace hotseat
