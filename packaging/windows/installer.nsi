; Installs Hot Seat for the current user, without administrator rights.
; make-installer.cmake defines VERSION, FILES, REMOVALS and OUTPUT.

Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
; Both programs hold the built-in banks, and with this much the second copy costs nothing.
SetCompressorDictSize 32

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\HotSeat"
!define CLASSES "Software\Classes"
!define BANK_TYPE "HotSeat.Bank"

Name "Hot Seat"
BrandingText "Hot Seat ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Hot Seat"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!define MUI_ICON "../../resources/icons/app/hotseat.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\hotseat.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include languages.nsh

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Hot Seat"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Hot Seat installer"
VIAddVersionKey /LANG=0 LegalCopyright "The Hot Seat contributors, MIT licence"

; Windows does not let a running program be opened for writing.
!macro WaitUntilClosed
    ${DoWhile} ${FileExists} "$INSTDIR\hotseat.exe"
        ClearErrors
        FileOpen $0 "$INSTDIR\hotseat.exe" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

!macro TellExplorerOfAssociations
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    !insertmacro WaitUntilClosed
    ; Only the older copy's own uninstaller knows which files it had.
    ${If} ${FileExists} "$INSTDIR\hotseat.exe"
    ${AndIf} ${FileExists} "$INSTDIR\uninstall.exe"
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Hot Seat.lnk" "$INSTDIR\hotseat.exe"

    WriteRegStr HKCU "${CLASSES}\.hotseat" "" "${BANK_TYPE}"
    WriteRegStr HKCU "${CLASSES}\.hotseat" "Content Type" "application/x-hotseat-bank"
    WriteRegStr HKCU "${CLASSES}\${BANK_TYPE}" "" "$(BankType)"
    WriteRegStr HKCU "${CLASSES}\${BANK_TYPE}\DefaultIcon" "" "$INSTDIR\hotseat.exe,0"
    WriteRegStr HKCU "${CLASSES}\${BANK_TYPE}\shell\open\command" "" '"$INSTDIR\hotseat.exe" "%1"'
    !insertmacro TellExplorerOfAssociations

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Hot Seat"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\hotseat.exe,0"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Hot Seat contributors"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
    ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

; The user's data is in $LOCALAPPDATA\hotseat, and stays.
Section Uninstall
    !insertmacro WaitUntilClosed
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Hot Seat.lnk"

    ReadRegStr $0 HKCU "${CLASSES}\.hotseat" ""
    ${If} $0 == "${BANK_TYPE}"
        DeleteRegKey HKCU "${CLASSES}\.hotseat"
    ${EndIf}
    DeleteRegKey HKCU "${CLASSES}\${BANK_TYPE}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    !insertmacro TellExplorerOfAssociations
SectionEnd
