# en: Back
menu-back = Voltar
# en: Cancel
menu-cancel = Cancelar
# en: Settings
menu-settings = Configurações
# en: Language
menu-language = Idioma
# en: All games
menu-games = Todos os jogos
# en: PAUSED
pause-title = PAUSA
# en: Resume
pause-resume = Continuar
# en: Controls
settings-controls = Controles
# en: Accessibility
settings-accessibility = Acessibilidade
# en: Audio
settings-audio = Áudio
# en: Display
settings-display = Tela
# en: Saves
settings-saves = Progresso
# en: { $value }%
settings-percent = { $value }%
# en: Text size
settings-text-size = Tamanho do texto
# en: Reduced motion
settings-reduced-motion = Reduzir movimento
# en: Colour-blind palette
settings-colour-blind = Paleta para daltônicos
# en: Overall volume
settings-master-volume = Volume geral
# en: Music
settings-music-volume = Música
# en: Effects
settings-effects-volume = Efeitos
# en: Full screen
settings-fullscreen = Tela cheia
# en: Always show on-screen buttons
settings-on-screen-controls = Sempre mostrar os botões na tela
# en: Language: { $name }
settings-language = Idioma: { $name }
# en: Keyboard and mouse
controls-keyboard = Teclado e mouse
# en: Gamepad
controls-gamepad = Controle
# en: Restore the defaults
controls-reset = Restaurar padrões
# en: Press a key or a mouse button for “{ $action }”.
controls-press-key = Aperte uma tecla ou um botão do mouse para “{ $action }”.
# en: Press a gamepad button for “{ $action }”.
controls-press-button = Aperte um botão do controle para “{ $action }”.
# en: { $key } is already used for “{ $action }”. Swap the two?
controls-conflict = { $key } já está em uso para “{ $action }”. Trocar um pelo outro?
# en: Swap
controls-swap = Trocar
# en: Space
key-space = Espaço
# en: Enter
key-enter = Enter
# en: Backspace
key-backspace = Backspace
# en: Right click
mouse-right = Clique direito
# en: Mouse { $number }
mouse-button = Mouse { $number }
# en: D-pad { $arrow }
pad-cross = Direcional { $arrow }
# en: Stick { $arrow }
pad-stick = Analógico { $arrow }
# en: Export to a file
saves-export = Exportar para arquivo
# en: Import from a file
saves-import = Importar de arquivo
# en: One file carries all your progress and settings, between computers or to and from the browser. To import it, you can also drop it on this window. It replaces what is here.
saves-about = Um só arquivo leva todo o seu progresso e as configurações de um computador para outro, ou entre o computador e o navegador. Para importar, você também pode arrastá-lo para esta janela. Ele substitui os dados atuais.
# en: Exported to { $file }
saves-exported = Exportado para { $file }
# en: The export failed: { $cause }
saves-export-failed = Falha ao exportar: { $cause }
# en: Progress and settings imported.
saves-imported = Progresso e configurações importados.
# en: That file could not be read. Nothing was changed.
saves-import-unreadable = Não foi possível ler o arquivo. Nada foi alterado.
# en: That file is damaged or holds no Quintette saves. Nothing was changed.
saves-import-damaged = O arquivo está danificado ou não contém jogos salvos do Quintette. Nada foi alterado.
# en: These saves need a newer version of Quintette. Nothing was changed.
saves-import-newer = Estes jogos salvos precisam de uma versão mais recente do Quintette. Nada foi alterado.
# en: A save was damaged, so its backup was loaded. The damaged file has been kept.
save-backup-used = Um jogo salvo estava danificado, então o backup foi carregado. O arquivo danificado foi mantido.
# en: A save was damaged and had no backup, so it starts afresh. The damaged file has been kept.
save-lost = Um jogo salvo estava danificado e não tinha backup, então vai recomeçar do zero. O arquivo danificado foi mantido.
# en: A save comes from a newer version of Quintette and was left untouched. You can play, but it will not be updated.
save-newer = Um jogo salvo é de uma versão mais recente do Quintette e ficou intacto. Você pode jogar, mas ele não será atualizado.
# en: Storage is full or blocked. You can keep playing, but progress is not being saved.
save-cannot-store = O armazenamento está cheio ou bloqueado. Você pode continuar jogando, mas o progresso não está sendo salvo.
# en: Loading…
page-loading = Carregando…
# en: Quintette could not be loaded. Check your connection and reload the page.
page-failed = Não foi possível carregar o Quintette. Verifique sua conexão e recarregue a página.
# en: The game has stopped. Reload the page to go on from your last save.
page-crashed = O jogo parou. Recarregue a página para continuar do último progresso salvo.
# en: A file could not be loaded: { $cause }
load-failed = Não foi possível carregar um arquivo: { $cause }
# en: Quintette found no graphics card that it can use. Update your graphics driver or, in a browser, turn on hardware acceleration (WebGL 2).
no-gpu = O Quintette não encontrou uma placa de vídeo compatível. Atualize o driver de vídeo ou, no navegador, ative a aceleração de hardware (WebGL 2).
# en: Quintette could not open a window. It needs a graphical desktop.
no-window = O Quintette não conseguiu abrir uma janela. É preciso ter um ambiente gráfico.
