#include "teaching/gradebook/gradebook.h"

#include "storage/classes/nameorder.h"
#include "storage/results/todaysnames.h"

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

/// Starts the keys of classes and pupils that are known only by their names.
constexpr auto namePrefix = "name:"_L1;

/// Gathers the groups from the classes and from the lessons that pass by.
class GroupFinder
{
public:
    explicit GroupFinder(const ClassIndex &classes)
        : m_classes(classes)
    {
        for (const ClassList &list : classes.lists())
            m_groups.insert(list.id, {list.id, list.name, list.isArchived});
    }

    /// Gives the key of its group.
    QString note(const LessonInfo &lesson)
    {
        const QString key = ClassGroup::keyOf(m_classes, lesson);
        ClassGroup &group = m_groups[key];
        if (group.key.isEmpty())
            group = {key, lesson.className};
        if (!group.latestLesson.isValid() || group.latestLesson < lesson.started)
            group.latestLesson = lesson.started;
        return key;
    }

    QList<ClassGroup> groups() const
    {
        QList<ClassGroup> groups = m_groups.values();
        std::ranges::stable_sort(groups, nameOrder(), &ClassGroup::name);
        std::ranges::stable_sort(groups, {}, [](const ClassGroup &group) {
            return std::pair(group.name.isEmpty(), group.isArchived);
        });
        return groups;
    }

private:
    const ClassIndex &m_classes;
    QMap<QString, ClassGroup> m_groups;
};

QString keyOfLatest(const QList<ClassGroup> &groups)
{
    const auto latest = std::ranges::max_element(groups, {}, [](const ClassGroup &group) {
        return std::pair(group.latestLesson.isValid(), group.latestLesson);
    });
    return latest == groups.end() ? QString() : latest->key;
}

Attempt::State stateOfUnseen(const LessonSummary &lesson)
{
    return lesson.knowsWhoWasThere() ? Attempt::State::Absent : Attempt::State::Unmarked;
}

Attempt attemptOf(const LessonSummary &lesson, const LessonSummary::Seat &seat)
{
    if (const Marks marks = seat.marks(); marks.outOf > 0)
        return {Attempt::State::Marked, marks, seat.results};
    return {seat.wasThere ? Attempt::State::Unmarked : stateOfUnseen(lesson)};
}

/// A lesson that was begun without the list has no seats for those who were away.
void markUnseated(PupilRecord &member, const QList<LessonSummary> &lessons)
{
    bool hasJoined = false;
    for (int index = 0; index < lessons.size(); ++index) {
        Attempt::State &state = member.attempts[index].state;
        if (state != Attempt::State::NotInClass)
            hasJoined = true;
        else if (hasJoined)
            state = stateOfUnseen(lessons[index]);
    }
}

QList<PupilRecord> pupilsOf(const ClassIndex &classes, const ClassList *list,
                            const QList<LessonSummary> &lessons)
{
    QList<PupilRecord> pupils;
    QHash<QString, qsizetype> rows;
    const auto recordOf = [&](const QString &id, const QString &name) -> PupilRecord & {
        const QString key = id.isEmpty() ? namePrefix + nameKey(name) : id;
        if (!rows.contains(key)) {
            rows.insert(key, pupils.size());
            const Pupil *pupil = classes.pupilWithId(id);
            const ClassList *home = pupil ? classes.classOf(*pupil) : nullptr;
            pupils.append({key, name, list && !pupil, home && home != list ? home->name : QString(),
                           QList<Attempt>(lessons.size())});
        }
        return pupils[rows.value(key)];
    };
    for (const Pupil &pupil : list ? list->pupils : QList<Pupil>())
        recordOf(pupil.id, pupil.name);
    const qsizetype members = pupils.size();
    for (int index = 0; index < lessons.size(); ++index) {
        for (const LessonSummary::Seat &seat : lessons[index].seats) {
            Attempt &attempt = recordOf(seat.who.pupil, seat.who.name).attempts[index];
            if (attempt.state != Attempt::State::Marked)
                attempt = attemptOf(lessons[index], seat);
        }
    }
    for (int row = 0; row < members; ++row)
        markUnseated(pupils[row], lessons);
    std::ranges::stable_sort(pupils, nameOrder(), &PupilRecord::name);
    std::ranges::stable_sort(pupils, {}, [](const PupilRecord &pupil) {
        return std::pair(pupil.isGuest, !pupil.movedTo.isEmpty());
    });
    return pupils;
}

void addVisits(QList<PupilRecord> &pupils, const QList<LessonSummary> &otherLessons)
{
    QHash<QString, PupilRecord *> byId;
    for (PupilRecord &pupil : pupils)
        byId.insert(pupil.key, &pupil);
    for (const LessonSummary &lesson : otherLessons) {
        for (const LessonSummary::Seat &seat : lesson.seats) {
            if (PupilRecord *pupil = byId.value(seat.who.pupil))
                pupil->elsewhere.append({lesson, attemptOf(lesson, seat)});
        }
    }
}

} // namespace

QString ClassGroup::keyOf(const ClassIndex &classes, const LessonInfo &lesson)
{
    const ClassList *list = classes.classOf(lesson);
    return list ? list->id : namePrefix + lesson.className;
}

QList<ClassGroup> ClassGroup::allIn(const DataFolder &folder, const ClassIndex &classes,
                                    const Progress &progress)
{
    GroupFinder finder(classes);
    const auto noteOnly = [&finder](const LessonInfo &lesson) {
        finder.note(lesson);
        return false;
    };
    listLessons(folder, noteOnly, progress);
    return finder.groups();
}

std::optional<double> PupilRecord::average() const
{
    return meanOf(attempts, [](const Attempt &attempt) { return attempt.marks.share(); });
}

int PupilRecord::lessonsIn(Attempt::State state) const
{
    return int(std::ranges::count(attempts, state, &Attempt::state));
}

Gradebook Gradebook::read(const DataFolder &folder, const Query &query, const Progress &progress)
{
    Gradebook book{.span = query.span};
    const ClassIndex classes = todaysClasses(folder, book.problems);
    QString key = query.groupKey;
    if (!classes.classWithId(key)) {
        const QList<ClassGroup> groups = ClassGroup::allIn(folder, classes, progress);
        if (std::ranges::count(groups, key, &ClassGroup::key) == 0)
            key = keyOfLatest(groups);
    }

    GroupFinder finder(classes);
    const auto isWanted = [&](const LessonInfo &lesson) {
        return (finder.note(lesson) == key || query.followsPupilsElsewhere)
               && query.span.contains(lesson.started.date());
    };
    LessonListing listing = listLessons(folder, isWanted, progress);
    listing.lessons.removeIf([](const LessonSummary &lesson) { return lesson.isBlank; });
    useTodaysNames(classes, listing, folder);
    book.problems += listing.problems;
    book.groups = finder.groups();
    if (const auto found = std::ranges::find(book.groups, key, &ClassGroup::key); found != book.groups.end())
        book.group = *found;

    QList<LessonSummary> otherLessons;
    for (const LessonSummary &lesson : std::as_const(listing.lessons))
        (ClassGroup::keyOf(classes, lesson.info) == key ? book.lessons : otherLessons).append(lesson);
    book.pupils = pupilsOf(classes, classes.classWithId(key), book.lessons);
    addVisits(book.pupils, otherLessons);
    return book;
}

std::optional<double> Gradebook::average() const
{
    return meanOf(lessons, &LessonSummary::shareRight);
}

Marks Gradebook::attendance() const
{
    Marks total;
    for (const PupilRecord &pupil : pupils) {
        const int marked = pupil.lessonsIn(Attempt::State::Marked);
        total += {marked, marked + pupil.lessonsIn(Attempt::State::Absent)};
    }
    return total;
}

} // namespace hotseat
