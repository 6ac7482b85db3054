#include "ui/editor/exportchooser.h"

#include "formats/bankfile.h"
#include "ui/dialogs/prompts.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace hotseat {

void chooseExportFile(QWidget *parent, const QString &title,
                      const std::function<void(const QString &path, const QString &format)> &chosen)
{
    QList<WritableFormat> formats = writableFormats();
    formats.prepend({u"json"_s, QCoreApplication::translate("ExportChooser", "Hot Seat bank, with pictures"),
                     ownBankEnding});
    QStringList filters;
    for (const WritableFormat &format : std::as_const(formats))
        filters.append(u"%1 (*.%2)"_s.arg(format.name, format.extension));
    auto *dialog =
        new QFileDialog(parent, QCoreApplication::translate("ExportChooser", "Export the questions"),
                        QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(formats.first().extension);
    dialog->selectFile(asFileName(title));
    const auto listed = [dialog, formats, filters] {
        return formats.value(filters.indexOf(dialog->selectedNameFilter()));
    };
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                     [dialog, listed] { dialog->setDefaultSuffix(listed().extension); });
    present(dialog, [dialog, listed, chosen] {
        // A typed ending wins over the list of types.
        const QString path = dialog->selectedFiles().first();
        const bool isAsListed = QFileInfo(path).suffix().toLower() == listed().extension;
        const QString typed = formatIdByEnding(path);
        chosen(path, isAsListed || typed.isEmpty() ? listed().id : typed);
    });
}

} // namespace hotseat
