#include "ui/look/look.h"

#include <QFontDatabase>
#include <QGuiApplication>
#include <QWidget>

namespace hotseat {

const Look &Look::of(const QWidget *widget)
{
    for (; widget; widget = widget->parentWidget()) {
        if (const auto *source = dynamic_cast<const LookSource *>(widget))
            return source->look();
    }
    static const Look unattached;
    return unattached;
}

QString Look::typeface()
{
    static const bool isInstalled = QFontDatabase::hasFamily(ownTypeface);
    return isInstalled ? ownTypeface : QGuiApplication::font().family();
}

QFont Look::font(double designPixels, QFont::Weight weight) const
{
    QFont font(QStringList{typeface()});
    font.setPixelSize(std::max(1, whole(designPixels)));
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

} // namespace hotseat
