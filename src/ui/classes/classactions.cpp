#include "ui/classes/classactions.h"

#include "storage/classes/erasure.h"
#include "ui/cards/printcardsdialog.h"
#include "ui/classes/namesdialog.h"
#include "ui/classes/pupildialog.h"
#include "ui/dialogs/prompts.h"

namespace hotseat {

ClassActions::ClassActions(ClassKeeper &keeper, QWidget &page)
    : m_keeper(keeper)
    , m_page(page)
{
}

void ClassActions::addPupils(const ClassList &list, const QString &path)
{
    auto *dialog = new NamesDialog(Classes(m_keeper.classes().lists()), list, &m_page);
    present(dialog, [this, dialog, before = m_keeper.classes()] {
        m_keeper.change(dialog->change(), [this, before] {
            for (const ClassList &each : m_keeper.classes().lists()) {
                if (!before.classWithId(each.id))
                    Q_EMIT classAdded(each.id);
            }
        });
    });
    if (!path.isEmpty())
        dialog->importFile(path);
}

void ClassActions::rename(const ClassList &list)
{
    askForText(&m_page, tr("Rename the class"), tr("&New name:"), list.name,
               [this, id = list.id](const QString &name) {
                   m_keeper.change([id, name](Classes &classes) { return classes.renameClass(id, name); });
               });
}

void ClassActions::toggleArchived(const ClassList &list)
{
    m_keeper.change([list](Classes &classes) { return classes.setArchived(list.id, !list.isArchived); },
                    [this, list] {
                        Q_EMIT reported(list.isArchived ? tr("The class is back.")
                                                        : tr("Archived. Its results stay."));
                    });
}

void ClassActions::toggleNicknames(const ClassList &list)
{
    m_keeper.change(
        [list](Classes &classes) { return classes.setUsesNicknames(list.id, !list.usesNicknames); });
}

void ClassActions::printCards(const ClassList &list)
{
    QList<CardHolder> holders;
    for (const Pupil &pupil : list.pupils)
        holders.append({pupil.card, pupil.name});
    present(new PrintCardsDialog(holders, list.name, &m_page));
}

void ClassActions::forgetPhones(const ClassList &list)
{
    const auto forgetAll = [list](Classes &classes) {
        for (const Pupil &pupil : list.pupils)
            classes.forgetPhonesOf(pupil.id);
        return MaybeError();
    };
    m_keeper.change(forgetAll,
                    [this] { Q_EMIT reported(tr("Next time, everybody picks their name again.")); });
}

void ClassActions::erase(const ClassList &list)
{
    const auto go = [this, id = list.id] {
        Q_EMIT aboutToErase(id, {});
        runErasure([id](const DataFolder &folder) { return eraseClass(folder, id); });
    };
    ask(&m_page, tr("Delete the class"),
        tr("Delete %1 and its %Ln pupil(s) for good?\n\nTheir lessons, homework, answers and accommodations "
           "are removed from all of Hot Seat’s files, and so is what stands under their names in the hall of "
           "fame. Pupils who have moved to another class keep their results. All data from before a restore "
           "is deleted too. Exports and backups that you saved elsewhere are yours to delete.\n\n"
           "This cannot be undone. To keep the results, archive the class instead.",
           nullptr, static_cast<int>(list.pupils.size()))
            .arg(list.name),
        {{tr("Delete the class"), go}});
}

void ClassActions::edit(const ClassList &list, const Pupil &pupil)
{
    auto *dialog = new PupilDialog(list, pupil, &m_page);
    present(dialog, [this, dialog] { m_keeper.change(dialog->change()); });
}

void ClassActions::merge(const ClassList &list, const QList<Pupil> &chosen)
{
    const Pupil &from = chosen.first();
    QList<Pupil> others = list.pupils;
    others.removeAll(from);
    QStringList names;
    for (const Pupil &other : std::as_const(others))
        names.append(other.name);
    chooseFrom(
        &m_page, tr("Merge"),
        tr("Who else is %1? The two become one pupil, with the results of both, under the name that you "
           "choose. This cannot be undone.")
            .arg(from.name),
        names,
        [this, from, others](int index) {
            m_keeper.change(
                [from, into = others[index]](Classes &classes) { return classes.merge(from.id, into.id); },
                [this] { Q_EMIT reported(tr("Merged.")); });
        },
        std::max(0, static_cast<int>(others.indexOf(chosen.value(1)))));
}

void ClassActions::move(const ClassList &list, const QList<Pupil> &pupils)
{
    QStringList names;
    QStringList ids;
    for (const ClassList &other : m_keeper.classes().lists()) {
        if (other.id != list.id && !other.isArchived) {
            names.append(other.name);
            ids.append(other.id);
        }
    }
    chooseFrom(
        &m_page, tr("Move"),
        tr("Move %1 to which class? Their results go with them, and so does their card, unless somebody "
           "there has its number.")
            .arg(namesOf(pupils)),
        names, [this, pupils, ids](int index) {
            const auto moveAll = [pupils, id = ids[index]](Classes &classes) {
                MaybeError error;
                for (const Pupil &pupil : pupils)
                    error = error ? error : classes.move(pupil.id, id);
                return error;
            };
            m_keeper.change(moveAll, [this] { Q_EMIT reported(tr("Moved.")); });
        });
}

void ClassActions::erase(const ClassList &list, const QList<Pupil> &pupils)
{
    const auto go = [this, classId = list.id, pupils] {
        QStringList ids;
        for (const Pupil &pupil : pupils) {
            ids.append(pupil.id);
            Q_EMIT aboutToErase(classId, pupil.id);
        }
        runErasure([ids](const DataFolder &folder) { return erasePupils(folder, ids); });
    };
    ask(&m_page, tr("Delete"),
        tr("Delete %1 for good?\n\nTheir name, answers, homework and accommodations are removed from all of "
           "Hot Seat’s files, and so is what stands under their name in the hall of fame. The other pupils "
           "keep their results. All data from before a restore is deleted too. Exports and backups that you "
           "saved elsewhere are yours to delete.\n\nThis cannot be undone.")
            .arg(namesOf(pupils)),
        {{tr("Delete"), go}});
}

void ClassActions::runErasure(const std::function<QStringList(const DataFolder &)> &erasure)
{
    Q_EMIT reported(tr("Deleting…"));
    const auto problems = std::make_shared<QStringList>();
    m_keeper.run(
        [erasure, problems](const DataFolder &folder) {
            *problems = erasure(folder);
            return ClassBook(folder).lists();
        },
        [this, problems] {
            constexpr qsizetype mostShown = 6;
            Q_EMIT reported(problems->isEmpty() ? tr("Deleted from every file.") : QString());
            if (const qsizetype more = problems->size() - mostShown; more > 0)
                *problems = problems->first(mostShown - 1)
                            << tr("%Ln more of this kind.", nullptr, static_cast<int>(more))
                            << problems->last();
            if (!problems->isEmpty())
                tell(&m_page, tr("Not everything was deleted"), problems->join(u"\n\n"));
        });
}

QString ClassActions::namesOf(const QList<Pupil> &pupils)
{
    constexpr qsizetype mostNamed = 5;
    QStringList names;
    for (const Pupil &pupil : pupils)
        names.append(pupil.name);
    return names.size() > mostNamed ? tr("%Ln pupil(s)", nullptr, static_cast<int>(names.size()))
                                    : QLocale().createSeparatedList(names);
}

} // namespace hotseat
