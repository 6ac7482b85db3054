// Plays its arguments in order on the real device: soundcheck bed-easy wait=2000 volume=50 right say=Hello

#include "audio/mixingdesk.h"
#include "audio/narrator.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QFileInfo>

using namespace hotseat;

namespace {

template <typename Sound>
std::optional<Sound> soundNamed(const QString &name, Sound last)
{
    for (int n = 0; n <= int(last); ++n) {
        if (QFileInfo(soundFile(Sound(n))).baseName() == name)
            return Sound(n);
    }
    return std::nullopt;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const auto soundtrack = makeSoundtrack();
    const auto narrator = makeNarrator();
    QElapsedTimer clock;
    clock.start();
    QObject::connect(narrator.get(), &Narrator::finished,
                     [&] { qInfo("%6lld ms  finished speaking", clock.elapsed()); });

    for (const QString &step : QCoreApplication::arguments().mid(1)) {
        const QString value = step.section(u'=', 1);
        const qint64 start = clock.nsecsElapsed();
        if (step.startsWith(u"wait=")) {
            QEventLoop loop;
            QTimer::singleShot(value.toInt(), Qt::PreciseTimer, &loop, &QEventLoop::quit);
            loop.exec();
            continue;
        }
        if (step.startsWith(u"volume=")) {
            soundtrack->setVolume(value.toInt());
        } else if (step.startsWith(u"clip=")) {
            const auto load = [value] {
                QFile file(value);
                return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
            };
            soundtrack->playClip(load, [&] { qInfo("%6lld ms  the clip has ended", clock.elapsed()); });
        } else if (step.startsWith(u"say=")) {
            narrator->say(value, QLocale());
        } else if (const auto cue = soundNamed(step, Cue::Standings)) {
            soundtrack->play(*cue);
        } else if (const auto bed = soundNamed(step, Bed::Suspense)) {
            soundtrack->setBed(*bed);
        } else {
            qCritical("%s is not a sound's name, wait=MS, volume=PERCENT, clip=FILE or say=TEXT.",
                      qPrintable(step));
            return 2;
        }
        qInfo("%6lld ms  %s returned after %lld us", start / 1'000'000, qPrintable(step),
              (clock.nsecsElapsed() - start) / 1000);
    }
    return 0;
}
