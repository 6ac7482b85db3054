#pragma once

#include "storage/installation.h"

#include <QDir>

namespace hotseat {

/// The folder that holds everything a user has stored.
class DataFolder
{
public:
    /// An empty path means the installation's own place. The folder is made when something is first saved.
    explicit DataFolder(const QString &path)
        : m_folder(path.isEmpty() ? Installation().dataFolder() : QDir(path).absolutePath())
    {
    }

    /// The one that this file, such as the library, lies in.
    static DataFolder holding(const QString &file) { return DataFolder(QFileInfo(file).absolutePath()); }

    QString path() const { return m_folder.path(); }
    QString file(const QString &name) const { return m_folder.filePath(name); }

private:
    QDir m_folder;
};

} // namespace hotseat
