#include "ui/stage/stagekeys.h"

#include <QKeyEvent>

namespace hotseat {

namespace {

struct KeyPlace {
    Qt::Key key;
    quint32 pcScanCode;
    quint32 macKeyCode;
};

constexpr KeyPlace places[] = {
    {Qt::Key_A, 30, 0},  {Qt::Key_B, 48, 11}, {Qt::Key_C, 46, 8},  {Qt::Key_D, 32, 2},  {Qt::Key_E, 18, 14},
    {Qt::Key_F, 33, 3},  {Qt::Key_X, 45, 7},  {Qt::Key_Z, 44, 6},  {Qt::Key_W, 17, 13}, {Qt::Key_H, 35, 4},
    {Qt::Key_P, 25, 35}, {Qt::Key_M, 50, 46}, {Qt::Key_L, 38, 37}, {Qt::Key_1, 2, 18},  {Qt::Key_2, 3, 19},
    {Qt::Key_3, 4, 20},  {Qt::Key_4, 5, 21},  {Qt::Key_5, 6, 23},  {Qt::Key_R, 19, 15}};

bool isAt(const QKeyEvent &event, const KeyPlace &place)
{
#if defined(Q_OS_MACOS)
    return event.nativeVirtualKey() == place.macKeyCode;
#elif defined(Q_OS_WIN)
    return event.nativeScanCode() == place.pcScanCode;
#else
    constexpr quint32 xkbOffset = 8;
    return event.nativeScanCode() == place.pcScanCode + xkbOffset;
#endif
}

} // namespace

int stageKey(const QKeyEvent &event)
{
    const int key = event.key();
    if (key == Qt::Key_Enter)
        return Qt::Key_Return;
    if ((key >= Qt::Key_A && key <= Qt::Key_Z) || (key >= Qt::Key_0 && key <= Qt::Key_9))
        return key;
    for (const KeyPlace &place : places) {
        if (isAt(event, place))
            return place.key;
    }
    return key;
}

} // namespace hotseat
