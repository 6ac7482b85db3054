#pragma once

#include <QApplication>
#include <QElapsedTimer>
#include <QPainter>
#include <QTextStream>
#include <QTimer>
#include <QWidget>

#include <cmath>

namespace hotseat::test {

constexpr QSize fullWindow(1920, 1080);

inline double percentile(QList<double> values, double share)
{
    std::ranges::sort(values);
    return values.value(qsizetype(std::ceil(share * double(values.size()))) - 1);
}

inline void runFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

inline void runUntil(const std::function<bool()> &isDone)
{
    while (!isDone())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QCoreApplication::processEvents();
}

/// In milliseconds on the wall.
struct Frame {
    double time = 0;
    QMap<QByteArray, double> byClass; ///< What the widgets of each class took of it.
};

inline QList<double> timesOf(const QList<Frame> &frames)
{
    QList<double> times;
    for (const Frame &frame : frames)
        times.append(frame.time);
    return times;
}

/// Notes each frame that a window paints.
class TimingApplication : public QApplication
{
public:
    using QApplication::QApplication;

    bool notify(QObject *receiver, QEvent *event) override
    {
        const QEvent::Type type = event->type();
        if ((type != QEvent::UpdateRequest && type != QEvent::Paint) || !receiver->isWidgetType())
            return QApplication::notify(receiver, event);
        if (type == QEvent::UpdateRequest)
            m_frame = {};
        QElapsedTimer wall;
        wall.start();
        const bool isHandled = QApplication::notify(receiver, event);
        m_frame.time = double(wall.nsecsElapsed()) / 1e6;
        if (type == QEvent::Paint)
            m_frame.byClass[receiver->metaObject()->className()] += m_frame.time;
        else
            frames.append(m_frame);
        return isHandled;
    }

    QList<Frame> frames;

private:
    Frame m_frame;
};

class Gradient : public QWidget
{
protected:
    void paintEvent(QPaintEvent *) override
    {
        QLinearGradient fill(rect().topLeft(), rect().bottomRight());
        fill.setStops({{0, Qt::darkBlue}, {1, Qt::black}});
        QPainter(this).fillRect(rect(), fill);
    }
};

/// The median time to fill a whole window with a gradient.
inline double timeGradient(TimingApplication &application)
{
    Gradient gradient;
    gradient.setAttribute(Qt::WA_OpaquePaintEvent);
    gradient.resize(fullWindow);
    gradient.show();
    application.frames.clear();
    for (int frame = 0; frame < 150; ++frame) {
        gradient.update();
        runFor(16);
    }
    return percentile(timesOf(application.frames), 0.5);
}

} // namespace hotseat::test
