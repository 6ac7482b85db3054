// `photobank FILE COUNT` writes a bank of 1,000 questions, of which the first COUNT have a photo of their
// own.
#include "formats/bankfile.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImage>
#include <QPainter>
#include <QRandomGenerator>

using namespace hotseat;
using namespace Qt::StringLiterals;

namespace {

/// Paints a photo when it is asked for one. Its "hash" is its number.
class Camera : public MediaSource
{
public:
    // Grain gives the JPEG the size of a real one.
    Camera()
    {
        QRandomGenerator random(1);
        for (int y = 0; y < m_scene.height(); ++y) {
            auto *line = reinterpret_cast<QRgb *>(m_scene.scanLine(y));
            for (int x = 0; x < m_scene.width(); ++x) {
                const int grain = random.bounded(16);
                line[x] = qRgb(x / 12 + grain, y / 9 + grain, 120 + grain);
            }
        }
    }

    QByteArray load(const QByteArray &number) const override
    {
        QRandomGenerator random(number.toUInt());
        QImage photo = m_scene;
        QPainter(&photo).fillRect(random.bounded(2000), random.bounded(1400), 500, 500,
                                  QColor(random.generate()));
        QBuffer file;
        photo.save(&file, "jpeg", 88);
        return file.data();
    }

private:
    QImage m_scene{2560, 1920, QImage::Format_RGB32};
};

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 3)
        return 2;
    const auto camera = std::make_shared<Camera>();
    Bank bank{.title = u"Photos"_s};
    for (int number = 1; number <= 1000; ++number) {
        Question question{.prompt = u"Which river flows through photo %1?"_s.arg(number),
                          .options = optionsOf({u"Nile"_s, u"Congo"_s, u"Niger"_s, u"Zambezi"_s}),
                          .answer = 0,
                          .level = number % 15 + 1};
        if (number <= arguments[2].toInt())
            question.picture = {MediaFile(QByteArray::number(number), camera), u"A square"_s};
        bank.questions.append(question);
    }
    const auto write = [&bank](const ByteSink &sink) { return streamBank(bank, u"json"_s, {}, sink); };
    return streamAtomically(arguments[1], write) ? 2 : 0;
}
