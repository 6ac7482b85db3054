#include "audio/backend/backend.h"

#ifdef HOTSEAT_HAS_MULTIMEDIA
#include "audio/mixer.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>
#include <QPointer>
#include <QTimer>

// Makes the linker keep the files. The macro works only outside a namespace.
static void linkSoundFiles()
{
    Q_INIT_RESOURCE(sounds);
}
#endif

namespace hotseat::backend {

#ifdef HOTSEAT_HAS_MULTIMEDIA

namespace {

using namespace std::chrono_literals;

constexpr std::chrono::microseconds bufferTime = 100ms;
constexpr auto refillInterval = 20ms;
constexpr int silentFramesBeforeClosing = 3 * Mixer::sampleRate;

/// Feeds a mixer to the default device, which is open only while there is sound.
/// QSoundEffect will not do: on Qt 6.4 with PulseAudio it drops the end of a file, or all of a short one.
class DeviceOutput : public Speakers
{
public:
    DeviceOutput()
    {
        linkSoundFiles();
        m_format.setSampleRate(Mixer::sampleRate);
        m_format.setChannelConfig(QAudioFormat::ChannelConfigStereo);
        m_format.setSampleFormat(QAudioFormat::Int16);
        m_refill.setInterval(refillInterval);
        m_refill.callOnTimeout([this] { refill(); });
    }

    ~DeviceOutput() override { close(); }

    void start(const QString &file, Repeat repeat, double gain) override
    {
        play([&] { m_mixer.start(file, repeat, gain); });
    }

    void startClip(ClipRequest request, double gain) override
    {
        play([&] { m_mixer.startClip(std::move(request), gain); });
    }

    void setGain(const QString &file, double gain) override { m_mixer.setGain(file, gain); }
    void stop(const QString &file) override { m_mixer.stop(file); }

private:
    void play(const std::function<void()> &addToMixer)
    {
        // A projector or headphones may have been plugged in since the last sound.
        if (const QAudioDevice device = QMediaDevices::defaultAudioOutput(); !m_sink || device != m_device)
            open(device);
        addToMixer();
        m_silentFrames = 0;
        refill();
    }

    void open(const QAudioDevice &device)
    {
        close();
        m_device = device;
        if (device.isNull())
            return;
        m_sink = new QAudioSink(device, m_format);
        m_sink->setBufferSize(m_format.bytesForDuration(bufferTime.count()));
        m_stream = m_sink->start();
        m_refill.start();
    }

    void close()
    {
        m_refill.stop();
        m_mixer.dropCues();
        if (QAudioSink *sink = std::exchange(m_sink, nullptr)) {
            sink->stop();
            // Its destructor can run the event loop, which would come back into this class.
            sink->deleteLater();
        }
    }

    void refill()
    {
        if (!m_sink || !m_stream || m_sink->state() == QAudio::StoppedState
            || m_silentFrames > silentFramesBeforeClosing) {
            close();
            return;
        }
        if (m_unsent.isEmpty()) {
            const int frames = m_format.framesForBytes(static_cast<qint32>(m_sink->bytesFree()));
            m_silentFrames += m_mixer.isSilent() ? frames : 0;
            const QList<qint16> samples = m_mixer.render(frames);
            m_unsent = QByteArray(reinterpret_cast<const char *>(samples.constData()), 2 * samples.size());
        }
        if (!m_unsent.isEmpty())
            m_unsent.remove(0, m_stream->write(m_unsent));
    }

    Mixer m_mixer;
    QAudioFormat m_format;
    QAudioDevice m_device;
    QAudioSink *m_sink = nullptr;
    QPointer<QIODevice> m_stream;
    QByteArray m_unsent;
    QTimer m_refill;
    int m_silentFrames = 0;
};

} // namespace

std::unique_ptr<Speakers> makeDeviceOutput()
{
    return std::make_unique<DeviceOutput>();
}

#else

std::unique_ptr<Speakers> makeDeviceOutput()
{
    return nullptr;
}

#endif

} // namespace hotseat::backend
