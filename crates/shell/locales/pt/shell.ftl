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
# en: Undo these changes
settings-undo = Desfazer estas alterações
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
# en: Watch
replay-watch = Assistir
# en: Replay
replay-title = Replay
# en: Pause
replay-pause = Pausar
# en: Position in the replay
replay-position = Posição no replay
# en: Save the replay
replay-save = Salvar o replay
# en: Close the replay
replay-close = Fechar o replay
# en: Open a replay
replay-open = Abrir um replay
# en: Replays
replay-shelf = Replays
# en: No replay yet. Every game that you play is recorded here.
replay-none = Nenhum replay ainda. Cada partida é gravada aqui.
# en: Replay verified: played again here, it gives the same result.
replay-verified = Replay verificado: reproduzido aqui, dá o mesmo resultado.
# en: Replay verified. It starts from a saved game, and shows only what came after.
replay-verified-resumed = Replay verificado. Ele começa em um jogo salvo e mostra só o que veio depois.
# en: Replay verified. It was played on edited content, or on that of another version.
replay-verified-edited = Replay verificado. A partida foi jogada com conteúdo editado ou de outra versão.
# en: That file is not a replay. Saves are imported from the launcher’s settings.
replay-not-one = O arquivo não é um replay. Jogos salvos são importados nas configurações da tela de seleção de jogos.
# en: That file is damaged, or is no replay: { $cause }
replay-damaged = O arquivo está danificado ou não é um replay: { $cause }
# en: That replay needs a newer version of Quintette.
replay-newer = Este replay precisa de uma versão mais recente do Quintette.
# en: A rule has been corrected since that replay was made, so it cannot be shown. Its result: { $result }
replay-older-rules = Uma regra foi corrigida depois que este replay foi gravado, então ele não pode ser exibido. O resultado: { $result }
# en: Finish or leave this game before you open a replay.
replay-not-now = Termine esta partida ou saia dela antes de abrir um replay.
# en: The edited content is now in play.
content-reloaded = O conteúdo editado já está em uso.
# en: The edit has a mistake. The last good content is still in play.
content-error = A edição tem um erro. O último conteúdo válido continua em uso.
# en: The game has stopped
crash-title = O jogo parou
# en: Sorry: Quintette met a fault of its own. Your last save is safe. This recording leads to the fault, and would help to mend it: { $file }
crash-recorded = Desculpe: o Quintette teve uma falha interna. Seu último progresso salvo está seguro. Esta gravação reproduz a falha e ajudaria a corrigi-la: { $file }
# en: Sorry: Quintette met a fault of its own. Your last save is safe.
crash-unrecorded = Desculpe: o Quintette teve uma falha interna. Seu último progresso salvo está seguro.
# en: Download the recording that led to this
page-recording = Baixar a gravação que levou a esta falha
