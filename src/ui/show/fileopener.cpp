#include "ui/show/fileopener.h"

#include "editing/importsession.h"
#include "storage/library/library.h"
#include "ui/import/offertocorrect.h"
#include "ui/widgets/showsheet.h"

namespace hotseat {

struct OpenedFile {
    ImportPreview preview;
    std::optional<BankSource> inLibrary; ///< Set when the library holds this very content.
};

namespace {

OpenedFile importOnce(const BankSource &file, const QString &libraryPath, const Progress &progress)
{
    OpenedFile opened{ImportPreview::of({file.location, {}, file.options}, libraryPath, 0, progress)};
    ImportPreview &preview = opened.preview;
    if (preview.isUnchangedFile)
        opened.inLibrary = BankSource::inLibrary(*preview.earlier);
    if (!preview.plan || preview.earlier)
        return opened;
    const Result<Change> opposite = Library::with(
        libraryPath, [&](Library &library) { return library.apply(preview.plan->change(), progress); });
    if (opposite)
        opened.inLibrary = BankSource::inLibrary({opposite->bank, preview.read.bank.title});
    else
        preview.read.failure = ReadFailure{ReadFailure::Cause::CannotOpen, 0, opposite.error().message};
    return opened;
}

} // namespace

FileOpener::FileOpener(DataFolder folder, Typesetter *typesetter, ShowSheet &sheet)
    : m_folder(std::move(folder))
    , m_typesetter(typesetter)
    , m_sheet(sheet)
{
}

void FileOpener::open(const BankSource &file)
{
    const auto cancel = [this] { m_job.cancel(); };
    m_job.start([file, path = Library::pathIn(m_folder)](
                    const Progress &progress) { return importOnce(file, path, progress); },
                [this, file](const OpenedFile &opened) { offer(file, opened); });
    m_sheet.open({.title = tr("Reading the questions…"),
                  .text = file.title,
                  .actions = {{tr("Cancel"), cancel}},
                  .onEscape = cancel});
    m_sheet.showProgress(m_job);
}

void FileOpener::offer(const BankSource &file, const OpenedFile &opened)
{
    const ReadResult &read = opened.preview.read;
    const BankSource bank = opened.inLibrary.value_or(file);
    const SheetAction play{tr("Play"), [this, bank] { Q_EMIT playChosen(bank); }};
    const SheetAction menu{tr("Menu")};
    m_sheet.dismiss();
    if (read.failure
        && offerToCorrect(m_sheet.window(), m_typesetter, file, *read.failure,
                          [this](const BankSource &corrected) { open(corrected); }))
        return;
    if (read.failure) {
        m_sheet.open({.title = tr("This file could not be added"),
                      .text = describe(file.title, *read.failure),
                      .actions = read.bank.questions.isEmpty() ? QList{menu} : QList{play, menu}});
        return;
    }
    QStringList problems;
    for (const Problem &problem : read.problems)
        problems.append(describe(file.title, problem));
    const QString count =
        tr("%Ln question(s) in this file.", nullptr, static_cast<int>(read.bank.questions.size()));
    const QString note = !opened.inLibrary ? tr("It has changed since you added it. Edit shows what is new.")
                         : opened.preview.earlier ? tr("It is already one of your banks.")
                                                  : tr("It is now one of your banks.");
    m_sheet.open({.title = bank.title,
                  .text = count + u'\n' + note,
                  .details = problems.join(u"\n\n"),
                  .actions = {play, {tr("Edit"), [this, bank] { Q_EMIT editChosen(bank); }}, menu}});
}

} // namespace hotseat
