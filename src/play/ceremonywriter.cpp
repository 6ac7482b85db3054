#include "play/ceremonywriter.h"

#include "play/wording.h"
#include "storage/builtins.h"

using namespace Qt::StringLiterals;

namespace hotseat {

QList<Honour> CeremonyWriter::honours(const Story &story, const QList<PlayerNews> &news,
                                      const QList<RankingRow> &rows)
{
    const QList<Award> awards = awardsOf(story);
    QList<Honour> honours;
    for (int who = 0; who < story.contestants.size(); ++who) {
        const Contestant &contestant = story.contestants[who];
        const PlayerNews own = news.value(who);
        const auto [title, reason] = wordsFor(awards[who], story.rules);
        Honour honour{.place = contestant.place,
                      .name = contestant.name,
                      .avatar = shownAvatar(contestant),
                      .prize = story.rules.prizeText(story.prize(who)),
                      .hasWon = contestant.place == 1 && contestant.rung > 0,
                      .award = title,
                      .reason = reason,
                      .badges = {own.badges.begin(), own.badges.end()}};
        if (own.isPersonalBest)
            honour.news.append(tr("Personal best!"));
        const auto row = std::ranges::find_if(rows, [&honour](const RankingRow &one) {
            return one.name == honour.name && one.place == honour.place && !one.note.isEmpty();
        });
        if (row != rows.end())
            honour.news.append(row->note);
        if (honour.badges.size() == 1)
            honour.news.append(tr("New badge: %1").arg(badgeName(honour.badges.first())));
        else if (!honour.badges.isEmpty())
            honour.news.append(tr("%Ln new badge(s)", nullptr, static_cast<int>(honour.badges.size())));
        honours.append(honour);
    }
    std::ranges::stable_sort(honours, {}, &Honour::place);
    return honours;
}

std::pair<QString, QString> CeremonyWriter::wordsFor(const Award &award, const Rules &rules)
{
    const int figure = award.figure;
    const QString prize = Wording::prize(rules, rules.ladder.prize(figure));
    switch (award.kind) {
    case AwardKind::Flawless:
        return {tr("Flawless"), tr("%L1 right, and none wrong").arg(figure)};
    case AwardKind::LoneGenius:
        return {tr("Lone genius"), tr("The only one right, %Ln time(s)", nullptr, figure)};
    case AwardKind::Comeback:
        return {tr("The comeback"), tr("Up %Ln rung(s) after a fall", nullptr, figure)};
    case AwardKind::SteelNerves:
        return {tr("Nerves of steel"), tr("Right in the last seconds")};
    case AwardKind::OnFire:
        return {tr("On fire"), tr("%L1 right in a row").arg(figure)};
    case AwardKind::CoolHead:
        return {tr("Cool head"), tr("Played it safe with %1").arg(prize)};
    case AwardKind::Specialist:
        //: %2 is a category
        return {tr("Specialist"), tr("%2: all %L1 right").arg(figure).arg(shownCategory(award.category))};
    case AwardKind::FrontRunner:
        return {tr("Out in front"), tr("Led for %Ln question(s)", nullptr, figure)};
    case AwardKind::Lightning:
        return {tr("Lightning"), tr("Right in about %Ln second(s)", nullptr, figure)};
    case AwardKind::GiantSlayer:
        return {tr("Nutcracker"), tr("Cracked question %L1").arg(figure)};
    case AwardKind::StrongFinish:
        return {tr("Strong finish"), tr("The last %L1 right").arg(figure)};
    case AwardKind::FlyingStart:
        return {tr("Flying start"), tr("The first %L1 right").arg(figure)};
    case AwardKind::SelfMade:
        return {tr("No help needed"), tr("%L1 right without a lifeline").arg(figure)};
    case AwardKind::HighFlyer:
        return {tr("High flyer"), tr("Was up at %1").arg(prize)};
    case AwardKind::WellAdvised:
        return {tr("Well advised"), tr("Made a lifeline count")};
    case AwardKind::DeepThinker:
        return {tr("Deep thought"), tr("Right after about %Ln second(s)", nullptr, figure)};
    case AwardKind::QuickDraw:
        return {tr("Quick on the button"), tr("First to answer, %Ln time(s)", nullptr, figure)};
    case AwardKind::Daredevil:
        return {tr("Daredevil"), tr("Put %1 at stake").arg(prize)};
    case AwardKind::Sharpshooter:
        return {tr("Bullseye"), tr("%Ln right answer(s)", nullptr, figure)};
    case AwardKind::Unstoppable:
        return {tr("Never say never"), tr("Kept going for %Ln answer(s)", nullptr, figure)};
    case AwardKind::BraveHeart:
        return {tr("Brave heart"), tr("Dared to answer")};
    case AwardKind::GoodCompany:
        return {tr("Good company"), tr("Was part of the show")};
    }
    Q_UNREACHABLE();
}

QString CeremonyWriter::spoken(const Honour &honour)
{
    QStringList parts{tr("Place %L1").arg(honour.place), honour.name, honour.prize, honour.award,
                      honour.reason};
    parts += honour.news;
    for (const Badge badge : honour.badges.size() > 1 ? honour.badges : QList<Badge>())
        parts.append(badgeName(badge));
    return parts.join(u". "_s);
}

} // namespace hotseat
