#pragma once

#include "core/backgroundjob.h"
#include "storage/banksource.h"
#include "storage/datafolder.h"

namespace hotseat {

class ShowSheet;
class Typesetter;
struct OpenedFile;

/// A file that was double-clicked or dropped on the show: takes it into the library once, and offers
/// to play or edit it.
class FileOpener : public QObject
{
    Q_OBJECT

public:
    FileOpener(DataFolder folder, Typesetter *typesetter, ShowSheet &sheet);

    void open(const BankSource &file);

Q_SIGNALS:
    void playChosen(const hotseat::BankSource &bank);
    void editChosen(const hotseat::BankSource &bank);

private:
    void offer(const BankSource &file, const OpenedFile &opened);

    DataFolder m_folder;
    Typesetter *m_typesetter;
    ShowSheet &m_sheet;
    BackgroundJob m_job;
};

} // namespace hotseat
