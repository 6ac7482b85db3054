#include "core/chance.h"
#include "play/previewscene.h"
#include "support/banks.h"
#include "support/suite.h"
#include "ui/look/showsurface.h"
#include "ui/stage/spectacle.h"
#include "ui/stage/stageview.h"

#include <QPixmapCache>
#include <QScreen>
#include <QTest>

using namespace hotseat;
using namespace hotseat::test;
using namespace Qt::StringLiterals;

namespace {

/// A stage by itself in a window, without motion.
class BareStage : public ShowSurface
{
public:
    explicit BareStage(Qt::LayoutDirection direction = Qt::LeftToRight)
    {
        setMotion(0);
        setLayoutDirection(direction);
        resize(800, 450);
        adopt(view);
    }

    /// What its repaints have left on the screen.
    QImage onScreen()
    {
        for (int turn = 0; turn < 3; ++turn)
            QCoreApplication::processEvents();
        return screen()->grabWindow(winId()).toImage().convertToFormat(QImage::Format_RGB32);
    }

    StageView *view = new StageView(this);
};

void changeOneClimber(RaceScene &race, Chance &chance)
{
    ClimberScene &climber = race.climbers[chance.below(race.climbers.size())];
    climber.state = static_cast<ClimberScene::State>(chance.below(6));
    climber.answer = chance.below(2) == 0 ? u"B"_s : QString();
    if (chance.below(2) == 0) {
        climber.rungBefore = std::exchange(climber.rung, chance.below(16));
        climber.isLeading = chance.below(2) == 0;
        race.ladder.reached = climber.rung;
    }
}

} // namespace

class RepaintingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aStageThatChangesLooksLikeANewOne_data()
    {
        QTest::addColumn<int>("climbers");
        QTest::addColumn<Qt::LayoutDirection>("direction");
        QTest::newRow("the ladder") << 0 << Qt::LeftToRight;
        QTest::newRow("a race of three") << 3 << Qt::LeftToRight;
        QTest::newRow("a race of twelve, from the right") << 12 << Qt::RightToLeft;
    }

    void aStageThatChangesLooksLikeANewOne()
    {
        QFETCH(int, climbers);
        QFETCH(Qt::LayoutDirection, direction);
        StageScene scene = previewScene(sum(1), rules("classic"));
        if (climbers > 0)
            scene.race = RaceScene{std::exchange(scene.ladder, {})};
        for (int id = 1; id <= climbers; ++id)
            scene.race->climbers.append(ClimberScene{.id = id, .name = u"Player %1"_s.arg(id)});

        BareStage used(direction);
        used.show();
        QVERIFY(QTest::qWaitForWindowExposed(&used));
        Chance chance(3);
        for (int step = 0; step < 12; ++step) {
            if (scene.race) {
                changeOneClimber(*scene.race, chance);
            } else {
                scene.ladder.reached = chance.below(16);
                scene.ladder.lit = chance.below(16);
            }
            scene.board.options[chance.below(4)].state = static_cast<OptionState>(chance.below(7));
            scene.isPrimaryReady = chance.below(2) == 0;
            used.view->setScene(scene);
            const QImage repainted = used.onScreen();

            QPixmapCache::clear();
            BareStage fresh(direction);
            fresh.view->setScene(scene);
            QCOMPARE(repainted, fresh.grab().toImage().convertToFormat(QImage::Format_RGB32));
        }
    }

    void aTitleCardComesOnceItIsDrawnAndFitsTheWindow()
    {
        BareStage stage;
        stage.show();
        QVERIFY(QTest::qWaitForWindowExposed(&stage));
        auto *card = stage.findChild<Spectacle *>();
        StageScene scene;
        scene.spectacle = {.title = u"Two to go"_s, .prizes = {u"$500,000"_s}, .questionsToGo = 2};
        stage.view->setScene(scene);
        QTRY_VERIFY(card->isVisible());
        const QImage small = card->grab().toImage();

        stage.resize(960, 600);
        QTRY_COMPARE(card->size(), QSize(960, 600));
        stage.resize(800, 450);
        QTRY_COMPARE(card->grab().toImage(), small);
        stage.view->setScene({});
        QVERIFY(card->isHidden());
    }
};

HOTSEAT_SUITE(RepaintingTest, QApplication)
#include "repaintingtest.moc"
