#include "ui/show/helpsheets.h"

#include "storage/installation.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace hotseat {

SheetContent HelpSheets::keys(ClassMode mode)
{
    SheetContent content{.title = tr("Keys")};
    if (mode == ClassMode::Party) {
        content.keys = {{tr("Enter"), tr("Show the answer without waiting for the others, or go on")},
                        {u"X,  "_s + tr("Ctrl+Z"), tr("Strike the question, and undo")},
                        {u"R,  M"_s, tr("Play the question’s sound again; sound on or off")}};
    } else {
        content.keys = {{u"A – F"_s, tr("Choose an answer; the arrow keys work too")},
                        {tr("Backspace"), tr("Take back the last choice of an order or a match")},
                        {tr("Enter"), tr("Lock in, confirm, or go on")},
                        {u"1, 2, 3"_s, tr("50:50, Ask the audience, Phone a friend")},
                        {u"4, 5"_s, tr("Switch the question, Double dip (in your own rules)")},
                        {u"W"_s, tr("Walk away with your purse")},
                        {u"L"_s, tr("Open the article that the audience quotes")},
                        {u"R,  M"_s, tr("Play the question’s sound again; sound on or off")},
                        {tr("Ctrl"), tr("Hold it with any of these keys while you type an answer")}};
    }
    if (!isAtHome(mode))
        content.keys += {{u"H"_s, tr("The host’s window, in the classroom")},
                         {u"X,  "_s + tr("Ctrl+Z"), tr("Strike the question, and undo, in the classroom")}};
    content.keys += {{u"P"_s, tr("On the welcome, list the bank’s problems")},
                     {tr("Esc"), tr("Cancel, or pause")},
                     {tr("Any key"), tr("Skip a wait")},
                     {u"F11"_s, tr("Full screen")},
                     {u"F1"_s, tr("This list")}};
    return content;
}

SheetContent HelpSheets::about()
{
    const QDir folder(Installation().sharedFolder(u"licences"_s));
    QStringList names = folder.entryList(QDir::Files);
    // The list of all libraries comes first.
    std::ranges::stable_partition(names, [](const QString &name) { return name == "README.txt"_L1; });
    QStringList licences;
    for (const QString &name : std::as_const(names)) {
        if (QFile file(folder.filePath(name)); file.open(QIODevice::ReadOnly | QIODevice::Text))
            licences.append(u"— %1 —\n\n%2"_s.arg(name, QString::fromUtf8(file.readAll())));
    }
    const QString list = folder.exists() ? folder.filePath(u"README.txt"_s) : u"docs/licences.md"_s;
    return {
        .title = u"Hot Seat %1"_s.arg(QLatin1StringView(HOTSEAT_VERSION)),
        .text =
            tr("Free software under the MIT licence, built with Qt %1 (LGPL 3).")
                .arg(QLatin1StringView(qVersion()))
            + u'\n' + tr("The built-in questions and the translations were written by an AI model.") + u'\n'
            + tr("The maps are made with Natural Earth, which is in the public domain.") + u'\n'
            + tr("All libraries, their licences and their source: %1").arg(QDir::toNativeSeparators(list)),
        .details = licences.join(u"\n\n")};
}

SheetContent HelpSheets::bankProblems(const QStringList &problems)
{
    return {.title = tr("Problems in this bank"),
            .text = tr("The other questions play as usual."),
            .details = problems.join(u"\n\n")};
}

} // namespace hotseat
