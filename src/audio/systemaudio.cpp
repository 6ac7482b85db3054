#include "audio/backend/backend.h"
#include "audio/workerthread.h"

#ifdef HOTSEAT_MODULES
#include "modules/module.h"
#endif

namespace hotseat {

namespace {

/// Null if the module cannot be loaded. The game is then silent.
const backend::Functions *loadedBackend()
{
#ifdef HOTSEAT_MODULES
    static auto *const entry =
        findInModule<decltype(backend::hotseatAudioBackend)>("audio", "hotseatAudioBackend");
    return entry ? entry() : nullptr;
#else
    return backend::hotseatAudioBackend();
#endif
}

class Silence : public Speakers
{
public:
    void start(const QString &, Repeat, double) override {}
    void startClip(ClipRequest, double) override {}
    void setGain(const QString &, double) override {}
    void stop(const QString &) override {}
};

std::unique_ptr<Speakers> makeOutput()
{
    std::unique_ptr<Speakers> device = loadedBackend() ? loadedBackend()->makeDeviceOutput() : nullptr;
    return device ? std::move(device) : std::make_unique<Silence>();
}

/// Off the window's thread, opening the device delays no frame and a slow frame leaves no gap in the music.
class SystemSpeakers : public Speakers
{
public:
    void start(const QString &file, Repeat repeat, double gain) override
    {
        m_output.post([=](Speakers &output) { output.start(file, repeat, gain); });
    }

    void startClip(ClipRequest request, double gain) override
    {
        m_output.post(
            [request = std::move(request), gain](Speakers &output) { output.startClip(request, gain); });
    }

    void setGain(const QString &file, double gain) override
    {
        m_output.post([=](Speakers &output) { output.setGain(file, gain); });
    }

    void stop(const QString &file) override
    {
        m_output.post([=](Speakers &output) { output.stop(file); });
    }

private:
    WorkerThread<Speakers> m_output{makeOutput};
};

} // namespace

std::unique_ptr<Speakers> makeSpeakers()
{
    return std::make_unique<SystemSpeakers>();
}

bool isSpeechInstalled()
{
    return loadedBackend() && loadedBackend()->isSpeechInstalled();
}

std::unique_ptr<SpeechEngine> makeSpeechEngine()
{
    return loadedBackend() ? loadedBackend()->makeSpeechEngine() : nullptr;
}

} // namespace hotseat
