#include "formats/sounds.h"

#include "formats/sizelimits.h"

#include <QCoreApplication>
#include <QtEndian>

#include <array>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

struct Sounds {
    Q_DECLARE_TR_FUNCTIONS(Sounds)
};

template <typename Number>
Number numberAt(const QByteArray &bytes, qsizetype offset)
{
    return qFromLittleEndian<Number>(
        bytes.mid(offset, sizeof(Number)).leftJustified(sizeof(Number), 0).data());
}

/// Plain samples, in one or two channels.
bool isPlayableWav(const QByteArray &file)
{
    QByteArray format;
    bool hasSamples = false;
    for (qint64 start = 12; start + 8 < file.size();) {
        const qint64 length = numberAt<quint32>(file, start + 4);
        if (file.mid(start, 4) == "fmt ")
            format = file.mid(start + 8, length);
        hasSamples |= file.mid(start, 4) == "data";
        start += 8 + length + length % 2;
    }
    const int coding = numberAt<quint16>(format, numberAt<quint16>(format, 0) == 0xfffe ? 24 : 0);
    const int channels = numberAt<quint16>(format, 2);
    const int rate = numberAt<qint32>(format, 4);
    const int bits = numberAt<quint16>(format, 14);
    const bool isPlain =
        (coding == 1 && bits >= 8 && bits <= 32) || (coding == 3 && (bits == 32 || bits == 64));
    return hasSamples && isPlain && (channels == 1 || channels == 2) && rate >= 1'000 && rate <= 768'000;
}

/// 0 where no frame of MPEG layer III starts.
int mp3FrameLength(const QByteArray &file, qsizetype start)
{
    constexpr std::array mpeg1Kilobits{0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0};
    constexpr std::array mpeg2Kilobits{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0};
    constexpr std::array mpeg1Rates{44'100, 48'000, 32'000, 0};
    if (start + 4 > file.size())
        return 0;
    const auto header = qFromBigEndian<quint32>(file.constData() + start);
    const quint32 version = header >> 19 & 3;
    const bool isMpeg1 = version == 3;
    const int kilobits = (isMpeg1 ? mpeg1Kilobits : mpeg2Kilobits)[header >> 12 & 15];
    const int rate = mpeg1Rates[header >> 10 & 3] / (isMpeg1 ? 1 : version == 2 ? 2 : 4);
    if ((header & 0xffe6'0000) != 0xffe2'0000 || version == 1 || kilobits == 0 || rate == 0)
        return 0;
    return (isMpeg1 ? 144'000 : 72'000) * kilobits / rate + int(header >> 9 & 1);
}

/// Three frames in a row, soon after any tags.
bool isMp3(const QByteArray &file)
{
    qsizetype afterTags = 0;
    while (file.mid(afterTags, 3) == "ID3") {
        qsizetype length = 0;
        for (const char sevenBits : file.mid(afterTags + 6, 4))
            length = length << 7 | (sevenBits & 0x7f);
        afterTags += 10 + length;
    }
    for (qsizetype start = afterTags; start < afterTags + 8192; ++start) {
        const int first = mp3FrameLength(file, start);
        const int second = mp3FrameLength(file, start + first);
        if (first > 0 && second > 0 && mp3FrameLength(file, start + first + second) > 0)
            return true;
    }
    return false;
}

/// The name of a kind of file that is often taken for a sound that plays anywhere. Empty for any other.
QString otherSoundKind(const QByteArray &start)
{
    if (start.startsWith("OggS") && start.contains("OpusHead"))
        return u"Opus"_s;
    if (start.mid(4, 7) == "ftypM4A")
        return u"M4A"_s;
    if (start.startsWith("fLaC"))
        return u"FLAC"_s;
    if (start.startsWith("FORM"))
        return u"AIFF"_s;
    return start.startsWith("\x30\x26\xb2\x75") ? u"Windows Media"_s : QString();
}

bool isVideo(const QByteArray &start)
{
    return start.mid(4, 4) == "ftyp" || start.startsWith("\x1a\x45\xdf\xa3") || start.mid(8, 4) == "AVI "
           || (start.startsWith("OggS") && (start.contains("\x80theora") || start.contains("fishead")));
}

} // namespace

std::optional<SoundFormat> soundFormatOf(const QByteArray &fileBytes)
{
    const QByteArray start = fileBytes.left(64);
    if (!otherSoundKind(start).isEmpty() || isVideo(start))
        return std::nullopt;
    if (start.startsWith("RIFF"))
        return isPlayableWav(fileBytes) ? std::optional(SoundFormat::Wav) : std::nullopt;
    if (start.startsWith("OggS")) {
        const bool isVorbis = start.contains("\x01vorbis") && fileBytes.contains("\x05vorbis");
        return isVorbis ? std::optional(SoundFormat::Ogg) : std::nullopt;
    }
    return isMp3(fileBytes) ? std::optional(SoundFormat::Mp3) : std::nullopt;
}

Result<QByteArray> checkedSound(const QByteArray &fileBytes)
{
    const QByteArray start = fileBytes.left(64);
    if (const QString kind = otherSoundKind(start); !kind.isEmpty())
        return Error{
            Sounds::tr("The sound is in the format %1, which Hot Seat does not play. Save it as MP3, "
                       "for instance with Audacity.")
                .arg(kind)};
    if (isVideo(start))
        return Error{Sounds::tr("This is a video, or a recording in a video format, which Hot Seat does not "
                                "play. Save its sound as MP3, for instance with VLC.")};
    if (fileBytes.size() > limits::soundFileBytes)
        return Error{Sounds::tr("The sound is over the limit of %1 MiB. Shorten it, or save it as MP3.")
                         .arg(limits::soundFileBytes / limits::mebibyte)};
    if (soundFormatOf(fileBytes))
        return fileBytes;
    if (start.mid(8, 4) == "WAVE")
        return Error{Sounds::tr("This WAV file is compressed or damaged, or has more than two channels. Save "
                                "it as MP3 or as plain 16-bit WAV, for instance with Audacity.")};
    return Error{
        Sounds::tr("The sound is damaged or of an unknown kind. Save it as MP3, WAV or Ogg Vorbis.")};
}

} // namespace hotseat
