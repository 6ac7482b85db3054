#include "storage/settings.h"

#include "storage/datafolder.h"

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {
constexpr int settingsVersion = 1;
}

Settings::Settings(const DataFolder &folder)
    : m_file(folder.file(u"settings.ini"_s), QSettings::IniFormat)
{
}

void Settings::store(const char *key, const QVariant &value)
{
    if (!m_file.contains("version"_L1))
        m_file.setValue("version"_L1, settingsVersion);
    m_file.setValue(QLatin1StringView(key), value);
}

} // namespace hotseat
