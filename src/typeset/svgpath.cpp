#include "typeset/svgpath.h"

#include <QLineF>

#include <cmath>
#include <span>

namespace hotseat {

namespace {

using Numbers = std::span<const qreal>;

bool isCommand(QChar letter)
{
    return letter.isLetter() && letter != u'e';
}

size_t numbersTakenBy(char command)
{
    switch (command) {
    case 'H':
    case 'V':
        return 1;
    case 'Q':
    case 'S':
        return 4;
    case 'C':
        return 6;
    case 'A':
        return 7;
    default:
        return 2;
    }
}

/// The numbers are the two radii, the rotation, and the flags for the long way and for clockwise.
void addArc(QPainterPath &path, Numbers numbers, QPointF end)
{
    const QSizeF radii(std::abs(numbers[0]), std::abs(numbers[1]));
    const QPointF start = path.currentPosition();
    if (radii.isEmpty() || start == end) {
        path.lineTo(end);
        return;
    }
    // The centre is found where the ellipse is a circle of radius 1.
    const auto squashed = [&](QPointF at) {
        return QPointF(at.x() / radii.width(), at.y() / radii.height());
    };
    const QLineF chord(squashed(start), squashed(end));
    const bool isClockwise = numbers[4] != 0;
    const qreal radius = std::max(1.0, chord.length() / 2);
    const qreal aside = std::sqrt(std::max(0.0, radius * radius / std::pow(chord.length(), 2) - 0.25));
    const QPointF centre =
        chord.center()
        + QPointF(chord.dy(), -chord.dx()) * ((numbers[3] != 0) == isClockwise ? aside : -aside);
    const QLineF first(centre, chord.p1());
    const qreal sweep = first.angleTo({centre, chord.p2()});
    const QRectF box((centre.x() - radius) * radii.width(), (centre.y() - radius) * radii.height(),
                     2 * radius * radii.width(), 2 * radius * radii.height());
    path.arcTo(box, first.angle(), isClockwise ? sweep - 360 : sweep);
}

/// `control` is the last curve's last control point, which S and T mirror.
void addSegment(QPainterPath &path, QChar command, Numbers numbers, QPointF &control)
{
    const QPointF here = path.currentPosition();
    const QPointF origin = command.isLower() ? here : QPointF();
    const auto point = [&](size_t at) { return origin + QPointF(numbers[at], numbers[at + 1]); };
    const QPointF mirrored = 2 * here - control;
    switch (command.toUpper().toLatin1()) {
    case 'Q':
        path.quadTo(control = point(0), point(2));
        return;
    case 'T':
        path.quadTo(control = mirrored, point(0));
        return;
    case 'C':
        path.cubicTo(point(0), control = point(2), point(4));
        return;
    case 'S':
        path.cubicTo(mirrored, control = point(0), point(2));
        return;
    case 'M':
        path.moveTo(point(0));
        break;
    case 'H':
        path.lineTo(origin.x() + numbers[0], here.y());
        break;
    case 'V':
        path.lineTo(here.x(), origin.y() + numbers[0]);
        break;
    case 'A':
        addArc(path, numbers, point(5));
        break;
    default:
        path.lineTo(point(0));
    }
    control = path.currentPosition();
}

} // namespace

QList<qreal> svgNumbers(QStringView text)
{
    QList<qreal> numbers;
    for (qsizetype start = 0; start < text.size();) {
        qsizetype end = start + (text[start] == u'-' ? 1 : 0);
        while (end < text.size()
               && (text[end].isDigit() || text[end] == u'.' || (end > start && text[end] == u'e')
                   || (text[end] == u'-' && text[end - 1] == u'e')))
            ++end;
        bool isNumber = false;
        const qreal number = text.sliced(start, end - start).toDouble(&isNumber);
        if (isNumber)
            numbers.append(number);
        start = std::max(end, start + 1);
    }
    return numbers;
}

QPainterPath pathOfSvgData(QStringView data)
{
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    QPointF control;
    for (const auto *at = std::ranges::find_if(data, isCommand); at != data.end();) {
        QChar command = *at;
        const auto *next = std::find_if(at + 1, data.end(), isCommand);
        const QList<qreal> numbers = svgNumbers({at + 1, next});
        at = next;
        if (command.toUpper() == u'Z')
            path.closeSubpath();
        const size_t count = numbersTakenBy(command.toUpper().toLatin1());
        for (Numbers rest(numbers.data(), numbers.size()); rest.size() >= count; rest = rest.subspan(count)) {
            addSegment(path, command, rest, control);
            if (command.toUpper() == u'M')
                command = command.isLower() ? u'l' : u'L';
        }
    }
    return path;
}

QString svgDataOf(const QPainterPath &path)
{
    QString data;
    QPoint here;
    QChar lastCommand;
    const auto write = [&](QChar command, std::initializer_list<QPointF> points) {
        if (std::exchange(lastCommand, command) != command || command == u'm')
            data += command;
        for (const QPointF &point : points) {
            const QPoint step = point.toPoint() - here;
            for (const int number : {step.x(), step.y()}) {
                if (number >= 0 && data.back().isDigit())
                    data += u' ';
                data += QString::number(number);
            }
        }
        here = std::prev(points.end())->toPoint();
    };
    for (int at = 0; at < path.elementCount(); ++at) {
        const QPainterPath::Element element = path.elementAt(at);
        if (!element.isCurveTo()) {
            write(element.isMoveTo() ? u'm' : u'l', {element});
            continue;
        }
        // Qt keeps a quadratic curve as a cubic one, which is half as long again to write.
        const QPointF second = path.elementAt(at + 1);
        const QPointF end = path.elementAt(at + 2);
        const QPointF control = (3 * QPointF(element) - QPointF(path.elementAt(at - 1))) / 2;
        if ((control - (3 * second - end) / 2).manhattanLength() < 0.5)
            write(u'q', {control, end});
        else
            write(u'c', {element, second, end});
        at += 2;
    }
    return data;
}

} // namespace hotseat
