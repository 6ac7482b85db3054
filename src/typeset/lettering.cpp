#include "typeset/lettering.h"

#include <QFontMetricsF>
#include <QGlyphRun>
#include <QGuiApplication>
#include <QTextLayout>

namespace hotseat {

using namespace Qt::StringLiterals;

namespace {

Formula boxes(qsizetype count)
{
    constexpr qreal step = 0.6;
    Formula formula{.width = step * count, .ascent = texCapHeight};
    for (qsizetype at = 0; at < count; ++at) {
        const QRectF box(at * step + 0.05, -texCapHeight, step - 0.1, texCapHeight);
        QPainterPath hole;
        hole.addRect(box.adjusted(0.04, 0.04, -0.04, -0.04));
        formula.outline.addRect(box);
        formula.outline.addPath(hole.toReversed());
    }
    return formula;
}

QFont serifFont(QStringView variant)
{
    QFont font;
    font.setFamilies(
        {u"Cambria"_s, u"Times New Roman"_s, u"Noto Serif"_s, u"Liberation Serif"_s, u"DejaVu Serif"_s});
    font.setStyleHint(QFont::Serif, QFont::PreferOutline);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(256);
    font.setBold(variant.contains(u"bold"));
    font.setItalic(variant.contains(u"italic"));
    return font;
}

} // namespace

Formula lettering(const QString &text, QStringView variant)
{
    if (!qobject_cast<QGuiApplication *>(QCoreApplication::instance()))
        return boxes(text.size());

    QTextLayout layout(text, serifFont(variant));
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setFlags(QTextOption::IncludeTrailingSpaces);
    option.setWrapMode(QTextOption::NoWrap);
    layout.setTextOption(option);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    if (!line.isValid())
        return {};

    QPainterPath letters;
    for (const QGlyphRun &run : line.glyphRuns()) {
        const QList<quint32> glyphs = run.glyphIndexes();
        const QList<QPointF> places = run.positions();
        for (qsizetype at = 0; at < glyphs.size(); ++at)
            letters.addPath(run.rawFont().pathForGlyph(glyphs[at]).translated(places[at]));
    }
    const qreal scale = texXHeight / std::max(1.0, QFontMetricsF(layout.font()).xHeight());
    const QPainterPath outline =
        QTransform::fromScale(scale, scale).translate(0, -line.ascent()).map(letters);
    const QRectF ink = outline.boundingRect();
    return {outline, line.naturalTextWidth() * scale, std::max(0.0, -ink.top()), std::max(0.0, ink.bottom())};
}

} // namespace hotseat
